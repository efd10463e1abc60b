/** <ply-trace>: chooses which search to show, fetches or records it, and keeps it in the link. */

import { findArt } from "../board/art.js";
import { afterPaint, announce, html, nextTask, readData, whenNear } from "../dom.js";
import { button } from "../explorer/controls.js";
import { Requests, changed, changesIn, explain, isSameSearch } from "../explorer/query.js";
import { Settings, discloser } from "../explorer/settings.js";
import { Stepper, paneOf } from "../explorer/stepper.js";
import { Trace } from "../explorer/trace.js";
import { Link } from "../link.js";
import { LoadError, download } from "../network.js";

/**
 * @typedef {import("../explorer/query.js").Query} Query
 * @typedef {import("../explorer/trace.js").Step} Step
 *
 * @typedef {object} Recording
 * @property {Query} query
 * @property {number[]} focus
 * @property {string} url
 *
 * @typedef {object} Setup
 * @property {Query} query
 * @property {Recording[]} recordings made by the build; the first is shown first
 * @property {string} [outline] a much smaller file, from which the first can be shown at `step`
 * @property {number} step
 * @property {boolean} [isStepChosen] by the author, and so the one to print
 * @property {boolean} [hidesLeaves]
 * @property {"decision"} [opensAt] in place of `step`: the pass that settled the move
 * @property {boolean} [played] whether a board made its move by this search
 * @property {Record<string, string>} [linked] what a link needs besides, to come back here
 * @property {number} keep the most nodes that a recording holds
 * @property {string[]} switches those in plain view
 * @property {import("../explorer/settings.js").Algorithms} [algorithms]
 */

/** An algorithm's option may have the name of one of the trace's own keys in a link. */
const CLASHES = /^(step|focus)$/;
const RENAMED = /^option-(?=step$|focus$)/;

const DAMAGED = "That link cannot be followed, so this is the usual search.";

export class TraceElement extends HTMLElement {
  /** @type {Setup} */
  setup = readData(this);
  query = this.setup.query;
  wanted = this.query; // by the reader, who may change something else before it has been recorded
  /** @type {number[]} */
  focusPath = [];
  requests = new Requests(this);
  /** @type {Promise<unknown> | undefined} */
  loading;
  /** @type {Promise<unknown> | undefined} */
  completing;
  listening = new AbortController();
  /** @type {Settings | undefined} */
  settings;

  root = paneOf(this, "stage");
  head = paneOf(this.root, "head");
  options = paneOf(this.root, "options", { hidden: "" });
  result = paneOf(this.head, "result");
  notice = html("div", { class: "ex-notice", role: "status" });
  message = paneOf(this.root, "message", { role: "alert" });
  link = new Link(this);
  /** @type {Stepper} */
  stepper = new Stepper(
    this.root,
    findArt(this.query.game, this.querySelector(".board-art") ? this : document),
    this,
  );

  connectedCallback() {
    this.link.watch((state) => (this.loading = this.restore(state)));
    whenNear(this, () => this.load());
    this.root.classList.add("panel");
    this.root.before(this.notice);
    // Between reaching for the trace and pressing something, there is time to fetch the rest.
    this.onpointerenter = ({ pointerType }) => pointerType === "mouse" && this.stepper.isReady();
    this.addEventListener("focusin", () => this.stepper.isReady());
    this.listening = new AbortController();
    addEventListener("beforeprint", () => this.pose(), { signal: this.listening.signal });
    this.addEventListener("ply-line", async (event) => {
      await this.load();
      this.stepper.seekLine(/** @type {CustomEvent} */ (event).detail);
    });
  }

  disconnectedCallback() {
    this.listening.abort();
    this.requests.cancel();
    this.stepper.pause();
  }

  load() {
    return (this.loading ??= this.showOriginal(this.setup.outline));
  }

  complete() {
    return (this.completing ??= this.fillIn().finally(() => (this.completing = undefined)));
  }

  /** The picture stays as it is, so that a press which is under way is not lost. */
  async fillIn() {
    const { trace } = this.stepper;
    if (!trace?.data.outline) return;
    try {
      const data = JSON.parse(await download(this.setup.recordings[0].url));
      await nextTask(); // reading is a task of its own
      trace.fillIn(data);
      if (trace === this.stepper.trace) this.message.textContent = "";
    } catch (error) {
      if (trace === this.stepper.trace) explain(this.message, error, () => this.complete());
    }
  }

  /** On paper it shows what it does without scripts: the author's step, or else the last. */
  pose() {
    const { trace, now } = this.stepper;
    if (!trace || !now) return;
    const { query, recordings, step, isStepChosen } = this.setup;
    const isOriginal =
      isSameSearch(this.query, query) && `${this.focusPath}` === `${recordings[0]?.focus}`;
    this.stepper.pause();
    this.stepper.jump(isStepChosen && isOriginal ? step : trace.end);
    addEventListener("afterprint", () => this.stepper.jump(now.index), { once: true });
  }

  /** @param {string} [url] */
  async showOriginal(url) {
    const { query, recordings, step, opensAt } = this.setup;
    const stepIn = (/** @type {Trace} */ { data }) => (opensAt && data.decision) || step;
    try {
      await this.show(query, recordings[0]?.focus ?? [], stepIn, url);
    } catch (error) {
      this.loading = undefined; // so that the next press tries again
      explain(this.message, error, () => this.load());
    }
  }

  /** @param {Record<string, string>} state */
  async restore(state) {
    const { step = "0", focus = "", ...rest } = state;
    const own = Object.keys(state).filter((key) => !(key in (this.setup.linked ?? {})));
    if (!own.length) return this.showOriginal();
    const changes = Object.entries(rest)
      .filter(([key]) => own.includes(key))
      .map(([key, text]) => [key.replace(RENAMED, ""), text]);
    const query = changed(this.setup.query, Object.fromEntries(changes));
    const stepIn = (/** @type {Trace} */ { end }) => {
      if (Number(step) > end) throw new RangeError(`there are only ${end + 1} steps`);
      return Number(step);
    };
    try {
      const isWellFormed = /^\d+$/.test(step) && /^(\d{1,8}(-\d{1,4}){0,120})?$/.test(focus);
      if (!isWellFormed) throw new RangeError("its step is not a number");
      await this.show(query, focus ? focus.split("-").map(Number) : [], stepIn);
    } catch (error) {
      if (!(error instanceof LoadError)) await this.showOriginal();
      explain(this.message, error, () => this.restore(state), DAMAGED);
    }
  }

  /**
   * @param {Query} query
   * @param {number[]} focus
   * @param {(trace: Trace) => number} stepIn
   * @param {string} [url] in place of the recording's
   * @returns {Promise<boolean>} false if another request has taken its place
   */
  async show(query, focus, stepIn, url) {
    const { recordings, keep } = this.setup;
    const recording = recordings.find(
      (made) => `${made.focus}` === `${focus}` && isSameSearch(query, made.query),
    );
    this.message.textContent = "";
    this.stepper.pause();
    try {
      const data = await this.requests.ask("trace", [query, focus, keep], url ?? recording?.url);
      if (!data) return false;
      const trace = new Trace(data);
      const step = stepIn(trace);
      const { signal: replaced } = this.requests.pending;
      // Reading and drawing are a task each. The first drawing takes longest, so it has two frames.
      await nextTask();
      if (replaced.aborted) return false;
      const tree = this.stepper.drawTree(trace, step);
      if (!this.stepper.trace) await afterPaint();
      if (replaced.aborted) return false;
      this.query = query;
      this.focusPath = focus;
      this.dataset.steps = String(trace.steps.length);
      this.dataset.position = query.position ?? "start";
      this.dataset.algorithm = data.algorithm;
      this.stepper.open(trace, step, tree);
      return true;
    } finally {
      if (!this.ariaBusy) this.showHead();
    }
  }

  showHead() {
    const summary = this.stepper.trace?.data;
    if (!summary) return;
    if (!this.settings) {
      const bar = html("div", { class: "ex-switches" });
      const { switches: inBar, algorithms } = this.setup;
      this.head.prepend(bar, discloser(this.options));
      this.settings = new Settings({ panel: this.options, bar, inBar, algorithms }, (changes) =>
        this.change(changes),
      );
    }
    this.wanted = this.query;
    this.settings.show(this.query, summary);
    this.result.replaceChildren(
      html("b", {}, summary.tally),
      " ",
      html("span", {}, summary.verdict),
    );
    this.notice.replaceChildren();
    if (!this.setup.played || isSameSearch(this.query, this.setup.query)) return;
    const back = button("Go back to that", () => this.revert(), { class: "link" });
    this.notice.append("This is no longer the search that was played. ", back);
  }

  async revert() {
    await this.showOriginal();
    this.stepper.panes.tree.focus({ preventScroll: true });
    this.report(this.result.textContent);
  }

  /** @param {import("../explorer/query.js").Changes} changes */
  async change(changes) {
    const { now, trace: before } = this.stepper;
    const query = (this.wanted = changed(this.wanted, changes));
    const recorded = this.setup.recordings.find((made) => isSameSearch(query, made.query));
    const stepIn = (/** @type {Trace} */ trace) =>
      now && before && !changes.position ? trace.counterpart(now, before) : 0;
    try {
      const isShown = await this.show(query, recorded?.focus ?? [], stepIn);
      if (isShown) this.report(this.result.textContent);
    } catch (error) {
      explain(this.message, error, () => this.change(changes));
    }
  }

  /** @param {Step} fold */
  async unfold(fold) {
    try {
      const isShown = await this.show(this.query, fold.unfolds, (trace) => trace.inside(fold));
      if (isShown) this.report(this.stepper.now?.text);
    } catch (error) {
      explain(this.message, error, () => this.unfold(fold));
    }
  }

  /** @param {string | null | undefined} text */
  report(text) {
    if (this.stepper.now) this.stepped(this.stepper.now, true);
    announce(text ?? "");
  }

  /**
   * @param {Step} now
   * @param {boolean} byReader
   */
  stepped(now, byReader) {
    this.dataset.step = String(now.index);
    this.dispatchEvent(new CustomEvent("ply-step", { detail: now }));
    if (!byReader) return;
    this.message.textContent = "";
    const changes = Object.entries(changesIn(this.query, this.setup.query)).map(([key, text]) => [
      key.replace(CLASHES, "option-$1"),
      text,
    ]);
    this.link.write({
      ...this.setup.linked,
      ...Object.fromEntries(changes),
      focus: this.focusPath.join("-"),
      step: now.index,
    });
  }
}

customElements.define("ply-trace", TraceElement);
