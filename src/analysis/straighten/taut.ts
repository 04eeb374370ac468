// Where every metre of a route costs the same, as among walls, a segment's length tells whether it could help.
// So every pair of a long route's cells can be tried, and few need pricing.
import { EAST } from "../../grid/lengths.js";
import { spanOf } from "../../grid/moves.js";
import { PAUSE, type Task } from "../../search/task.js";
import { type Candidates, readMissing } from "./candidates.js";
import type { Segment } from "./lightest.js";

/** The pieces that may be priced for each cell of the route. Among walls it takes far fewer. */
const WORK_EACH = 2 ** 13;
/** Steps are priced in float32. */
const ROUNDING = 1e-6;

/** A route on even ground, drawn so that the distance between two of its cells is what a clear segment costs. */
class Plot {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly isEven: boolean;
  readonly longestStep: number = 0;

  constructor({ graph, route: { cells, costs, shortcuts } }: Candidates) {
    const { lengths, tiling } = graph.rules;
    const [width, height] = [EAST, { dRow: 1, dCol: 0 }].map((move) => lengths.from(...cells[0], move));
    this.xs = new Float64Array(cells.length);
    this.ys = new Float64Array(cells.length);
    let rate = 0;
    this.isEven = !lengths.vary && !shortcuts?.length;
    for (let at = 1; at < cells.length && this.isEven; at++) {
      const x = width * tiling.shortWay(cells[at][1] - cells[at - 1][1]);
      const y = height * (cells[at][0] - cells[at - 1][0]);
      const step = costs[at] - costs[at - 1];
      rate ||= step / Math.hypot(x, y);
      this.isEven = Math.abs(rate * Math.hypot(x, y) - step) < step * ROUNDING;
      this.xs[at] = this.xs[at - 1] + rate * x;
      this.ys[at] = this.ys[at - 1] + rate * y;
      this.longestStep = Math.max(this.longestStep, step);
    }
  }

  distance(from: number, to: number): number {
    return Math.sqrt((this.xs[to] - this.xs[from]) ** 2 + (this.ys[to] - this.ys[from]) ** 2);
  }
}

/**
 * The last segment of the cheapest line to each cell, where that may lead to a line that costs less than `known`.
 * Undefined on uneven ground, or where it takes too much work.
 */
export function* pulledTaut(candidates: Candidates, known: number): Task<Segment[][] | undefined> {
  const plot = new Plot(candidates);
  if (!plot.isEven) return undefined;
  const { graph, route, pins, toll, costs: priced } = candidates;
  const { cells, costs } = route;
  const { xs, ys } = plot;
  const last = cells.length - 1;
  // Under a clear segment lies a staircase of cells, so where a best route costs more than that, a wall is in the way.
  // From one cell to the next, the difference falls by no more than this.
  const stride = graph.rules.moves.length < 8 ? 0 : (1 + Math.SQRT2) * plot.longestStep;
  // What a line to each cell must weigh less than, to be of use.
  const ceilings = xs.map((_, at) => known - costs[0] + toll * last - plot.distance(at, last));
  const arrivals = cells.map((): Segment[] => []);
  let work = 0;

  /** Returns the cell whose segment needs a tile to be read. Segments from one start often meet the same wall. */
  const fanOut = (from: number, first: number, end: number): number | undefined => {
    const weight = from && ceilings[from] + 1.5 * toll;
    for (let to = first; to <= end; to++) {
      const staircase = Math.abs(xs[to] - xs[from]) + Math.abs(ys[to] - ys[from]);
      const detour = costs[to] - costs[from] - staircase * (1 + 2 * ROUNDING);
      const room = ceilings[to] - weight;
      if (stride && detour > 0) to += Math.floor(detour / stride);
      else if (plot.distance(from, to) < room) {
        const dCol = graph.rules.tiling.shortWay(cells[to][1] - cells[from][1]);
        const step = { dRow: cells[to][0] - cells[from][0], dCol };
        const segment = candidates.price(from, to, step, room);
        if (segment === undefined) return to;
        work += priced.cost < Infinity ? spanOf(step) : 1;
        if (!segment) continue;
        arrivals[to][0] = segment;
        // A mere tie is no gain.
        ceilings[to] = weight + segment.cost - 0.5 * toll;
      }
    }
    return undefined;
  };

  for (let from = 0; from < last; from++) {
    if (from && !arrivals[from].length) continue;
    const end = pins.find((pin) => pin > from) ?? last;
    for (let to = fanOut(from, from + 1, end); to; to = fanOut(from, to, end)) yield* readMissing(priced);
    if (work > WORK_EACH * cells.length) return undefined;
    yield PAUSE;
  }
  return arrivals.slice(1);
}
