/** The tree. Nodes that stay from one step to the next keep their elements, so that they glide. */

import { svg } from "../dom.js";
import { arrangeLine, arrangeWhole } from "./arrange.js";
import { PLAYERS, drawNode, glyphsFor, isLeaf, tinted } from "./glyphs.js";
import { keepOnly, renew, setText, update } from "../redraw.js";
import { isWithin, labelOf, latest } from "./trace.js";

/**
 * @typedef {import("./trace.js").Node} Node
 * @typedef {import("./trace.js").Step} Step
 * @typedef {import("./trace.js").Trace} Trace
 * @typedef {import("./arrange.js").Arrangement} Arrangement
 * @typedef {import("./arrange.js").Point} Point
 */

const NARROW = 480;
const VALUE_HEIGHT = 19;
const HALO = 4; // what the ring round the current node needs at the right edge
const DIGIT_WIDTH = 0.58; // of a label's font size
const LARGEST_TEXT = 20;

/**
 * @param {Node} node
 * @param {Step} now
 */
function phaseOf(node, now) {
  if (node.first > now.index) return "future";
  if (node.state === "ghost") return "ghost";
  if (node === now.node) return "current";
  return isWithin(now.node, node) ? "active" : "done";
}

export class TreeView {
  /** @type {Map<Node, ReturnType<typeof drawNode>>} */
  drawn = new Map();
  rows = svg("g");
  edges = svg("g");
  nodes = svg("g");
  marks = svg("g");
  element = svg("svg", { class: "tree", "aria-hidden": "true" });

  /**
   * @param {Trace} trace
   * @param {import("../board/art.js").Art} art
   * @param {boolean} showsLeaves of a bare tree, before the search has come to them
   */
  constructor(trace, art, showsLeaves) {
    this.trace = trace;
    this.isBare = art.squares.length === 1;
    this.element.classList.toggle("laid-open", this.isBare && showsLeaves);
    this.glyphs = glyphsFor(art, trace, showsLeaves);
    this.glyph = this.glyphs.whole;
    this.element.append(this.rows, this.edges, this.nodes, this.marks);
  }

  /**
   * @param {Step} now
   * @param {import("./arrange.js").Box} box
   */
  show(now, box) {
    const gutter = box.width < NARROW ? 16 : 58;
    const room = { width: box.width - gutter - HALO, height: box.height };
    const { plies } = this.trace;
    const { shallow, deep } = this.glyphs;
    const whole = arrangeWhole(now, this.trace, room, this.glyphs.whole.cell, this.isBare);
    const lineGlyph = plies * shallow.cell.height <= room.height ? shallow : deep;
    const glyph = whole ? this.glyphs.whole : lineGlyph;
    const arrangement = whole ?? arrangeLine(now, this.trace, room, glyph.cell);
    update(this.element, {
      viewBox: `${-gutter} 0 ${box.width} ${box.height}`,
      style: `--text-scale:${arrangement.textScale}`,
    });

    const before = glyph === this.glyph ? this.drawn : new Map();
    const nodes = [...arrangement.places.keys()].sort((a, b) => a.id - b.id);
    this.glyph = glyph;
    this.drawn = new Map(nodes.map((node) => [node, before.get(node) ?? drawNode(node, glyph)]));
    const drawings = [...this.drawn.values()];
    const marks = [...this.drawn].flatMap(([node, drawing]) =>
      this.showNode(node, drawing, now, arrangement),
    );
    const edges = drawings.map(({ edge }) => edge);
    const groups = drawings.map(({ group }) => group);
    keepOnly(this.edges, edges);
    keepOnly(this.nodes, groups);
    renew(this.rows, this.drawRows(arrangement, gutter, box.width));
    renew(this.marks, [
      ...marks,
      ...arrangement.more.map(({ x, y, node, text }) =>
        svg("text", { class: "more", x, y, "data-node": node.id }, text),
      ),
      ...this.drawCause(now, arrangement),
    ]);
  }

  /**
   * @param {Node} node
   * @param {ReturnType<typeof drawNode>} drawing
   * @param {Step} now
   * @param {Arrangement} arrangement
   * @returns {SVGElement[]} the mark on its edge, if it was cut off
   */
  showNode(node, { group, value, badge, edge }, now, { places, scale, labelWidth }) {
    const { kinds } = this.trace.data;
    const phase = phaseOf(node, now);
    const special = node.steps.findLast((step) => step.index <= now.index && kinds[step.kind][1]);
    const { x, y } = this.centre(node, places, scale);
    update(group, {
      style: `${tinted(special && kinds[special.kind][2])}transform:translate(${x}px,${y}px) scale(${scale})`,
      "data-phase": phase,
      "data-kind": special?.kind ?? "",
    });
    setText(badge, special ? kinds[special.kind][1] : "");
    const caption = this.glyph.caption?.(node);
    const label = caption ?? (phase === "ghost" ? node.note : labelOf(node, now));
    const room = labelWidth * (this.glyph.spread ?? 1) - 4;
    value.classList.toggle("caption", Boolean(caption));
    setText(value, label);
    const fits = node.parent ? room / (DIGIT_WIDTH * label.length) : Infinity;
    update(value, { style: fits < LARGEST_TEXT ? `--fitting:${fits.toFixed(1)}px` : "" });

    const { parent } = node;
    if (!parent) return [];
    const from = this.centre(parent, places, scale);
    const top = from.y + (this.glyph.halfHeight + VALUE_HEIGHT) * scale;
    const bottom = y - this.glyph.halfHeight * scale;
    const middle = (top + bottom) / 2;
    update(edge, {
      d: `M${from.x} ${top}C${from.x} ${middle} ${x} ${top} ${x} ${bottom}`,
      "data-phase": phase,
      "data-chosen": String(latest(parent, now)?.choice === node.id),
    });
    if (phase !== "ghost" || parent.state === "ghost") return [];
    const [cutX, cutY] = [(from.x + x) / 2, top + (bottom - top) * 0.31];
    return [svg("path", { class: "cut", d: `M${cutX - 4} ${cutY - 4}l8 8m0 -8l-8 8` })];
  }

  /**
   * A node sits a little above the middle of its row, to leave room for its value.
   * @param {Node} node
   * @param {Map<Node, Point>} places
   * @param {number} scale
   */
  centre(node, places, scale) {
    const { x, y } = /** @type {Point} */ (places.get(node));
    return { x, y: y - 3 * scale };
  }

  /**
   * @param {Arrangement} arrangement
   * @param {number} gutter
   * @param {number} width
   */
  drawRows({ rows, rowHeight: height }, gutter, width) {
    const { sides, side } = this.trace.data;
    return rows.map(({ y, nodes }) => {
      const band = svg("rect", { y: -height / 2, width, height });
      const transform = `translate(${-gutter} ${y})`;
      const [player, other] = this.ownersOf(nodes);
      if (player === undefined) return svg("g", { class: "row ghost", transform }, band);
      // With extra turns, both players may be to move in one row. Each node has its own colour.
      const isShared = other !== undefined;
      const name = isShared ? "Either" : sides[player];
      const tone = isShared ? "either" : PLAYERS[player];
      const row = svg("g", { class: `row ${tone}`, transform }, band);
      const top = width < NARROW ? -height / 2 + 5 : -8;
      const d = player === side ? `M3 ${top + 8}h10l-5 -8z` : `M3 ${top}h10l-5 8z`;
      if (!isShared) row.append(svg("path", { d }));
      if (width < NARROW) {
        row.append(svg("text", { transform: `translate(4 ${top + 11}) rotate(90)` }, name));
      } else {
        const deed = this.isBare ? "" : this.trace.data.big ? "plays" : "to move";
        row.append(
          svg("text", { x: 16 }, name),
          svg("text", { class: "deed", x: 16, y: 13 }, deed),
        );
      }
      return row;
    });
  }

  /**
   * Nobody has played a root, and nobody moves at a bare tree's leaf.
   * @param {Node[]} row
   */
  ownersOf(row) {
    const real = row.filter((node) => node.cells);
    const owned = (real.length ? real : row).filter((node) =>
      this.isBare ? !(node.cells && isLeaf(node)) : node.parent || !this.trace.data.big,
    );
    return [...new Set(owned.map((node) => node.owner))];
  }

  /**
   * At a cut-off, an arrow to the ancestor that has something better. At a table hit, one to the
   * node that was searched before.
   * @param {Step} now
   * @param {Arrangement} arrangement
   */
  drawCause(now, { places, scale, rowHeight, labelWidth }) {
    const cause = this.trace.nodes[now.cause] ?? this.trace.nodes[now.earlier];
    if (!cause || cause === now.node || !places.has(cause)) return [];
    const [from, to] = [now.node, cause].map((node) => this.centre(node, places, scale));
    const { halfWidth, halfHeight } = this.glyph;
    // It keeps to the gaps: between columns, and between one row's values and the next row.
    const side = from.x < to.x ? -1 : 1;
    const gap = (side * Math.min(labelWidth, 2 * halfWidth + 36) * scale) / 2;
    const above = from.y - Math.min(halfHeight * scale + 9, rowHeight / 2);
    const edge = side * (halfWidth + 1) * scale;
    const tip = `${to.x + edge} ${to.y}`;
    const route = `M${from.x + Math.abs(edge) * 0.6} ${from.y - halfHeight * scale}V${above}H${to.x + gap}V${to.y}L${tip}`;
    const head = `M${to.x + edge * 0.85} ${to.y}l${side * 7} -4v8z`;
    const style = tinted(this.trace.data.kinds[now.kind][2] === "table" ? "table" : "cut");
    const paths = [svg("path", { d: route }), svg("path", { d: head })];
    return [svg("g", { class: "cause", style }, ...paths)];
  }
}
