// Relaxes one tile where turns matter. Heading k's total is the least cost of being ready to leave by move k,
// so a step lowers its own heading at the next cell, and the headings that may follow it for one turn more.
import { IN_TILE, MAX_MOVES, TILE } from "../../src/grid/tile-layout";
import { widen } from "../memory";
import { colStep, costsOf, rowStep, turnsAfter } from "./moves";
import { loadRow, pairsOf, runAlong, storeRow, takeExits, totalsOf } from "./tile";

/** For each row and heading, the cells that fell since their step was last tried. */
const FALLEN = memory.data(TILE * MAX_MOVES * 4, 16);
/** For each row, a bit for each heading with such cells. */
const HEADINGS = memory.data(TILE * 4, 16);
const ARRIVALS = memory.data(TILE * 8, 16);

// @inline
function mark(row: i32, heading: i32, cells: u32): void {
  const at = (row * MAX_MOVES + heading) * 4;
  store<u32>(at, load<u32>(at, FALLEN) | cells, FALLEN);
  store<u32>(row * 4, load<u32>(row * 4, HEADINGS) | (u32(cells !== 0) << heading), HEADINGS);
}

/** Tries `move` from the fallen cells of `row`. Steps out of the tile land in the margin. */
function step(planes: usize, move: i32, row: i32, turnCost: f64, turnsFreely: bool): void {
  const at = (row * MAX_MOVES + move) * 4;
  let cells = load<u32>(at, FALLEN);
  store<u32>(at, 0, FALLEN);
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
    v128.store(ARRIVALS + col * 8, arrival);
    useful |= i64x2.bitmask(f64x2.le(arrival, v128.load(own + col * 8))) << col;
    pairs &= pairs - 1;
  } while (pairs);
  const arrived = pairsOf(turnsFreely ? useful & cells : cells);
  if (!arrived) return;

  for (let headings = turnsAfter(move) | (1 << move); headings; headings &= headings - 1) {
    const heading = <i32>ctz(headings);
    const to = totalsOf(heading, toRow) + right * 8;
    const toll = f64x2.splat(heading === move ? 0 : turnCost);
    let fallen: u32 = 0;
    let pairs = arrived;
    do {
      const col = ctz(pairs);
      const old = v128.load(to + col * 8);
      const best = f64x2.pmin(old, f64x2.add(v128.load(ARRIVALS + col * 8), toll));
      v128.store(to + col * 8, best);
      fallen |= i64x2.bitmask(f64x2.lt(best, old)) << col;
      pairs &= pairs - 1;
    } while (pairs);
    if (<u32>toRow < <u32>TILE) mark(toRow, heading, right > 0 ? fallen << right : fallen >>> -right);
  }
}

/** Sweeps from `row` to the tile's edge with the moves in `headings`. Returns whether there was anything to do. */
function sweep(planes: usize, row: i32, way: i32, headings: u32, level: u32, turnCost: f64, turnsFreely: bool): bool {
  let busy = false;
  for (; <u32>row < <u32>TILE; row += way) {
    while (true) {
      const waiting = load<u32>(row * 4, HEADINGS);
      // Moves along the row go first, since they feed the others.
      const next = waiting & level ? waiting & level : waiting & headings;
      if (!next) break;
      const move = <i32>ctz(next);
      store<u32>(row * 4, waiting ^ (1 << move), HEADINGS);
      step(planes, move, row, turnCost, turnsFreely);
      busy = true;
    }
  }
  return busy;
}

/** As `relax`, for a tile with one plane of totals for each move. */
export function relaxTurning(
  planes: usize,
  moves: i32,
  halo: i32,
  startRow: i32,
  turnCost: f64,
  turnsFreely: bool,
): i32 {
  let down: u32 = 0,
    up: u32 = 0,
    level: u32 = 0;
  for (let move = 0; move < moves; move++) {
    if (rowStep(move) > 0) down |= 1 << move;
    else if (rowStep(move) < 0) up |= 1 << move;
    else level |= 1 << move;
    for (let row = 0; row < TILE; row++) mark(row, move, loadRow(move, row));
  }

  sweep(planes, startRow, 1, down, level, turnCost, turnsFreely);
  do sweep(planes, IN_TILE, -1, up, level, turnCost, turnsFreely);
  while (sweep(planes, 0, 1, down, level, turnCost, turnsFreely));

  let exits = 0;
  for (let heading = 0; heading < moves; heading++) {
    for (let row = 0; row < TILE; row++) storeRow(heading, row);
    exits = takeExits(exits, heading, halo, -1, -1);
  }
  return exits;
}
