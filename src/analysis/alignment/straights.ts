// A route as an engineer sets it out: straights, the curves between them, and stations along it.
import { checkAtLeast } from "../../check.js";
import type { Rules } from "../../cost/rules.js";
import { LeastcostError } from "../../errors.js";
import { cellShapes, lineLengths } from "../../grid/cell-shape.js";
import type { Cell } from "../../grid/layer.js";
import type { Move } from "../../grid/moves.js";
import { tangentOf } from "../../search/radius/arcs.js";
import type { ProfilePoint, Route } from "../../types/core.js";
import type { Curve, Station } from "../../types/lines.js";

/** The steps from one turn to the next. A shortcut is one too, with no turn at either end. */
export interface Straight {
  from: Cell;
  step: Move;
  /** Metres along the route. */
  start: number;
  length: number;
  /** Degrees on the ground from the straight before, positive to the right as the grid is drawn. */
  turn: number;
  isShortcut: boolean;
}

export function straightsOf(
  { tiling, metres }: Rules,
  { cells, shortcuts }: Pick<Route, "cells" | "shortcuts">,
): Straight[] {
  const [lengthOf, shapeAt] = [lineLengths(metres, tiling.height), cellShapes(metres, tiling.height)];
  const straights: Straight[] = [];
  for (const [index, to] of cells.slice(1).entries()) {
    const [from, last] = [cells[index], straights.at(-1)];
    const step = { dRow: to[0] - from[0], dCol: tiling.shortWay(to[1] - from[1]) };
    const isShortcut = shortcuts?.includes(index) ?? false;
    const length = isShortcut ? metres.from(...from, step) : lengthOf(...from, step);
    const before = last && !last.isShortcut && !isShortcut ? last.step : undefined;
    if (
      last &&
      before &&
      before.dRow * step.dCol === before.dCol * step.dRow &&
      before.dRow * step.dRow + before.dCol * step.dCol > 0
    ) {
      last.step = { dRow: before.dRow + step.dRow, dCol: before.dCol + step.dCol };
      last.length += length;
      continue;
    }
    const shape = shapeAt(...from);
    const turn = before ? ((shape.headingOf(step) - shape.headingOf(before) + 540) % 360) - 180 : 0;
    straights.push({ from, step, start: last ? last.start + last.length : 0, length, turn, isShortcut });
  }
  return straights;
}

/** For each straight, the share of the tangents at its two ends that it has room for. */
export function roomOf(straights: readonly Straight[], radius: number): number[] {
  const tangents = [...straights.map(({ turn }) => tangentOf(radius, Math.abs(turn))), 0];
  return straights.map(({ length }, at) => Math.min(1, length / (tangents[at] + tangents[at + 1])) || Number(!radius));
}

/** Where cells differ, a search measures a turn a little to one side of where it is. */
export const hasRoom = ({ metres }: Rules, share: number): boolean => share >= 1 - (metres.vary ? 1e-3 : 1e-8);

/** For each straight, the curve at its start, if it has one. Where there is no room for `radius`, that has the one that fits. */
function curvesBefore(rules: Rules, straights: readonly Straight[], radius: number): (Curve | undefined)[] {
  checkAtLeast(0, radius ?? Number.NaN, "radius");
  // No arc rounds a turn right back, so that takes no room from its neighbours.
  const isBack = (turn: number) => Math.abs(turn) > 180 - 1e-9;
  const room = roomOf(
    straights.map((each) => (isBack(each.turn) ? { ...each, turn: 0 } : each)),
    radius,
  );
  return straights.map(({ from, start, turn }, at) => {
    if (!turn) return undefined;
    const [angle, share] = [Math.abs(turn), isBack(turn) ? 0 : Math.min(room[at - 1], room[at])];
    const tangent = share && share * radius * Math.tan((angle * Math.PI) / 360);
    const own = hasRoom(rules, share) ? radius : share * radius;
    const side = turn > 0 ? "right" : "left";
    return { at: from, station: start, angle, side, radius: own, tangent, length: (own * angle * Math.PI) / 180 };
  });
}

export const curvesOf = (rules: Rules, route: Route, radius: number): Curve[] =>
  curvesBefore(rules, straightsOf(rules, route), radius).filter((curve) => curve !== undefined);

/** A tangent by its two ends, or an arc by its start, its corner and its end. */
export interface PlanPart {
  points: Cell[];
  /** The degrees that it turns by. */
  angle: number;
}

/** In order. Past the seam of a round world, columns run on. */
export function planOf(rules: Rules, route: Route, radius: number): PlanPart[] {
  const straights = straightsOf(rules, route);
  const curves = curvesBefore(rules, straights, radius);
  const parts: PlanPart[] = [];
  let [[corner], reached] = [route.cells, route.cells[0]];
  for (const [at, { step, length }] of straights.entries()) {
    const [before, after] = [curves[at], curves[at + 1]];
    const along = (metres: number): Cell => [
      corner[0] + (step.dRow * metres) / length,
      corner[1] + (step.dCol * metres) / length,
    ];
    const [start, end] = [before?.tangent ?? 0, length - (after?.tangent ?? 0)];
    if (before?.tangent) parts.push({ points: [reached, corner, along(start)], angle: before.angle });
    if (end - start > 1e-6 * length) parts.push({ points: [along(start), along(end)], angle: 0 });
    [reached, corner] = [along(end), along(length)];
  }
  return parts;
}

const MAX_STATIONS = 1_000_000;

export function checkStations(length: number, spacing: number): void {
  if (spacing > 0 && length / spacing <= MAX_STATIONS) return;
  const fault = `Stations must lie more than 0 m apart, and there may be at most 1,000,000: ${spacing} m is too close.`;
  throw new LeastcostError(fault, "input", "stations");
}

/** A profile at each multiple of `spacing` metres, and at its end. */
export function stationsOn({ tiling }: Rules, profile: readonly ProfilePoint[], spacing: number): Station[] {
  const { distance: length } = profile[profile.length - 1];
  checkStations(length, spacing);
  const distances = [
    ...Array.from({ length: Math.ceil((length / spacing) * (1 - 1e-9)) }, (_, at) => at * spacing),
    length,
  ];
  const stations: Station[] = [];
  let next = 0;
  for (const distance of distances) {
    while (profile[next].distance < distance) next++;
    const [a, b] = [profile[Math.max(next - 1, 0)], profile[next]];
    const share = b.distance > distance ? (distance - a.distance) / (b.distance - a.distance) : 1;
    const between = (from: number, to: number) => (share < 1 ? from + (to - from) * share : to);
    const col = share < 1 ? tiling.column(a.at[1] + tiling.shortWay(b.at[1] - a.at[1]) * share) : b.at[1];
    const station: Station = { at: [between(a.at[0], b.at[0]), col], distance, cost: between(a.cost, b.cost) };
    const last = stations.at(-1);
    if (a.elevation !== undefined && b.elevation !== undefined) station.elevation = between(a.elevation, b.elevation);
    if (last?.elevation !== undefined)
      station.grade = (Number(station.elevation) - last.elevation) / (distance - last.distance);
    stations.push(station);
  }
  return stations;
}
