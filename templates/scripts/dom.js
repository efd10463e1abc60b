/** Small helpers for building and finding elements. Text always stays text. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const LONGEST_FRAME_MS = 100;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes those that are false, null or undefined are left out
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element that the template is known to have.
 * @template {Element} E
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => E} kind
 * @returns {E}
 */
export function find(root, selector, kind) {
  const element = root.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The template has no ${kind.name} that matches ${selector}`);
}

/**
 * What the build left for a widget, in its own JSON script element.
 * @param {Element} widget
 */
export function readData(widget) {
  return JSON.parse(find(widget, ':scope > [type="application/json"]', HTMLScriptElement).text);
}

// A live region must be in the page before its text changes, or screen readers miss the change.
const spoken = html("div", { class: "visually-hidden", "aria-live": "polite", id: "announcer" });
document.body.append(spoken);

/** @param {string} text to be read out by screen readers */
export function announce(text) {
  spoken.replaceChildren(html("p", {}, text));
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Act once, when the element is about to scroll into view.
 * @param {Element} element
 * @param {() => void} action
 */
export function whenNear(element, action) {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      action();
    },
    { rootMargin: "300px" },
  );
  observer.observe(element);
}

/** Let the browser do whatever is waiting. */
export function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Wait until what has been changed is painted, or a moment if the page is not being painted. */
export function afterPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

/** @param {Element} element */
export function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Keep the second half of a double click from a button that has taken the first one's place.
 * @param {HTMLElement} widget
 */
export function ignoreStrayClicks(widget) {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // Two quick taps on neighbouring squares are a move, though a phone counts them as a double.
    const isMove = first?.matches("[data-square]") && button?.matches("[data-square]");
    if (event.detail < 2 || isMove) first = button;
    else if (button && button !== first) event.stopPropagation();
  };
  widget.addEventListener("click", filter, { capture: true });
}

/**
 * A signal that is aborted as soon as one of these is. Safari has AbortSignal.any only from 17.4.
 * @param {AbortSignal[]} signals
 */
export function anySignal(signals) {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort(signal.reason);
    signal.addEventListener("abort", () => any.abort(signal.reason), { signal: any.signal });
  }
  return any.signal;
}

/**
 * Not by toLocaleString, whose first call takes longer than a frame.
 * @param {number} count
 */
export function formatCount(count) {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}
