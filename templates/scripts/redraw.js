/** Changes to the page that leave alone what is already right, which spares laying it out again. */

/**
 * @param {Element} element
 * @param {Record<string, string>} attributes
 */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * Like replaceChildren, but a child stays if its replacement would be just the same.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function renew(parent, children) {
  const old = [...parent.children];
  keepOnly(
    parent,
    children.map((child, at) => (old[at]?.isEqualNode(child) ? old[at] : child)),
  );
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Make these the children, in order, without disturbing those that are already there.
 * @param {Element} layer
 * @param {Element[]} children
 */
export function keepOnly(layer, children) {
  const wanted = new Set(children);
  for (const child of [...layer.children]) if (!wanted.has(child)) child.remove();
  let next = layer.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else layer.insertBefore(child, next);
  }
}
