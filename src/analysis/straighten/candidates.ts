import { Segments } from "../../cost/segments.js";
import { isShortcut } from "../../cost/shortcuts.js";
import type { Steps } from "../../cost/steps.js";
import { type CellShapes, cellShapes, lineLengths } from "../../grid/cell-shape.js";
import type { Cell } from "../../grid/layer.js";
import { type Move, spanOf } from "../../grid/moves.js";
import type { Graph } from "../../search/graph.js";
import { pathOf } from "../../search/path-of.js";
import { loadTile } from "../../search/take-jumps.js";
import { PAUSE, type Task } from "../../search/task.js";
import type { Route } from "../../types/core.js";
import type { Segment } from "./lightest.js";

/** Up to this many cells, every pair is tried. */
export const ALL_PAIRS = 256;

/** How many cells back a segment may start: the longer the route, the fewer. */
export const lookBackFor = (cells: number): number => Math.max(Math.floor(2 ** 17 / cells), 64);

export function* readMissing(segments: Segments): Task<void> {
  yield* loadTile(segments.steps, segments.missing);
  segments.read(segments.missing);
}

/** Finds and prices the segments that are worth choosing from. */
export class Candidates {
  readonly costs: Segments;
  private readonly uses?: Segments;
  private lacking: Segments;
  private readonly moves: number[];
  private readonly metresOf: (row: number, col: number, step: Move) => number;
  readonly shapeAt: CellShapes;

  constructor(
    readonly graph: Graph,
    readonly route: Route,
    /** The places in the route that no segment may skip. */
    readonly pins: readonly number[],
    /** What each segment adds to a line's weight. */
    readonly toll: number,
    /** A segment is of no use if another way to its end weighs this much less. */
    private readonly margin: number,
    measure?: Steps,
  ) {
    this.costs = this.lacking = new Segments(graph.steps);
    this.moves = pathOf(graph, route).moves;
    this.metresOf = lineLengths(graph.rules.metres, graph.rules.tiling.height);
    this.shapeAt = cellShapes(graph.rules.metres, graph.rules.tiling.height);
    this.uses = measure && new Segments(measure);
  }

  /** For each of `places` but the first, the segments that lead there from those at most `lookBack` before it. */
  *among(places: readonly number[], lookBack: number): Task<Segment[][]> {
    const { cells } = this.route;
    const { costs, toll, margin, pins } = this;
    const { least, rules } = this.graph;
    const scale = Math.min(1, least.of(1, 1) / Math.hypot(least.of(1, 0), least.of(0, 1))) || 0;
    const [perRow, perCol] = [scale * least.of(1, 0), scale * least.of(0, 1)];
    const mayStride = places.length === cells.length && cells.length > ALL_PAIRS;
    const weights = new Float64Array(places.length).fill(Infinity, 1);
    const arrivals = [];
    for (let end = 1, winner = 0, pinned = 0; end < places.length; end++) {
      const to = places[end];
      const segments: Segment[] = [];
      if (pins.includes(places[end - 1])) pinned = end - 1;
      const first = Math.max(pinned, end - lookBack);
      // The start that won at the last cell goes first, since it often wins again and so rules out the others.
      const favourite = Math.max(winner, first);
      for (let next = end; next >= first; next--) {
        const start = next === end ? favourite : next;
        if (next === favourite) continue;
        const from = places[start];
        const dRow = cells[to][0] - cells[from][0];
        const dCol = rules.tiling.shortWay(cells[to][1] - cells[from][1]);
        // A mere tie is no gain, or every pair of a straight run would be priced.
        const room = weights[end] - weights[start] - 1.5 * toll;
        const isOwn = to === from + 1;
        if (!isOwn && Math.sqrt((dRow * perRow) ** 2 + (dCol * perCol) ** 2) >= room + margin) continue;
        let segment = this.price(from, to, { dRow, dCol }, room + margin);
        for (; segment === undefined; segment = this.price(from, to, { dRow, dCol }, room + margin)) {
          yield* readMissing(this.lacking);
        }
        if (mayStride && !isOwn && next < end)
          next -= this.skipAfter(to - from, { dRow, dCol }, costs.cost - room, to - winner, lookBack);
        if (!segment) continue;
        segments.push(segment);
        if (segment.cost >= room) continue;
        weights[end] = weights[start] + segment.cost + toll;
        winner = start;
      }
      arrivals.push(segments);
      if (end % 8 === 0) yield PAUSE;
    }
    return arrivals;
  }

  /** How many further starts are unlikely to win, after one `steps` back whose segment lost by `excess`. */
  private skipAfter(steps: number, step: Move, excess: number, stepsOfWinner: number, lookBack: number): number {
    // A route that winds so far round an obstacle will not be seen from farther back.
    if (excess === Infinity) return steps > (lookBack / 32) * spanOf(step) ? lookBack : 0;
    // Where long segments win, the search near the bends will find the line.
    if (stepsOfWinner > lookBack / 2) return steps >> 1;
    // The more a segment lost by, in mean steps, and the longer it is, the farther its start must move for it to win.
    const inSteps = (excess * this.moves.length) / this.route.cost;
    return Math.max(Math.floor((inSteps * steps * 512) / lookBack ** 2), 0) || 0;
  }

  /** Null where it is forbidden or costs `limit` or more, and undefined where a tile must be read first. */
  price(from: number, to: number, step: Move, limit: number): Segment | null | undefined {
    const { costs, uses } = this;
    const { rules } = this.graph;
    const { cells } = this.route;
    const cell = cells[from];
    const { dRow, dCol } = step;
    const move = to === from + 1 ? this.moves[from] : -1;
    // Crossings are counted on one side of a seam only.
    if (move < 0 && rules.crossings && !rules.tiling.has(cell[0], cell[1] + dCol)) return null;
    const cost = this.costIn(costs, cell, step, move);
    if (!((cost as number) < limit)) return cost === undefined ? cost : null;
    const use = uses ? this.costIn(uses, cell, step, move) : 0;
    if (!((use as number) < Infinity)) return use === undefined ? use : null;
    const headingAt = (place: number) =>
      isShortcut(move) ? Number.NaN : this.shapeAt(...cells[place]).headingOf(step);
    const heading = headingAt(from);
    return {
      from,
      to,
      dRow,
      dCol,
      cost,
      use,
      heading,
      lastHeading: rules.metres.vary ? headingAt(to) : heading,
      metres: isShortcut(move) ? rules.metres.from(...cell, step) : this.metresOf(...cell, step),
    } as Segment;
  }

  /** The route's own steps cost what they did in the search. */
  private costIn(segments: Segments, cell: Cell, step: Move, move: number): number | undefined {
    this.lacking = segments;
    if (move >= 0) return segments.steps.cost(cell[0], cell[1], move);
    return segments.price(cell, step) ? segments.cost : undefined;
  }
}
