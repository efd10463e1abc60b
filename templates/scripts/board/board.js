/** A full-size board that can be shown one position after another. */

import { find, prefersStillness } from "../dom.js";
import { keepOnly } from "../redraw.js";
import { EMPTY, cornerOf, mark, piece, pieceName } from "./art.js";
import { animateChange } from "./motion.js";

/** @typedef {{cells: import("./art.js").Cells, last?: number[], highlights?: number[]}} Picture */

export class Board {
  /** @type {Picture} */
  picture = { cells: "" };
  /** @type {(SVGGraphicsElement | null)[]} by cell */
  pieces = [];
  turned = false;

  /**
   * @param {import("./art.js").Art} art
   * @param {SVGSVGElement} svg the board that the build drew, if there is one
   */
  constructor(art, svg = /** @type {SVGSVGElement} */ (art.blank.cloneNode(true))) {
    this.art = art;
    this.svg = svg;
    this.pieceLayer = find(svg, ".board-pieces", SVGGElement);
    this.markLayer = find(svg, ".board-marks", SVGGElement);
  }

  /** @param {number} cell */
  corner(cell) {
    return cornerOf(this.art, cell, this.turned);
  }

  /**
   * @param {Picture} picture
   * @param {{animate?: boolean, path?: number[]}} options `path` has the cells that a piece visits
   * @returns {number} the milliseconds for which things will be moving
   */
  show(picture, { animate = false, path = [] } = {}) {
    const { cells, last = [], highlights = [] } = picture;
    const [before, after] = [[...this.picture.cells], [...cells]];
    const isChanged =
      before.length !== after.length || after.some((content, cell) => content !== before[cell]);
    this.picture = picture;
    if (isChanged) this.placePieces();
    this.markLayer.replaceChildren(
      ...last
        .filter((cell) => !highlights.includes(cell))
        .map((cell) => mark(this.art, "last", this.corner(cell))),
      ...highlights.map((cell) => mark(this.art, "highlight", this.corner(cell))),
    );
    const moving = animate && before.length && isChanged && !prefersStillness();
    const ms = moving ? animateChange(this, before, after, path) : 0;
    // A mark that sits on a piece must wait for the piece.
    if (ms && this.art.marksOnTop) this.markLayer.animate({ opacity: [0, 0] }, ms);
    return ms;
  }

  /** @param {boolean} turned to be seen from the second player's side, where the game has one */
  turn(turned) {
    this.turned = turned && this.art.turnsAround;
    for (const layer of this.svg.querySelectorAll("[data-turns]")) {
      const part = layer.getAttribute("data-turns") + (this.turned ? "-turned" : "");
      layer.setAttribute("href", `#${this.art.prefix}-${part}`);
    }
    if (!this.picture.cells.length) return;
    this.placePieces();
    this.show(this.picture);
  }

  placePieces() {
    const cells = [...this.picture.cells];
    this.pieces = cells.map((content, cell) => {
      if (content === EMPTY) return null;
      const [old, drawn] = [this.pieces[cell], piece(this.art, content, this.corner(cell))];
      return old?.isEqualNode(drawn) ? old : drawn;
    });
    const standing = this.pieces.filter((element) => element !== null);
    keepOnly(this.pieceLayer, standing);
    const listed = [...new Set([...this.art.pieces.map(([key]) => key), ...cells])]
      .filter((content) => content !== EMPTY && cells.includes(content))
      .map((content) => {
        const squares = this.art.squares.filter((name, cell) => name && cells[cell] === content);
        return pieceName(this.art, content) + (squares.length ? `: ${squares.join(", ")}` : "");
      });
    this.svg.setAttribute("aria-label", listed.join("; ") || "Empty board");
  }
}
