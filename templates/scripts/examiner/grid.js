/** Art for a program's own grid, which the build has never seen: ruled cells, with text on them. */

import { svg } from "../dom.js";

const CELL = 100;
const PREFIX = "your-grid";

/**
 * @param {string[][] | null} grid null if the state is no grid, and so has no board
 * @param {Element} holder is given the shapes, in place of any earlier grid's
 * @returns {import("../board/art.js").Art}
 */
export function gridArt(grid, holder) {
  const rows = grid ?? [[""]];
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  /** @type {(x: number, y: number) => [number, number, number]} */
  const place = (x, y) => [x * CELL, y * CELL, 0];
  const places = rows.flatMap((row, y) => row.map((_, x) => place(x, y)));
  const square = { width: CELL, height: CELL };
  const cells = places.map(([x, y]) => svg("rect", { x, y, ...square, class: "grid-cell" }));
  const shapes = [
    svg("g", { id: `${PREFIX}-back` }, ...cells),
    svg("rect", { id: `${PREFIX}-last-0`, ...square, class: "grid-last" }),
  ];
  const hidden = { class: "board-art", width: 0, height: 0, "aria-hidden": "true" };
  holder.querySelector(":scope > .board-art")?.remove();
  holder.append(svg("svg", hidden, svg("defs", {}, ...shapes)));

  const box = `-4 -4 ${width + 8} ${height + 8}`;
  const text = { y: CELL / 2, size: 70, room: 130 };
  const layers = ["board-marks", "board-pieces"].map((name) => svg("g", { class: name }));
  const back = svg("use", { href: `#${PREFIX}-back` });
  return {
    prefix: PREFIX,
    cell: CELL,
    size: [width, height],
    squares: rows.flatMap((row, y) => row.map((_, x) => `(${y}, ${x})`)),
    places,
    kinds: [{ seeds: [], discs: [], text, miniText: text }],
    joined: [],
    pieces: [],
    minis: [],
    inks: [],
    turnsAround: false,
    marksOnTop: false,
    platedMinis: false,
    miniBox: box,
    miniScale: 1,
    aspect: height / width,
    blank: svg("svg", { class: "board", role: "img", viewBox: box }, back, ...layers),
  };
}
