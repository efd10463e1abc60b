/** The panes beside the tree. Each draws a step from the trace alone. */

import { Board } from "../board/board.js";
import { formatCount, html } from "../dom.js";
import { button } from "./controls.js";
import { PLAYERS, tinted } from "./glyphs.js";
import { renew, setText } from "../redraw.js";
import { latest, lineTo } from "./trace.js";

/**
 * @typedef {import("./trace.js").Step} Step
 * @typedef {import("./trace.js").Trace} Trace
 * @typedef {import("../board/art.js").Art} Art
 * @typedef {(now: Step, before?: Step) => void} Show
 * @typedef {(pane: HTMLElement, trace: Trace, go: (index: number) => void, art: Art) => Show} Pane
 */

const MOST_TICKS = 7;
/** @type {Record<string, string>} */
const ENDS = { α: "alpha", β: "beta" };

/**
 * @param {number} part
 * @param {number} whole
 */
function percent(part, whole) {
  return `${(100 * part) / whole}%`;
}

/** @type {Pane} */
export function boardPane(pane, _trace, _go, art) {
  const board = new Board(art);
  pane.replaceChildren(board.svg);
  return (now, before) => {
    const { node } = now;
    if (node === before?.node && beyond(now) === beyond(before)) return;
    const cells = beyond(now);
    const animate = node.parent === before?.node && !cells;
    board.show(cells ? { cells, last: [] } : node, { animate });
  };
}

/** @param {Step} step */
function beyond(step) {
  return /** @type {Step & import("./trace.js").SourceStep} */ (step).cells;
}

/** @type {Pane} */
export function sentencePane(pane, trace, go) {
  return ({ kind, text, earlier, unfolds }) => {
    const [title, , colour] = trace.data.kinds[kind];
    const more = kind === "rounds" && unfolds.length ? " Step in to follow them." : "";
    pane.dataset.kind = kind;
    pane.replaceChildren(html("b", { style: tinted(colour) }, title), " ", text, more);
    const node = trace.nodes[earlier];
    if (node)
      pane.append(
        " ",
        button("Go to that search", () => go(node.end), { class: "link" }),
      );
  };
}

/** @type {Pane} */
export function listingPane(pane, { data: { listing }, steps }) {
  const used = new Set(steps.map((step) => step.line));
  if (listing) {
    const lines = listing.map(({ tags, indent, html: code }) => {
      const item = html("li", { style: `--indent:${indent}`, "data-tags": tags.join(" ") });
      item.innerHTML = code; // written by engines/explorer/listings.py, which escapes it
      return item;
    });
    pane.replaceChildren(html("ol", { class: "pseudocode" }, ...lines));
  }
  const items = [...pane.querySelectorAll("li")];
  const tags = items.map((item) => item.dataset.tags?.split(" ") ?? []);
  for (const [at, item] of items.entries()) {
    if (!tags[at].some((tag) => tag && used.has(tag))) delete item.dataset.tags;
  }
  return (now) => {
    const current = items[tags.findIndex((each) => now.line && each.includes(now.line))];
    for (const item of items) item.ariaCurrent = item === current ? "step" : null;
    if (current) requestAnimationFrame(() => reveal(pane, current));
  };
}

/**
 * Scroll a pane, and not the page.
 * @param {HTMLElement} pane
 * @param {HTMLElement} item
 */
function reveal(pane, item) {
  const top = item.offsetTop - pane.scrollTop;
  if (top >= 0 && top + item.offsetHeight <= pane.clientHeight) return;
  pane.scrollTop = item.offsetTop - (pane.clientHeight - item.offsetHeight) / 2;
}

/** @type {Pane} */
export function stackPane(pane, { data }) {
  const { scores, side, negamax, prunes, limited } = data;
  const headings = ["Stack", limited && "depth", prunes && "α", prunes && "β", !prunes && "value"];
  const body = html("tbody");
  const head = headings.flatMap((text) => (text ? [html("th", { class: ENDS[text] }, text)] : []));
  pane.replaceChildren(html("table", {}, html("thead", {}, html("tr", {}, ...head)), body));
  if (negamax && prunes) pane.append(html("p", {}, "Each call sees α and β from its own side."));

  return (now) => {
    const rows = lineTo(now.node).map((node) => {
      const { low, high, depth, shown } = /** @type {Step} */ (latest(node, now));
      // These are the code's own numbers, which a negamax turns round for the other player.
      const window =
        negamax && node.player !== side ? [scores.at(-1 - high), scores.at(-1 - low)] : null;
      const values = [
        ...(limited ? [depth] : []),
        ...(prunes ? (window ?? [scores[low], scores[high]]) : [shown]),
      ];
      const name = html("td", { class: PLAYERS[node.owner] }, node.parent ? node.label : "root");
      const marks = { "data-node": node.id, "data-cause": node.id === now.cause };
      return html("tr", marks, name, ...values.map((value) => html("td", {}, String(value))));
    });
    renew(body, rows);
    requestAnimationFrame(() => (pane.scrollTop = pane.scrollHeight));
  };
}

/**
 * The window on a line of scores. The line shows only their order, so that wins and ±∞ fit on it.
 * @type {Pane}
 */
export function windowPane(pane, { data: { scores, side, negamax, prunes, sides } }) {
  const parts = ["span", "low", "high", "mark", "ticks"].map((name) =>
    html("div", { class: name }),
  );
  const [span, lowEnd, highEnd, mark, ticks] = parts;
  pane.setAttribute("role", "img");
  pane.removeAttribute("tabindex");
  pane.replaceChildren(
    html("span", { class: PLAYERS[1 - side] }, sides[1 - side]),
    html("span", { class: PLAYERS[side] }, sides[side]),
    html("div", { class: "line" }, ...parts),
  );
  span.hidden = lowEnd.hidden = highEnd.hidden = !prunes;

  return (now) => {
    const { low, high, node } = now;
    const entry = node.steps[0];
    const near = [0, entry.low, low, now.mark, high, entry.high, scores.length - 1];
    const shown = [...new Set(scores.length > MOST_TICKS ? near : scores.keys())]
      .filter((rank) => rank >= 0)
      .sort((a, b) => a - b);
    const at = (/** @type {number} */ rank) => percent(shown.indexOf(rank), shown.length - 1);
    const isTurned = negamax && node.player !== side;

    const labels = shown.map((rank) => html("span", { style: `left:${at(rank)}` }, scores[rank]));
    renew(ticks, labels);
    setText(lowEnd, isTurned ? "−β" : "α");
    setText(highEnd, isTurned ? "−α" : "β");
    lowEnd.style.left = at(low);
    highEnd.style.left = at(high);
    span.style.left = at(Math.min(low, high));
    span.style.right = `calc(100% - ${at(Math.max(low, high))})`;
    mark.hidden = now.mark < 0;
    mark.style.left = at(Math.max(now.mark, 0));
    pane.dataset.closed = String(low >= high);
    pane.dataset.turned = String(isTurned);
    const window = prunes ? `The window is from ${scores[low]} to ${scores[high]}. ` : "";
    pane.ariaLabel = `${window}The value in hand is ${scores[now.mark] ?? "not yet known"}.`;
  };
}

/**
 * The whole search from left to right, with the part that is still to come veiled.
 * @type {Pane}
 */
export function chartPane(pane, { data: { chart, visited, rows }, steps, calls }, go) {
  const [veil, here, count] = ["veil", "here", "count"].map((name) => html("div", { class: name }));
  const plot = html("div", { class: "plot" }, pane.querySelector(".icicles") ?? "");
  if (chart) plot.innerHTML = chart; // drawn by engines/explorer/chart.py, from numbers alone
  plot.append(veil, here);
  pane.replaceChildren(plot, count);
  plot.onclick = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const wanted = ((clientX - left) / width) * visited;
    go(steps.findIndex((step) => step.seen >= Math.min(wanted, visited)));
  };
  return ({ node, seen }) => {
    veil.style.left = percent(seen, visited);
    // A place in a trace of source may be visited again and again, so only this visit is marked.
    here.style.left = percent(calls ? seen - 1 : node.number, visited);
    here.style.width = percent(calls ? 1 : node.size, visited);
    here.style.top = percent(Math.min(node.ply, rows - 1), rows);
    count.replaceChildren(html("b", {}, formatCount(seen)), " visited so far");
  };
}
