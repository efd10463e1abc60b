/** A recorded search (see engines/explorer/script.py), and the ways to move about in it. */

/**
 * @typedef {object} Node
 * @property {number} id
 * @property {Node | undefined} parent
 * @property {Node[]} siblings itself included; those of a root are the other passes
 * @property {Node[]} children
 * @property {Step[]} steps
 * @property {{index: number, shown: string}[]} labels what stands under it, and from which step
 * @property {number} ply
 * @property {number} first the step that arrives here or, for a ghost, that skips it
 * @property {number} end the step that leaves
 * @property {string} label
 * @property {import("../board/art.js").Cells} cells
 * @property {number[]} last
 * @property {number} player who is to move
 * @property {number} owner whose colour it has: in a big game, the player who has just moved
 * @property {number} number how many visits began before this one
 * @property {number} size
 * @property {"open" | "folded" | "ghost"} state
 * @property {string} note
 * @property {number | null} x
 *
 * @typedef {object} Step
 * @property {number} index
 * @property {Step | undefined} previous
 * @property {Node} node
 * @property {string} kind
 * @property {string} line
 * @property {string} text
 * @property {string} shown
 * @property {number} choice
 * @property {number} cause
 * @property {number} seen
 * @property {number} depth
 * @property {number} low a place in `scores`, like `high` and `mark`
 * @property {number} high
 * @property {number} mark
 * @property {number} earlier the node that a table hit rests on
 * @property {number[]} unfolds for a fold, the focus that opens it
 *
 * A step in an algorithm's own source (see engines/explorer/commentary.py) has these, and no window.
 * @typedef {object} SourceStep
 * @property {number} call
 * @property {number[]} labels nodes and their new labels in turn, the labels as places in `texts`
 * @property {number[]} variables names and values in turn, as places in `texts`
 * @property {import("../board/art.js").Cells} cells the board, if it has gone on beyond the node
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} title
 * @property {unknown} [default]
 * @property {boolean} [own] to the algorithm
 * @property {{type: string, choices?: [string, string][]}} input
 *
 * @typedef {object} Summary
 * @property {string} algorithm
 * @property {string} twin the algorithm that differs from it only in pruning, if there is one
 * @property {Field[]} fields
 * @property {number | null} depth_for_others if this algorithm takes no depth, and they need one
 * @property {string} title
 * @property {[string, string]} sides
 * @property {number} side the player from whose side the scores are
 * @property {boolean} backwards whether moves are tried from right to left
 * @property {boolean} big
 * @property {boolean} negamax
 * @property {boolean} prunes
 * @property {[string, string][]} offered each technique's name and title
 * @property {string[]} techniques those that are on
 * @property {number} visited
 * @property {string} tally
 * @property {string} verdict
 * @property {number} rows
 * @property {string} chart
 *
 * @typedef {{tags: string[], needs: string[], indent: number, html: string}} Line
 * @typedef {{fields: string[], rows: unknown[][]} | {columns: Record<string, unknown[]>}} Table
 *
 * @typedef {object} Script
 * @property {Table} nodes
 * @property {Table} steps
 * @property {string[]} scores from lowest to highest, and symmetric about zero
 * @property {Record<string, [title: string, badge: string, colour: string, isNotable: boolean]>} kinds
 * @property {Table} [calls] of functions, in a trace of source
 * @property {boolean} [grows] whether the search comes back to one tree, round after round
 * @property {boolean} [labelled] whether the algorithm puts labels of its own on nodes
 * @property {string[]} texts
 * @property {string[]} [stops] the kinds of step that Next goes between, if not all
 * @property {Line[]} [listing]
 * @property {boolean} [outline] whether it has only what the first picture needs, with no listing
 *   or chart: see site_builder/embeds/_outline.py
 * @property {boolean} small whether it is one tree that can be drawn whole
 * @property {number} [decision] the step that begins the pass which settled the move
 * @property {boolean} [broad] whether its tree needs the whole width
 * @property {boolean} limited whether the search has a depth limit
 */

/**
 * @param {Table} table
 * @returns {any[]}
 */
function records(table) {
  if ("columns" in table) {
    const columns = Object.entries(table.columns);
    return columns[0][1].map((_, row) =>
      Object.fromEntries(columns.map(([field, column]) => [field, column[row]])),
    );
  }
  const { fields, rows } = table;
  return rows.map((row) => {
    const record = /** @type {Record<string, unknown>} */ ({});
    for (let column = 0; column < fields.length; column++) record[fields[column]] = row[column];
    return record;
  });
}

/**
 * From the root down to the node.
 * @param {Node} node
 * @returns {Node[]}
 */
export function lineTo(node) {
  return node.parent ? [...lineTo(node.parent), node] : [node];
}

/**
 * @param {Node} node
 * @param {Node} top
 * @returns {boolean}
 */
export function isWithin(node, top) {
  return node === top || (node.ply > top.ply && isWithin(/** @type {Node} */ (node.parent), top));
}

/**
 * @param {Node} node
 * @param {Step} now
 */
export function labelOf(node, now) {
  return node.labels.findLast((label) => label.index <= now.index)?.shown ?? "";
}

/**
 * The last that was heard of a node, at the time of a step.
 * @param {Node} node
 * @param {Step} now
 */
export function latest(node, now) {
  return node.steps.findLast((step) => step.index <= now.index);
}

/**
 * The first step by which more than so many positions have been visited.
 * @param {Step[]} steps
 * @param {number} count
 */
function firstPast(steps, count) {
  let [low, high] = [0, steps.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[middle].seen > count) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * How many positions had been visited on coming to a step's node, this time round.
 * @param {Step} step
 * @returns {number}
 */
function arrivalAt({ node, seen, previous }) {
  if (previous?.node === node) return arrivalAt(previous);
  return Math.min(seen, (previous?.seen ?? 0) + 1);
}

export class Trace {
  /** @type {Node[]} */
  roots = [];

  /** @param {Summary & Script} data */
  constructor(data) {
    this.data = data;
    const nodes = records(data.nodes);
    const steps = records(data.steps);
    for (const [id, node] of nodes.entries()) {
      const parent = nodes[node.parent];
      const siblings = parent?.children ?? this.roots;
      const ply = parent ? parent.ply + 1 : 0;
      const owner = (data.big && parent ? parent : node).player;
      const lists = { children: [], steps: [] };
      siblings.push(Object.assign(node, { id, parent, siblings, ply, owner, ...lists }));
    }
    for (const [index, step] of steps.entries()) {
      step.index = index;
      step.previous = steps[index - 1];
      step.node = nodes[step.node];
      step.node.steps.push(step);
    }
    for (const node of nodes) {
      // In a trace of source, a node may have been reached within a step that tells of many.
      node.first = data.calls
        ? firstPast(steps, node.number)
        : (node.steps[0]?.index ?? node.parent.end);
      node.end = node.steps.at(-1)?.index ?? node.first;
    }
    /** @type {{caller: number, name: string, node: number}[] | undefined} */
    this.calls = data.calls && records(data.calls);
    this.grows = Boolean(data.grows);
    this.nodes = /** @type {Node[]} */ (nodes);
    this.steps = /** @type {Step[]} */ (steps);
    this.plies = 1 + this.nodes.reduce((most, node) => Math.max(most, node.ply), 0);
    this.end = steps.length - 1;
    this.gatherLabels();
  }

  /** @param {number} index which may lie beyond either end */
  stepAt(index) {
    return this.steps[Math.max(0, Math.min(index, this.end))];
  }

  gatherLabels() {
    for (const node of this.nodes) node.labels = [];
    for (const step of this.steps) {
      const { index, node, labels } = /** @type {Step & SourceStep} */ (step);
      if (!labels) node.labels.push(step);
      for (let at = 0; at < labels?.length; at += 2) {
        this.nodes[labels[at]].labels.push({ index, shown: this.data.texts[labels[at + 1]] });
      }
    }
  }

  /**
   * Turn an outline into the whole recording. Its nodes and steps stay the same objects.
   * @param {Summary & Script} data
   */
  fillIn(data) {
    for (const [index, step] of records(data.steps).entries()) {
      Object.assign(this.steps[index], step, { node: this.nodes[step.node] });
    }
    Object.assign(this.data, { texts: data.texts, outline: false });
    this.gatherLabels();
  }

  /**
   * The step before or after, passing over those between the phases of a search that has some.
   * @param {Step} now
   * @param {1 | -1} direction
   */
  beside({ index }, direction) {
    const { stops } = this.data;
    const passes = (/** @type {Step} */ step) =>
      step && stops?.length && !stops.includes(step.kind);
    do index += direction;
    while (passes(this.steps[index]));
    return index;
  }

  /** @param {Step} now */
  into({ node, index }) {
    if (this.calls) return index + 1;
    return node.children.find((child) => child.first > index)?.first ?? index + 1;
  }

  /**
   * Past the call that has just been made, or is about to be.
   * @param {Step} now
   */
  over(now) {
    const { node, index } = now;
    if (this.calls)
      return now.kind === "call" && index ? this.endOfCall(now) : this.leaving(now, 0);
    if (node.parent && index === node.first && index < node.end) return node.end;
    const next = this.steps[index + 1]?.node;
    return next?.parent === node ? next.end : index + 1;
  }

  /** @param {Step} now */
  out(now) {
    const { node, index } = now;
    if (this.calls) return this.leaving(now, 1);
    return node.parent || index === node.end ? node.end + 1 : node.end;
  }

  /**
   * The calls that are under way, from the outermost in.
   * @param {Step} step
   */
  stack(step) {
    const { calls = [] } = this;
    const stack = [];
    let { call } = /** @type {Step & SourceStep} */ (step);
    for (; call >= 0; call = calls[call].caller) stack.unshift(calls[call]);
    return stack;
  }

  /**
   * The next step at which the stack is at least so many calls lower.
   * @param {Step} now
   * @param {number} calls
   */
  leaving(now, calls) {
    const height = this.stack(now).length - calls;
    const later = this.steps.slice(now.index + 1);
    return later.find((step) => this.stack(step).length <= height)?.index ?? this.end;
  }

  /**
   * The last step of a call. The next call may follow at once, if one line makes both.
   * @param {Step} first
   */
  endOfCall(first) {
    const call = this.stack(first).at(-1);
    const later = this.steps.slice(first.index + 1);
    const after = later.find((step) => !this.stack(step).some((each) => each === call));
    return Math.max((after?.index ?? this.end) - 1, first.index + 1);
  }

  /**
   * The next such step, starting again from the top if need be.
   * @param {Step} now
   * @param {(step: Step) => boolean} test
   */
  next(now, test) {
    const later = this.steps.find((step) => step.index > now.index && test(step));
    return (later ?? this.steps.find(test) ?? now).index;
  }

  /**
   * Where to go on from a fold of another recording, which this one has opened.
   * @param {Step} fold
   */
  inside(fold) {
    const { kind, node } = fold;
    const began = kind === "rounds" ? 0 : this.calls ? arrivalAt(fold) : node.number + 1;
    const later = this.steps.filter((step) => step.seen >= began && step.kind !== "rounds");
    const isEntry = (/** @type {Step} */ step) => step.kind === "call" && step.seen === began;
    return (later.find(isEntry) ?? later[0])?.index ?? 0;
  }

  /**
   * The step that is most like a step of another search of the same position.
   * @param {Step} other
   * @param {Trace} from the trace that it belongs to
   */
  counterpart(other, from) {
    if (other.index === 0 || other.index === from.end) return other.index && this.end;
    if (this.calls || from.calls) return this.likeInEffort(other);
    const [top, ...line] = lineTo(other.node);
    let node = this.roots.find((root) => root.label === top.label) ?? this.roots.at(-1) ?? top;
    const childLike = (/** @type {Node} */ { label }) =>
      node.children.find((child) => child.label === label);
    for (const step of line) {
      const child = childLike(step);
      if (!child) return node.end;
      node = child;
    }
    if (other.index === other.node.first) return node.first;
    if (other.index === other.node.end) return node.end;
    const tried = other.node.children.findLast((child) => child.first < other.index);
    const like = tried && childLike(tried);
    return like ? Math.min(like.end + 1, node.end) : node.first;
  }

  /** @param {Step} other */
  likeInEffort(other) {
    const alike = this.steps.filter((step) => step.kind === other.kind);
    const later = (/** @type {Step} */ step) => step.seen >= other.seen;
    const gap = (/** @type {Step} */ step) => Math.abs(step.seen - other.seen);
    const nearest = alike.toSorted((a, b) => gap(a) - gap(b))[0];
    return (nearest ?? this.steps.find(later))?.index ?? this.end;
  }
}
