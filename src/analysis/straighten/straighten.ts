import { checkAtLeast } from "../../check.js";
import type { Rules } from "../../cost/rules.js";
import type { Steps } from "../../cost/steps.js";
import { LeastcostError } from "../../errors.js";
import { isInside } from "../../limit.js";
import type { Graph } from "../../search/graph.js";
import type { Task } from "../../search/task.js";
import type { Route } from "../../types/core.js";
import { ALL_PAIRS, Candidates, lookBackFor } from "./candidates.js";
import { describe } from "./describe.js";
import { type Bends, isOwn, type Line, lightest, type Segment, segmentsOf } from "./lightest.js";
import { lightestSimple } from "./simple.js";
import { pulledTaut } from "./taut.js";

/** What a straightened route must still keep to. */
export interface Limits {
  /** The places in the route of the cells that it must pass. */
  pins?: number[];
  bends?: Bends;
  budget?: { measure: Steps; limit: number; atStart: number };
}

/** How far from its bends a long route is searched again, in turn. */
const REACHES = [0, 27, 9, 3, 1];
/** Under a radius the work for a cell grows with the square of this. */
const RADIUS_LOOK_BACK = 48;
/** Merging two segments is worth this share of a step, which is more than float32 can tell apart. */
const ROUNDING = 5e-7;

/** The slack that a query's `straighten` asks for, or undefined if it is off. */
export function slackOf({ edgeCost }: Rules, straighten?: boolean | number): number | undefined {
  if (straighten === undefined || straighten === false) return undefined;
  if (edgeCost) throw new LeastcostError("straighten cannot go with edgeCost, which prices only the moves.");
  if (straighten === true) return 0;
  checkAtLeast(0, straighten, "straighten");
  return straighten;
}

/** The cheapest line through a route's cells; then the one with the fewest bends that costs at most `slack` more. */
export function* straighten(graph: Graph, route: Route, slack: number, limits: Limits = {}): Task<Route | undefined> {
  const { pins = [], bends, budget } = limits;
  const places = route.cells.map((_, place) => place);
  const scale = route.cost || 1;
  const leastToll = (ROUNDING * scale) / places.length;
  const margin = bends || budget ? Infinity : slack * scale;
  const candidates = new Candidates(graph, route, pins, leastToll + (bends?.cost ?? 0), margin, budget?.measure);
  const lookBack = Math.min(lookBackFor(places.length), bends?.radius ? RADIUS_LOOK_BACK : Infinity);
  const first = yield* candidates.among(places, lookBack);
  const start: Line = { count: 0, cost: route.costs[0], use: budget?.atStart ?? 0, weight: 0, spare: 0 };
  let best: Line | undefined;
  let rate = 0;

  /** Whether the lightest line is within the budget and `limit`. It is kept if it `isBetter` too. */
  const attempt = (
    arrivals: Segment[][],
    toll: number,
    limit: number,
    isBetter: (line: Line, best: Line) => boolean,
  ) => {
    const choose = (some: Segment[][]) => lightest(some, start, toll, rate, bends);
    const line = bends?.radius ? lightestSimple(route, arrivals, choose) : choose(arrivals);
    if (!line || line.cost > limit || (budget && !isInside(line.use, budget.limit))) return false;
    if (!best || isBetter(line, best)) best = line;
    return true;
  };

  /** Offers `choose` the first segments; then, while that helps, longer ones between cells near the bends. */
  function* improve(choose: (arrivals: Segment[][]) => void): Task<void> {
    choose(first);
    if (
      places.length <= Math.min(lookBack, ALL_PAIRS) ||
      !segmentsOf(best).some(({ from, to }) => to - from > lookBack / 2)
    )
      return;
    for (let before: Line | undefined; best !== before; ) {
      before = best;
      for (const reach of REACHES) {
        const ends = [0, ...segmentsOf(best).map(({ to }) => to)];
        const near = [...new Set(ends.flatMap((place) => [place - reach, place, place + reach]))];
        choose(
          yield* candidates.among(
            near.filter((place) => place in places).sort((a, b) => a - b),
            8,
          ),
        );
      }
    }
  }

  const isCheaper = (a: Line, b: Line) => a.cost + leastToll * (a.count + 0.5) < b.cost + leastToll * b.count;
  // A price on use can miss every line near the budget. Segments that use no more than the steps they replace always fit.
  if (budget) attempt(noWorseThanSteps(first), leastToll, Infinity, isCheaper);
  yield* improve((arrivals) => {
    const fitsAt = (price: number) => {
      rate = price;
      return attempt(arrivals, leastToll, Infinity, isCheaper);
    };
    // A budget is kept by putting a price on its use: the least that will do.
    if (!fitsAt(0) && budget) rate = bisect((1e3 * scale) / (budget.limit || 1), (price) => !fitsAt(price));
  });
  // So do the route's own steps, whatever else has failed.
  if (!best || best.cost > route.cost)
    attempt(
      first.map((segments) => segments.filter(isOwn)),
      leastToll,
      Infinity,
      isCheaper,
    );
  if (best && places.length > ALL_PAIRS && !bends && !budget) {
    const arrivals = yield* pulledTaut(candidates, best.cost);
    if (arrivals) attempt(arrivals, leastToll, Infinity, isCheaper);
  }
  if (best && slack) {
    const limit = best.cost * (1 + slack);
    yield* improve((arrivals) => bisect(scale, (toll) => attempt(arrivals, toll, limit, (a, b) => a.count < b.count)));
  }
  if (!best) return undefined;
  const line = yield* describe(graph.rules, route, segmentsOf(best), candidates.costs, bends?.cost ?? 0);
  return route.used === undefined ? line : { ...line, used: best.use };
}

function noWorseThanSteps(arrivals: Segment[][]): Segment[][] {
  const used = [0];
  for (const [at, segments] of arrivals.entries()) used.push(used[at] + (segments.find(isOwn)?.use ?? 0));
  return arrivals.map((segments) =>
    segments.filter((each) => isOwn(each) || each.use <= used[each.to] - used[each.from]),
  );
}

/** Closes in, by halving its logarithm, on the number under `most` where `isLow` ends. Returns a number just over it. */
function bisect(most: number, isLow: (value: number) => boolean): number {
  let high = most;
  for (let ratio = 2 ** 16; ratio > 1.01; ratio = Math.sqrt(ratio)) if (!isLow(high / ratio)) high /= ratio;
  return high;
}
