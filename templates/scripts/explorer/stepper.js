/** Steps through one trace at a time, and keeps every pane on the same step. */

import { announce, html } from "../dom.js";
import { Controls } from "./controls.js";
import { boardPane, chartPane, listingPane, sentencePane, stackPane, windowPane } from "./panes.js";
import { callsPane, variablesPane } from "./source.js";
import { TreeView } from "./tree.js";

/**
 * @typedef {import("./trace.js").Node} Node
 * @typedef {import("./trace.js").Step} Step
 * @typedef {import("./trace.js").Trace} Trace
 * @typedef {import("./controls.js").Action} Action
 *
 * @typedef {object} Owner
 * @property {{hidesLeaves?: boolean}} [setup]
 * @property {() => Promise<unknown>} load has the first trace shown
 * @property {() => Promise<unknown>} [complete] has an outline filled in
 * @property {(fold: Step) => void} unfold
 * @property {(now: Step, byReader: boolean) => void} stepped
 */

/** @type {Record<string, Action>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", ArrowDown: "into", ArrowUp: "out" };
const SLOWEST_ANIMATED = 200; // ms for each step

const PANES = {
  tree: { tabindex: 0, role: "group", "aria-label": "Search tree. The arrow keys step." },
  chart: { "aria-hidden": "true" },
  sentence: {},
  controls: {},
  board: {},
  stack: { tabindex: 0, role: "group", "aria-label": "Call stack" },
  window: {},
  code: { tabindex: 0, role: "group", "aria-label": "Code" },
};

/**
 * A part of the explorer: the one that the build drew, if there is one.
 * @param {HTMLElement} root
 * @param {string} name
 * @param {import("../dom.js").Attributes} attributes
 * @returns {HTMLElement}
 */
export function paneOf(root, name, attributes = {}) {
  const pane =
    root.querySelector(`:scope > .ex-${name}`) ??
    root.appendChild(html("div", { class: `ex-${name}` }));
  for (const [key, value] of Object.entries(attributes)) pane.setAttribute(key, String(value));
  return /** @type {HTMLElement} */ (pane);
}

export class Stepper {
  /** @type {Trace | undefined} */
  trace;
  /** @type {Step | undefined} */
  now;
  /** @type {import("./panes.js").Show[]} */
  views = [];
  timer = 0;
  box = { width: 640, height: 360 }; // until it is observed: measuring would force a layout

  /**
   * @param {HTMLElement} root
   * @param {import("../board/art.js").Art} art
   * @param {Owner} owner
   */
  constructor(root, art, owner) {
    this.root = root;
    this.art = art;
    this.owner = owner;
    this.panes = Object.fromEntries(
      Object.entries(PANES).map(([name, attributes]) => [name, paneOf(root, name, attributes)]),
    );
    const { tree, stack, code, controls } = this.panes;
    root.classList.toggle("boardless", art.squares.length === 1);
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.box = contentRect;
      if (this.now) this.views[0](this.now);
    }).observe(tree);

    this.controls = new Controls(controls, (action) => this.act(action));
    const { scrubber } = this.controls;
    scrubber.oninput = () => this.seek(scrubber.valueAsNumber, { spoken: false });
    scrubber.onchange = () => announce(this.now?.text ?? "");
    tree.onclick = stack.onclick = code.onclick = ({ target }) => this.click(target);
    tree.onkeydown = controls.onkeydown = (event) => this.press(event);
  }

  /**
   * The tree alone, which is half of the work of opening a trace.
   * @param {Trace} trace
   * @param {number} index
   */
  drawTree(trace, index) {
    const tree = new TreeView(trace, this.art, !this.owner.setup?.hidesLeaves);
    tree.show(trace.stepAt(index), this.box);
    this.panes.tree.replaceChildren(tree.element);
    return tree;
  }

  /**
   * @param {Trace} trace
   * @param {number} index
   */
  open(trace, index, tree = this.drawTree(trace, index)) {
    const { panes } = this;
    /** @type {(view: import("./panes.js").Pane, pane: HTMLElement) => import("./panes.js").Show} */
    const draw = (view, pane) => view(pane, trace, (index) => this.seek(index), this.art);
    this.pause();
    this.trace = trace;
    this.views = [
      (now) => tree.show(now, this.box),
      draw(boardPane, panes.board),
      draw(chartPane, panes.chart),
      draw(sentencePane, panes.sentence),
      draw(trace.calls ? callsPane : stackPane, panes.stack),
      draw(trace.calls ? variablesPane : windowPane, panes.window),
      draw(listingPane, panes.code),
      (now) => this.controls.show(now, trace.end),
    ];
    this.controls.offer(trace, (kind) => this.seekNext((step) => step.kind === kind));
    this.root.classList.toggle("big", trace.data.big);
    this.root.classList.toggle("broad", Boolean(trace.data.broad));
    this.root.classList.toggle("small", trace.data.small);
    this.root.classList.toggle("engine", trace.data.negamax);
    this.root.classList.toggle("source", Boolean(trace.calls));
    this.root.classList.toggle("labelled", Boolean(trace.data.labelled));
    this.jump(index);
  }

  /** @param {number} index is shown at once, and not as the reader's doing */
  jump(index) {
    this.now = undefined;
    this.show(index, { byReader: false });
  }

  /** @param {number} index */
  show(index, { byReader = true } = {}) {
    if (!this.trace) return;
    const before = this.now;
    const now = (this.now = this.trace.stepAt(index));
    const isHurried = this.timer && this.delay() < SLOWEST_ANIMATED;
    const isGentle = before && this.areNeighbours(now, before) && !isHurried;
    this.root.classList.toggle("finished", now.index === this.trace.end);
    this.root.classList.toggle("still", !isGentle);
    for (const view of this.views) view(now, isGentle ? before : undefined);
    this.owner.stepped(now, byReader);
  }

  /**
   * @param {Step} one
   * @param {Step} other
   */
  areNeighbours(one, other) {
    const [first, second] = one.index < other.index ? [one, other] : [other, one];
    return second.index <= (this.trace?.beside(first, 1) ?? 0);
  }

  /** @param {number} index */
  async seek(index, { spoken = true } = {}) {
    this.pause();
    if (this.trace?.data.outline && !(await this.isReady())) return;
    this.show(index);
    if (spoken && this.now) announce(this.now.text);
  }

  /** Wait for the whole recording, and say whether it has come. */
  async isReady() {
    await this.owner.load();
    await this.owner.complete?.();
    return Boolean(this.trace && !this.trace.data.outline);
  }

  /** @param {(step: Step) => boolean} test */
  seekNext(test) {
    if (this.trace && this.now) this.seek(this.trace.next(this.now, test));
  }

  /** @param {string[]} tags those of a line of pseudocode */
  seekLine(tags) {
    this.seekNext((step) => tags.includes(step.line));
  }

  /** @param {Action} action */
  async act(action) {
    if ((!this.trace || this.trace.data.outline) && !(await this.isReady())) return;
    const { trace, now } = this;
    if (!trace || !now) return;
    if (action === "play") this.timer ? this.pause() : this.play(now.index === trace.end);
    else if (action === "cut") this.seekNext((step) => step.kind === "cutoff");
    else if (action === "next") this.seek(trace.beside(now, 1));
    else if (action === "previous") this.seek(trace.beside(now, -1));
    else if (action === "into" && now.unfolds.length) this.owner.unfold(now);
    else this.seek(trace[action](now));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isField = event.target instanceof Element && event.target.matches("input, select");
    if (isField || event.altKey || event.metaKey || !(event.key in KEYS)) return;
    event.preventDefault();
    this.act(KEYS[event.key]);
  }

  /**
   * A node is visited by a click, and a second click goes to its result, or unfolds it.
   * @param {EventTarget | null} target
   */
  click(target) {
    const clicked = target instanceof Element ? target.closest("[data-node], [data-tags]") : null;
    const tags = clicked?.getAttribute("data-tags")?.split(" ");
    if (tags) return this.seekLine(tags);
    const node = this.trace?.nodes[Number(clicked?.getAttribute("data-node") ?? NaN)];
    if (!node) return;
    const fold = node.steps.find((step) => step.unfolds.length && step.kind !== "rounds");
    if (node.first !== this.now?.index) this.seek(node.first);
    else if (fold) this.owner.unfold(fold);
    else this.seek(node.end);
  }

  delay() {
    return Number(this.controls.speed.value);
  }

  play(fromTheStart = false) {
    if (!this.trace || !this.now) return;
    this.show(fromTheStart ? 0 : this.trace.beside(this.now, 1));
    if (this.now.index === this.trace.end) return this.seek(this.now.index);
    this.timer = setTimeout(() => this.play(), this.delay());
    this.controls.showPlaying(true);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.controls.showPlaying(false);
  }
}
