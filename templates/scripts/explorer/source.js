/** The panes of a trace that follows an algorithm's own source: its calls and its variables. */

import { html } from "../dom.js";
import { PLAYERS } from "./glyphs.js";
import { renew } from "../redraw.js";

/**
 * @typedef {import("./panes.js").Pane} Pane
 * @typedef {import("./trace.js").Step & import("./trace.js").SourceStep} Step
 */

/**
 * @param {HTMLElement} pane
 * @param {string[]} headings
 */
function tableIn(pane, headings) {
  const body = html("tbody");
  const head = html("tr", {}, ...headings.map((text) => html("th", {}, text)));
  pane.replaceChildren(html("table", {}, html("thead", {}, head), body));
  return body;
}

/** @type {Pane} */
export function callsPane(pane, trace) {
  const body = tableIn(pane, ["Stack", "after"]);
  return (now) => {
    const rows = trace.stack(now).map(({ name, node: id }) => {
      const { owner, parent, label } = trace.nodes[id];
      const cells = [
        html("td", { class: PLAYERS[owner] }, name),
        html("td", {}, parent ? label : "–"),
      ];
      return html("tr", { "data-node": id }, ...cells);
    });
    renew(body, rows);
    requestAnimationFrame(() => (pane.scrollTop = pane.scrollHeight));
  };
}

/** @type {Pane} */
export function variablesPane(pane, trace) {
  const steps = /** @type {Step[]} */ (trace.steps);
  const list = html("dl", { class: "variables" });
  pane.replaceChildren(list);
  pane.setAttribute("role", "group");
  pane.setAttribute("aria-label", "Variables");
  pane.tabIndex = 0;

  /** @param {Step | undefined} step */
  function variablesAt(step) {
    const texts = step?.variables.map((place) => trace.data.texts[place]) ?? [];
    return new Map(texts.flatMap((name, at) => (at % 2 ? [] : [[name, texts[at + 1]]])));
  }

  return ({ index }) => {
    const now = steps[index];
    const before = variablesAt(
      steps.findLast((step) => step.index < index && step.call === now.call),
    );
    const items = [...variablesAt(now)].map(([name, value]) => {
      const isNew = before.size > 0 && before.get(name) !== value;
      return html(
        "div",
        { class: isNew && "changed" },
        html("dt", {}, name),
        html("dd", {}, value),
      );
    });
    renew(list, items);
  };
}
