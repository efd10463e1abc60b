/** Places the shapes that the build has drawn (site_builder/drawing/board.py) on cells. */

import { find, svg } from "../dom.js";

/**
 * @typedef {string | string[]} Cells what is on each cell, as engines/marks.py writes it
 * @typedef {{x: number, y: number, kind: number}} Corner of the box in which a piece is drawn
 * @typedef {{y: number, size: number, room: number}} Lettering
 * @typedef {{radius: number, fill: string}} Disc a piece that on a small board is only a circle
 *
 * @typedef {object} Kind of cell
 * @property {[number, number][]} seeds
 * @property {[string, Disc][]} discs
 * @property {Lettering} text
 * @property {Lettering} miniText
 *
 * @typedef {object} Art
 * @property {string} prefix of the shapes' ids
 * @property {number} cell the width of an ordinary cell, in the drawing's units
 * @property {[number, number]} size the width and height of all the cells together
 * @property {string[]} squares each cell's name
 * @property {[number, number, number][]} places each cell's x, y and kind
 * @property {Kind[]} kinds
 * @property {[number, number][]} joined the pairs of cells that a line joins
 * @property {[string, string][]} pieces each piece as Cells has it, and its spoken name
 * @property {string[]} minis the pieces that have a plainer shape for small boards
 * @property {string[]} inks for each piece, how to write on it
 * @property {boolean} turnsAround
 * @property {boolean} marksOnTop
 * @property {boolean} platedMinis whether small boards too show what lies over the pieces
 * @property {string} miniBox
 * @property {number} miniScale how much wider than a square one a small board should be drawn
 * @property {number} aspect a mini board's height over its width
 * @property {SVGSVGElement} blank an empty full-size board
 */

export const EMPTY = ".";
const BEARING = "\n"; // comes between a piece and the count or text that it bears
const SEEDS = 4;

/**
 * @param {string} game
 * @param {ParentNode} root
 * @returns {Art}
 */
export function findArt(game, root = document) {
  const source = find(root, `.board-art[data-game="${CSS.escape(game)}"]`, SVGSVGElement);
  return { ...JSON.parse(source.dataset.art ?? ""), blank: find(source, ".board", SVGSVGElement) };
}

/**
 * @param {Art} art
 * @param {number} cell
 * @returns {Corner}
 */
export function cornerOf(art, cell, turned = false) {
  const [x, y, kind] = art.places[cell];
  if (!turned) return { x, y, kind };
  return { x: art.size[0] - art.cell - x, y: art.size[1] - art.cell - y, kind };
}

/**
 * @param {Art} art
 * @param {string} part
 * @param {number} [x]
 * @param {number} [y]
 */
function use(art, part, x, y) {
  return svg("use", { href: `#${art.prefix}-${part}`, x, y });
}

/**
 * @param {Art} art
 * @param {"last" | "highlight"} name
 * @param {Corner} corner
 */
export function mark(art, name, { x, y, kind }) {
  return use(art, `${name}-${kind}`, x, y);
}

/**
 * What is on a cell: a piece (its `number` is −1 if there is none), and text or a count.
 * @param {Art} art
 * @param {string} content
 */
export function partsOf(art, content) {
  const [key, borne = ""] = content.split(BEARING);
  const number = art.pieces.findIndex(([known]) => known === key);
  const text = number >= 0 ? borne : content === EMPTY ? "" : content;
  return { key, number, text, count: number < 0 && /^\d+$/.test(text) ? Number(text) : 0 };
}

/**
 * @param {Art} art
 * @param {string} content
 * @param {Corner} corner
 * @returns {SVGGraphicsElement} where there is text, a group that ends with it
 */
export function piece(art, content, { x, y, kind } = { x: 0, y: 0, kind: 0 }, mini = false) {
  const { key, number, text, count } = partsOf(art, content);
  const { seeds, [mini ? "miniText" : "text"]: style } = art.kinds[kind];
  const plainer = mini && art.minis.includes(key) ? "-mini" : "";
  const drawn =
    number >= 0
      ? [use(art, `${number}-${kind}${plainer}`, x, y)]
      : seeds
          .slice(0, mini ? 0 : count)
          .map(([across, down], n) => use(art, `seed-${n % SEEDS}`, x + across, y + down));
  if (!text) return drawn[0] ?? svg("g");
  const ink = art.inks[number] ?? (seeds.length ? "pit" : "cell");
  const attributes = {
    class: `board-count board-count-on-${ink}`,
    x: x + art.cell / 2,
    y: y + style.y,
    "font-size": Math.min(style.size, style.room / [...text].length),
  };
  return svg("g", {}, ...drawn, svg("text", attributes, text));
}

/**
 * @param {Art} art
 * @param {string} content
 */
export function pieceName(art, content) {
  const { number, text } = partsOf(art, content);
  return `${art.pieces[number]?.[1] ?? ""} ${text}`.trim() || "empty";
}

/**
 * One piece as a picture of its own, for a button.
 * @param {Art} art
 * @param {string} char
 */
export function pieceIcon(art, char) {
  const viewBox = `0 0 ${art.cell} ${art.cell}`;
  return svg("svg", { class: "piece-icon", viewBox, "aria-hidden": "true" }, piece(art, char));
}

/**
 * The cells that bear a square's name: one, or a whole column.
 * @param {Art} art
 * @param {string} square
 */
export function cellsOf(art, square) {
  return art.squares.flatMap((name, cell) => (name === square ? [cell] : []));
}

/**
 * All the discs of one colour are one path: a tree has thousands.
 * @param {Art} art
 * @param {Cells} cells
 */
function miniPieces(art, cells) {
  /** @type {Map<Disc, string>} */
  const paths = new Map();
  const others = [];
  for (const [cell, content] of [...cells].entries()) {
    if (content === EMPTY) continue;
    const corner = cornerOf(art, cell);
    const disc = art.kinds[corner.kind].discs.find(([key]) => key === content)?.[1];
    if (disc) {
      const { radius: r } = disc;
      const left = `M${corner.x + art.cell / 2 - r} ${corner.y + art.cell / 2}`;
      const circle = `${left}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
      paths.set(disc, (paths.get(disc) ?? "") + circle);
    } else others.push(piece(art, content, corner, true));
  }
  return [...[...paths].map(([{ fill }, d]) => svg("path", { fill, d })), ...others];
}

/**
 * A small board without labels, to go inside another SVG.
 * @param {Art} art
 * @param {Cells} cells
 * @param {{x?: number, y?: number, width: number, last?: number[]}} options
 */
export function miniBoard(art, cells, { x = 0, y = 0, width, last = [] }) {
  const marks = last.map((cell) => mark(art, "last", cornerOf(art, cell)));
  const pieces = miniPieces(art, cells);
  if (art.platedMinis) pieces.push(use(art, "plate"));
  return svg(
    "svg",
    { class: "mini-board", x, y, width, height: width * art.aspect, viewBox: art.miniBox },
    use(art, "back"),
    ...(art.marksOnTop ? [...pieces, ...marks] : [...marks, ...pieces]),
  );
}
