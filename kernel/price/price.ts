// The one place where a step is priced: effort x friction + length x surcharge + the time by bicycle, and then its bearing.
import {
  BEARINGS_AT,
  BY_LENGTH,
  CELL_COUNT,
  CHARGES_MEAN,
  CURVE_TERMS,
  CYCLING_AT,
  EDGE_COUNT,
  EDGE_SIZE,
  EDGES,
  EFFORT,
  FACTORS_AT,
  FIRST,
  FRICTION_AT,
  HALO,
  HAS_COST,
  HAS_FLOW,
  HEIGHTS_AT,
  IS_SYMMETRIC,
  LENGTHS_AT,
  MAX_SIDE_SLOPE,
  MAX_SLOPE,
  METRIC_AT,
  MOVE,
  OPEN_SIDES,
  PIECES,
  ROWS,
  SHAPES_VARY_ALONG_ROWS,
  SHARES,
  SIDES,
  STATION_CELLS,
  SURCHARGE_AT,
} from "../../src/cost/ground-layout";
import { FRAME, FRAME_ROWS, ORIGIN, STRIDE, TILE } from "../../src/grid/tile-layout";
import { numberIn, SCRATCH, wholeIn } from "../scratch";
import { drift, findHeadings, findMeanFlow, forbidSideSlopes, scaleByAngle } from "./bearings";
import { addCycling, climb } from "./climb";
import { TERMS } from "./curves";
import { hasBlocked } from "./layers";
import { blend, blockCorner, SPARE, scale, spread, UNDER } from "./planes";
import { BETWEEN, findRelief, interpolate, STATIONS } from "./stations";
import { findRuns, RUNS, shrinkStations } from "./stretch";

/** float64: stands in for lengths where a mean is wanted. */
const ONES = SCRATCH + memory.data(FRAME_ROWS * 8, 16);
for (let row = 0; row < FRAME_ROWS; row++) store<f64>(ONES + row * 8, 1);
const EVERY_CELL = -1;

// @inline
function partOf(ground: usize, index: i32): usize {
  return ground + wholeIn(ground, index);
}

/** Lists the cells under an edge, with their shares or with all on `only` one. Returns how many they are. */
function listCells(edge: usize, only: i32): i32 {
  const count = wholeIn(edge, CELL_COUNT);
  for (let cell = 0; cell < count; cell++) {
    store<i32>(UNDER + cell * 8, 4 * wholeIn(edge, SHARES + 2 * cell));
    store<f32>(
      UNDER + cell * 8,
      only === EVERY_CELL ? <f32>numberIn(edge, SHARES + 2 * cell + 1) : f32(only === cell),
      4,
    );
  }
  return count;
}

/** Interpolates the heights that long moves pass between centres: a third, a half and two thirds of the way. */
function prepareStations(heights: usize, halo: i32): void {
  for (let sixths = 2; sixths <= 4; sixths++) {
    if (halo < (sixths === 3 ? 2 : 3)) continue;
    interpolate(BETWEEN + (sixths - 2) * FRAME * 8, heights, STRIDE, <f64>sixths / 6);
    interpolate(BETWEEN + (sixths + 1) * FRAME * 8, heights, 1, <f64>sixths / 6);
  }
}

function listStations(edge: usize, heights: usize): void {
  for (let station = 0; station <= wholeIn(edge, PIECES); station++) {
    const frame = wholeIn(edge, STATION_CELLS + 2 * station);
    const start = frame < 0 ? heights : BETWEEN + frame * FRAME * 8;
    store<usize>(STATIONS + station * 4, start + 8 * wholeIn(edge, STATION_CELLS + 2 * station + 1));
  }
}

/** Where there is an effort, the planes hold it already. A blocked cell counts even at no share. */
function priceEdge(
  ground: usize,
  edge: usize,
  forward: usize,
  backward: usize,
  lengths: usize,
  anyBlocked: bool,
): void {
  const first = wholeIn(edge, FIRST);
  const rows = wholeIn(edge, ROWS);
  const friction = partOf(ground, FRICTION_AT);
  const isMean = wholeIn(ground, CHARGES_MEAN) !== 0;
  for (let plane = forward; plane <= backward; plane += FRAME * 4) {
    const entered = isMean ? EVERY_CELL : plane === forward ? wholeIn(edge, CELL_COUNT) - 1 : 0;
    if (wholeIn(ground, EFFORT) === BY_LENGTH) spread(plane, first, rows, lengths, friction, listCells(edge, entered));
    else if (wholeIn(ground, HAS_COST) || anyBlocked) {
      if (plane === forward || !isMean) spread(SPARE, first, rows, ONES, friction, listCells(edge, entered));
      scale(plane, first, rows, SPARE);
    }
  }
  if (wholeIn(ground, SURCHARGE_AT)) {
    spread(SPARE, first, rows, lengths, partOf(ground, SURCHARGE_AT), listCells(edge, EVERY_CELL));
    for (let plane = forward; plane <= backward; plane += FRAME * 4) blend(plane, first, rows, plane, 1, SPARE, 1);
  }
  if (wholeIn(ground, CYCLING_AT)) {
    const paces = partOf(ground, CYCLING_AT);
    addCycling(forward, backward, first, rows, lengths, wholeIn(edge, PIECES), paces, listCells(edge, EVERY_CELL));
  }
  const open = wholeIn(ground, OPEN_SIDES);
  const a = friction + 4 * wholeIn(edge, SIDES);
  const b = friction + 4 * wholeIn(edge, SIDES + 1);
  if (!anyBlocked || !open || a === b) return;
  for (let plane = forward; plane <= backward; plane += FRAME * 4) {
    blockCorner(plane, first, rows, a, open === 1 ? b : a);
    if (open === 2) blockCorner(plane, first, rows, b, b);
  }
}

/** Such steps are never symmetric, so the plane of the way back follows `forward`. */
function priceBearings(ground: usize, edge: usize, forward: usize): void {
  const frames = partOf(ground, BEARINGS_AT);
  const first = wholeIn(edge, FIRST);
  const rows = wholeIn(edge, ROWS);
  const start = first * 4;
  const end = (first + rows * STRIDE) * 4;
  const cells = listCells(edge, EVERY_CELL);
  const alike = wholeIn(ground, SHAPES_VARY_ALONG_ROWS) ? 16 : STRIDE * 4;
  findHeadings(frames, start, end, alike, wholeIn(edge, MOVE), wholeIn(edge, MOVE + 1));
  const limit = <f32>numberIn(ground, MAX_SIDE_SLOPE);
  if (limit < Infinity) forbidSideSlopes(frames, forward, start, end, cells, limit);
  if (!wholeIn(ground, HAS_FLOW)) return;
  findMeanFlow(frames, first, rows, ONES, cells);
  if (wholeIn(ground, FACTORS_AT)) scaleByAngle(forward, start, end, partOf(ground, FACTORS_AT));
  else drift(forward, start, end);
}

/** Makes the planes of a tile. The first cell, which no step uses, gets the lowest height in and round it. */
export function price(ground: usize, planes: usize): void {
  const halo = wholeIn(ground, HALO);
  const first = ORIGIN - halo * STRIDE - halo;
  const rows = TILE + 2 * halo;
  const cols = (rows + 3) & ~3;
  const anyBlocked = hasBlocked(partOf(ground, FRICTION_AT), first, rows, cols);
  const curve = wholeIn(ground, EFFORT);
  const heights = partOf(ground, HEIGHTS_AT);
  const hasStations = curve >= 0 || wholeIn(ground, CYCLING_AT) !== 0;
  let relief = 0.0;
  if (hasStations) {
    memory.copy(TERMS, ground + CURVE_TERMS * 8, 8 * 8);
    prepareStations(heights, halo);
    relief = findRelief(planes, heights, first, rows, cols);
  }
  const apart = wholeIn(ground, IS_SYMMETRIC) ? 0 : FRAME * 4;
  const isStretched = wholeIn(ground, METRIC_AT) !== 0;
  let forward = planes;
  for (let index = 0; index < wholeIn(ground, EDGE_COUNT); index++, forward += FRAME * 4 + apart) {
    const edge = ground + (EDGES + index * EDGE_SIZE) * 8;
    const lengths = partOf(ground, LENGTHS_AT) + index * FRAME_ROWS * 8;
    const pieces = wholeIn(edge, PIECES);
    const start = wholeIn(edge, FIRST);
    const count = wholeIn(edge, ROWS);
    let steepest = relief;
    if (hasStations) listStations(edge, heights);
    if (isStretched) {
      steepest /= findRuns(
        partOf(ground, METRIC_AT),
        start,
        count,
        wholeIn(edge, MOVE),
        wholeIn(edge, MOVE + 1),
        pieces,
      );
      if (hasStations) shrinkStations(start, count, pieces);
    }
    if (curve >= 0) {
      // The stations of a long move take heights from cells that are not under it, and may be missing.
      const rise = anyBlocked && pieces > 1 ? Infinity : steepest;
      const limit = numberIn(ground, MAX_SLOPE);
      climb(forward, forward + apart, start, count, lengths, pieces, curve, limit, rise);
    }
    priceEdge(ground, edge, forward, forward + apart, lengths, anyBlocked);
    for (let plane = forward; isStretched && plane <= forward + apart; plane += FRAME * 4)
      scale(plane, start, count, RUNS);
    if (wholeIn(ground, BEARINGS_AT)) priceBearings(ground, edge, forward);
  }
}
