// Relaxes one tile where turns matter. Heading k's total is the least cost of being ready to leave by move k,
// so a step lowers its own heading at the next cell, and the headings that may follow it for one turn more.
import { IN_TILE, MAX_MOVES, TILE } from "../../src/grid/tile-layout";
import { widen } from "../lanes";
import { SCRATCH } from "../scratch";
import { takeExits } from "./border";
import { colStep, costsOf, rowStep, turnsAfter } from "./moves";
import { loadRow, pairsOf, runAlong, storeRow, totalsOf } from "./tile";

/** For each row and heading, the cells that fell since their step was last tried. */
const FALLEN = SCRATCH + memory.data(TILE * MAX_MOVES * 4, 16);
/** For each row, a bit for each heading with such cells. */
const HEADINGS = SCRATCH + memory.data(TILE * 4, 16);
const ARRIVALS = SCRATCH + memory.data(TILE * 8, 16);

// @inline
function mark(row: i32, heading: i32, cells: u32): void {
  const at = FALLEN + (row * MAX_MOVES + heading) * 4;
  const headings = HEADINGS + row * 4;
  store<u32>(at, load<u32>(at) | cells);
  store<u32>(headings, load<u32>(headings) | (u32(cells !== 0) << heading));
}

/** Tries `move` from the fallen cells of `row`. Steps out of the tile land in the margin. */
function step(visit: usize, planes: usize, move: i32, row: i32, turnCost: f64, turnsFreely: bool): void {
  const at = FALLEN + (row * MAX_MOVES + move) * 4;
  const arrivals = ARRIVALS;
  let cells = load<u32>(at);
  store<u32>(at, 0);
  const from = totalsOf(move, row);
  const costs = costsOf(planes, move, row);
  const right = colStep(move);
  const toRow = row + rowStep(move);
  if (toRow === row) cells |= right > 0 ? runAlong(from, costs, cells, 1) : runAlong(from, costs, cells, -1);

  // Where every turn is allowed, an arrival that loses on its own heading loses on all.
  const own = totalsOf(move, toRow) + right * 8;
  let useful: u32 = 0;
  let pairs = pairsOf(cells);
  do {
    const col = ctz(pairs);
    const arrival = f64x2.add(v128.load(from + col * 8), widen(costs + col * 4));
    v128.store(arrivals + col * 8, arrival);
    useful |= i64x2.bitmask(f64x2.le(arrival, v128.load(own + col * 8))) << col;
    pairs &= pairs - 1;
  } while (pairs);
  const arrived = pairsOf(turnsFreely ? useful & cells : cells);
  if (!arrived) return;

  for (let headings = turnsAfter(visit, move, toRow) | (1 << move); headings; headings &= headings - 1) {
    const heading = <i32>ctz(headings);
    const to = totalsOf(heading, toRow) + right * 8;
    const toll = f64x2.splat(heading === move ? 0 : turnCost);
    let fallen: u32 = 0;
    let pairs = arrived;
    do {
      const col = ctz(pairs);
      const old = v128.load(to + col * 8);
      const best = f64x2.pmin(old, f64x2.add(v128.load(arrivals + col * 8), toll));
      v128.store(to + col * 8, best);
      fallen |= i64x2.bitmask(f64x2.lt(best, old)) << col;
      pairs &= pairs - 1;
    } while (pairs);
    if (<u32>toRow < <u32>TILE) mark(toRow, heading, right > 0 ? fallen << right : fallen >>> -right);
  }
}

/** Sweeps from `row` to the tile's edge with the moves in `headings`. Returns whether there was anything to do. */
function sweep(
  visit: usize,
  planes: usize,
  row: i32,
  way: i32,
  headings: u32,
  level: u32,
  turnCost: f64,
  turnsFreely: bool,
): bool {
  let busy = false;
  for (; <u32>row < <u32>TILE; row += way) {
    while (true) {
      const waiting = load<u32>(HEADINGS + row * 4);
      // Moves along the row go first, since they feed the others.
      const next = waiting & level ? waiting & level : waiting & headings;
      if (!next) break;
      const move = <i32>ctz(next);
      store<u32>(HEADINGS + row * 4, waiting ^ (1 << move));
      step(visit, planes, move, row, turnCost, turnsFreely);
      busy = true;
    }
  }
  return busy;
}

/** As `relax`, for a tile with one plane of totals for each move. */
export function relaxTurning(
  visit: usize,
  stored: usize,
  planes: usize,
  moves: i32,
  startRow: i32,
  turnCost: f64,
  turnsFreely: bool,
): void {
  let down: u32 = 0,
    up: u32 = 0,
    level: u32 = 0;
  for (let move = 0; move < moves; move++) {
    if (rowStep(move) > 0) down |= 1 << move;
    else if (rowStep(move) < 0) up |= 1 << move;
    else level |= 1 << move;
    for (let row = 0; row < TILE; row++) mark(row, move, loadRow(stored, move, row));
  }

  sweep(visit, planes, startRow, 1, down, level, turnCost, turnsFreely);
  do sweep(visit, planes, IN_TILE, -1, up, level, turnCost, turnsFreely);
  while (sweep(visit, planes, 0, 1, down, level, turnCost, turnsFreely));

  for (let heading = 0; heading < moves; heading++) {
    for (let row = 0; row < TILE; row++) storeRow(stored, heading, row);
  }
  takeExits(visit, -1, -1);
}
