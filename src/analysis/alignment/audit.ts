// What a given line costs, and where it breaks the rules. It is priced as straightened segments are.
import { chargeBetween } from "../../cost/crossings.js";
import { measureRules } from "../../cost/measures.js";
import { PricedSteps } from "../../cost/priced-steps.js";
import { isOpen, type Rules, startCharge } from "../../cost/rules.js";
import { Segments } from "../../cost/segments.js";
import { isShortcut } from "../../cost/shortcuts.js";
import type { Steps } from "../../cost/steps.js";
import { sharpestOf } from "../../cost/turns.js";
import { cellShapes, lineLengths } from "../../grid/cell-shape.js";
import { type Cell, readArea } from "../../grid/layer.js";
import { type Move, spanOf } from "../../grid/moves.js";
import { changed, constant, type RowChange } from "../../grid/views.js";
import { isInside } from "../../limit.js";
import type { Graph } from "../../search/graph.js";
import { loadTile } from "../../search/take-jumps.js";
import { isTimeToPause, PAUSE, type Task } from "../../search/task.js";
import type { Route } from "../../types/core.js";
import type { Break, PriceQuery, Rule } from "../../types/lines.js";
import { readMissing } from "../straighten/candidates.js";
import { describe } from "../straighten/describe.js";
import type { Segment } from "../straighten/lightest.js";
import { hasRoom, roomOf, straightsOf } from "./straights.js";

export type Limits = Pick<PriceQuery, "turnCost" | "maxTurn" | "minRadius" | "budget">;

const PIECE_BYTES = 400;

/** A line, piece by piece. A shortcut is one piece. */
interface Walk {
  priced: Segments;
  segments: Segment[];
  /** Of each piece. */
  costs: number[];
  /** The pieces that break each rule, with any slope that they do it by. */
  broken: Map<Rule, Map<number, number | undefined>>;
}

/** `cells` are a line's vertices, no two in a row the same. Its cost is Infinity where it cannot be travelled at all. */
export function* auditOf(graph: Graph, cells: Cell[], limits: Limits): Task<Route & { breaks: Break[] }> {
  const { rules } = graph;
  const spanTo = ([row, col]: Cell, [lastRow, lastCol]: Cell) =>
    spanOf({ dRow: row - lastRow, dCol: rules.tiling.shortWay(col - lastCol) });
  const count = cells.slice(1).reduce((sum, cell, at) => sum + spanTo(cell, cells[at]), 0);
  rules.runtime.budget.require(PIECE_BYTES * count, "Pricing the line", "price it in parts");
  let walked = yield* walk(graph.steps, cells);
  const tight = walked.broken.get("blocked");
  if (rules.body && tight) {
    const leaps = leapsOf(walked);
    walked = yield* walk(new PricedSteps(squeezed(graph)), cells, leaps);
    walked.broken.set("clearance", new Map([...tight].filter(([piece]) => !walked.broken.get("blocked")?.has(piece))));
  }
  const { priced, segments, broken } = walked;
  const own = priced.steps.rules;
  yield* loadTile(priced.steps, rules.tiling.tileOf(...cells[0]));
  const start = isOpen(own, ...cells[0]) ? startCharge(own, ...cells[0]) : Infinity;
  priced.onBreak = () => {};
  const route = yield* describe(
    own,
    { cells, costs: [start], shortcuts: rules.shortcuts && [] },
    segments,
    priced,
    limits.turnCost ?? 0,
  );
  const distances = (route.samples ?? []).map(({ distance }) => distance);

  if (limits.budget) {
    const { measure, limit } = limits.budget;
    const used = yield* usedAlong(new PricedSteps(measureRules(rules, measure)), cells, walked);
    if (measure === "turns")
      for (const { start: at, turn } of straightsOf(rules, route)) if (turn) countTurn(used, distances, at);
    route.used = used.at(-1) ?? 0;
    const past = [...used.keys()].filter((piece) => !isInside(used[piece], limit * (1 + 1e-6)));
    broken.set("budget", new Map(past.map((piece) => [piece, undefined])));
  }
  const stretches = [...broken].flatMap(([rule, pieces]) =>
    [...pieces].map(
      ([piece, worst]): Break => ({ rule, from: distances[piece], to: distances[piece + 1], ...(worst && { worst }) }),
    ),
  );
  if (cells.length === 1 && start === Infinity) stretches.push({ rule: "blocked", from: 0, to: 0 });
  return { ...route, breaks: merged([...stretches, ...turnBreaks(rules, route, limits)]) };
}

/** Where the traveller has no room, each cell costs what it would with no clearance. */
function squeezed({ rules, given }: Graph): Rules {
  const layers = (["cost", "surcharge", "cycling"] as const).map((name) => {
    const [felt, own = constant(rules.tiling, 1)] = [rules[name], given[name]];
    const fill: RowChange = (values, start, width, row, col) => {
      for (const [at, value] of readArea(own, { row, col, width, height: 1 }).entries())
        if (!Number.isFinite(values[start + at])) values[start + at] = value;
    };
    return [name, felt && changed(felt, fill, [own])];
  });
  return { ...rules, ...Object.fromEntries(layers) };
}

const leapsOf = ({ segments }: Walk) => segments.map(({ heading }) => Number.isNaN(heading));

/** A segment between the two ends of a shortcut takes it if that is cheaper or the ground breaks a rule, or as `leaps` says. */
function* walk(steps: Steps, cells: Cell[], leaps?: boolean[]): Task<Walk> {
  const { tiling, metres, moves, crossings } = steps.rules;
  const [lengthOf, shapeAt] = [lineLengths(metres, tiling.height), cellShapes(metres, tiling.height)];
  const walked: Walk = { priced: new Segments(steps), segments: [], costs: [], broken: new Map() };
  const { priced, costs, broken } = walked;
  let found: [piece: number, rule: Rule, slope?: number][] = [];
  priced.onBreak = (...each) => found.push(each);
  for (const [index, end] of cells.slice(1).entries()) {
    const from = cells[index];
    const step = { dRow: end[0] - from[0], dCol: tiling.shortWay(end[1] - from[1]) };
    for (found = []; !priced.price(from, step); found = []) yield* readMissing(priced);
    const pieces = spanOf(step);
    const along = (piece: number): Cell => [
      from[0] + (step.dRow * piece) / pieces,
      from[1] + (step.dCol * piece) / pieces,
    ];
    for (let piece = 0; crossings && priced.cost === Infinity && piece < pieces; piece++)
      if (chargeBetween(crossings, along(piece), along(piece + 1)) === Infinity) found.push([piece, "crossing"]);

    if (!isBetweenMoves(moves, step)) for (let piece = 0; piece < pieces; piece++) found.push([piece, "moves"]);

    if (steps.hasJumps) yield* loadTile(steps, tiling.tileOf(...from));
    const jumps = steps
      .jumpsAt(...from, false)
      .filter(({ move, row, col }) => isShortcut(move) && row === end[0] && col === end[1]);
    const toll = Math.min(...jumps.map(({ cost }) => cost));
    const isLeap = leaps?.[index] ?? (toll < Infinity && (toll <= priced.cost || found.length > 0));
    for (const [piece, rule, slope] of isLeap ? [] : found)
      broken.set(rule, (broken.get(rule) ?? new Map()).set(costs.length + piece, slope));
    if (isLeap) costs.push(toll);
    else for (let piece = 0; piece < pieces; piece++) costs.push(priced.costs[piece]);
    const headingAt = (cell: Cell) => (isLeap ? Number.NaN : shapeAt(...cell).headingOf(step));
    const shape = {
      ...step,
      heading: headingAt(from),
      lastHeading: headingAt(end),
      metres: isLeap ? metres.from(...from, step) : lengthOf(...from, step),
    };
    walked.segments.push({
      ...shape,
      from: index,
      to: index + 1,
      cost: isLeap ? toll : priced.cost,
      use: 0,
    } as Segment);
    if (isTimeToPause(index)) yield PAUSE;
  }
  return walked;
}

/** Whether the moves can make a step's direction, as one-way moves may not. */
function isBetweenMoves(moves: readonly Move[], step: Move): boolean {
  const cross = (a: Move, b: Move) => a.dRow * b.dCol - a.dCol * b.dRow;
  const isAlong = (a: Move) => !cross(a, step) && a.dRow * step.dRow + a.dCol * step.dCol > 0;
  return moves.some(
    (a) => isAlong(a) || (cross(a, step) > 0 && moves.some((b) => cross(step, b) > 0 && cross(a, b) > 0)),
  );
}

/** How much of a measure is used by the end of each piece. */
function* usedAlong(measure: Steps, cells: Cell[], line: Walk): Task<number[]> {
  const { costs } = yield* walk(measure, cells, leapsOf(line));
  let used = startCharge(measure.rules, ...cells[0]);
  return costs.map((cost, piece) => {
    // Blocked ground is a break of its own, and what is not known there is not counted.
    used += !Number.isNaN(cost) ? cost : line.broken.get("blocked")?.has(piece) ? 0 : Infinity;
    return used;
  });
}

function countTurn(used: number[], distances: number[], at: number): void {
  for (let piece = used.length - 1; piece >= 0 && distances[piece + 1] > at * (1 + 1e-9); piece--) used[piece]++;
}

/** A turn that is too sharp is a point. A straight that is too short for its curves is broken all along. */
function turnBreaks(rules: Rules, route: Route, { maxTurn = 180, minRadius = 0 }: Limits): Break[] {
  const shapeAt = cellShapes(rules.metres, rules.tiling.height);
  const straights = straightsOf(rules, route);
  const room = roomOf(straights, minRadius);
  return straights.flatMap(({ from, start, length, turn }, at): Break[] => [
    ...(Math.abs(turn) > sharpestOf(maxTurn, shapeAt(...from))
      ? [{ rule: "maxTurn", from: start, to: start } as const]
      : []),
    ...(hasRoom(rules, room[at]) ? [] : [{ rule: "minRadius", from: start, to: start + length } as const]),
  ]);
}

/** In order along the line, with those of one rule that touch made one. */
function merged(stretches: Break[]): Break[] {
  const latest = new Map<Rule, Break>();
  return stretches
    .sort((a, b) => a.from - b.from)
    .filter((stretch) => {
      const last = latest.get(stretch.rule);
      if (!last || last.to < stretch.from) return latest.set(stretch.rule, stretch);
      last.to = stretch.to;
      if (last.worst) last.worst = Math.max(last.worst, stretch.worst ?? 0);
      return false;
    });
}
