// Relaxes one tile by sweeping its rows down and up, until no step inside it lowers a total.
// Only cells that fell are looked at again. `pmin` keeps its first operand against a NaN, so forbidden steps drop out.
import { IN_TILE, STRIDE, TILE } from "../../src/grid/tiles";
import { widen } from "../memory";
import { colStep, costsOf, rowStep } from "./moves";
import { loadRow, pairsOf, runAlong, storeRow, takeExits, totalsOf } from "./tile";

// For each row, the cells that fell: ever, and since their steps along, down and up were last tried.
const FALLEN = memory.data(TILE * 16, 16);
const EVER = 0;
const ALONG = 4;
const DOWN = 8;
const UP = 12;

// @inline
function mark(row: i32, cells: u32): void {
  v128.store(row * 16, v128.or(v128.load(row * 16, FALLEN), i32x4.splat(cells)), FALLEN);
}

// @inline
function take(row: i32, kind: i32): u32 {
  const cells = load<u32>(row * 16 + kind, FALLEN);
  store<u32>(row * 16 + kind, 0, FALLEN);
  return cells;
}

// @inline
function shifted(cells: u32, by: i32): u32 {
  return <u32>(((<u64>cells) << (by + 4)) >>> 4);
}

/** Tries `count` moves, from `move` on, which all lead from `row` to one other row. Returns the cells that fell there. */
// @inline
function stepAcross(planes: usize, move: i32, count: i32, row: i32, cells: u32): u32 {
  const a = colStep(move);
  const b = count > 1 ? colStep(move + 1) : a;
  const c = count > 2 ? colStep(move + 2) : a;
  const from = totalsOf(0, row);
  const to = totalsOf(0, row + rowStep(move));
  const fromA = from - a * 8;
  const fromB = from - b * 8;
  const fromC = from - c * 8;
  const costA = costsOf(planes, move, row) - a * 4;
  const costB = costsOf(planes, move + 1, row) - b * 4;
  const costC = costsOf(planes, move + 2, row) - c * 4;
  let fallen: u32 = 0;
  for (let pairs = pairsOf(shifted(cells, a) | shifted(cells, b) | shifted(cells, c)); pairs; pairs &= pairs - 1) {
    const col = ctz(pairs);
    const old = v128.load(to + col * 8);
    let best = f64x2.pmin(old, f64x2.add(v128.load(fromA + col * 8), widen(costA + col * 4)));
    if (count > 1) best = f64x2.pmin(best, f64x2.add(v128.load(fromB + col * 8), widen(costB + col * 4)));
    if (count > 2) best = f64x2.pmin(best, f64x2.add(v128.load(fromC + col * 8), widen(costC + col * 4)));
    v128.store(to + col * 8, best);
    fallen |= i64x2.bitmask(f64x2.lt(best, old)) << col;
  }
  return fallen;
}

/** Tries the steps along a row. A vector test finds the few cells where a run of falling totals starts. */
// @inline
function stepAlong(planes: usize, east: i32, west: i32, row: i32, cells: u32): u32 {
  const totals = totalsOf(0, row);
  const eastCosts = costsOf(planes, max(east, 0), row);
  const westCosts = costsOf(planes, max(west, 0), row);
  let eastward: u32 = 0;
  let westward: u32 = 0;
  for (let pairs = pairsOf(cells); pairs; pairs &= pairs - 1) {
    const col = ctz(pairs);
    const at = totals + col * 8;
    const here = v128.load(at);
    eastward |= i64x2.bitmask(f64x2.lt(f64x2.add(here, widen(eastCosts + col * 4)), v128.load(at + 8))) << col;
    westward |= i64x2.bitmask(f64x2.lt(f64x2.add(here, widen(westCosts + col * 4)), v128.load(at - 8))) << col;
  }
  const fallen = runAlong(totals, eastCosts, east < 0 ? 0 : eastward & 0x7fffffff, 1);
  return fallen | runAlong(totals, westCosts, west < 0 ? 0 : westward & ~1, -1);
}

/** Sweeps `rows` one `way`, with the moves from `first` to before `end`. Returns the rows where cells fell. */
function sweep(planes: usize, way: i32, first: i32, end: i32, east: i32, west: i32, rows: u32): u32 {
  let changed: u32 = 0;
  while (rows) {
    const row = <i32>(way > 0 ? ctz(rows) : IN_TILE - clz(rows));
    rows ^= 1 << row;
    const along = take(row, ALONG);
    if (along) {
      const fallen = stepAlong(planes, east, west, row, along);
      mark(row, fallen);
      take(row, ALONG);
      changed |= u32(fallen !== 0) << row;
    }
    const cells = take(row, way > 0 ? DOWN : UP);
    for (let move = first; move < end; ) {
      const step = rowStep(move);
      const count =
        move + 2 < end && rowStep(move + 2) === step ? 3 : move + 1 < end && rowStep(move + 1) === step ? 2 : 1;
      if (<u32>(row + step) < <u32>TILE) {
        const fallen =
          count === 3
            ? stepAcross(planes, move, 3, row, cells)
            : count === 2
              ? stepAcross(planes, move, 2, row, cells)
              : stepAcross(planes, move, 1, row, cells);
        mark(row + step, fallen);
        const bit = u32(fallen !== 0) << (row + step);
        rows |= bit;
        changed |= bit;
      }
      move += count;
    }
  }
  return changed;
}

/** Writes into the margin what each step out of the tile offers. */
function stepOut(planes: usize, moves: i32, rows: u32): void {
  for (let move = 0; move < moves; move++) {
    const down = rowStep(move);
    const right = colStep(move);
    const side = ~shifted(-1, -right);
    const jump = (down * STRIDE + right) * 8;
    for (let left = side ? rows : rows & ~shifted(-1, -down); left; left &= left - 1) {
      const row = <i32>ctz(left);
      const totals = totalsOf(0, row);
      const costs = costsOf(planes, move, row);
      let cells = load<u32>(row * 16 + EVER, FALLEN) & (<u32>(row + down) < <u32>TILE ? side : -1);
      for (; cells; cells &= cells - 1) {
        const col = ctz(cells);
        const at = totals + col * 8;
        const offer = f64x2.add(v128.load64_zero(at), widen(costs + col * 4));
        v128.store64_lane(at + jump, f64x2.pmin(v128.load64_zero(at + jump), offer), 0);
      }
    }
  }
}

/** Relaxes the tile in STORED, starting at the row of its least marked total. Returns the number of exits. */
export function relax(planes: usize, moves: i32, reach: i32, startRow: i32): i32 {
  let east = -1,
    west = -1,
    firstDown = 0,
    endDown = 0,
    firstUp = 0,
    endUp = 0;
  for (let move = 0; move < moves; move++) {
    if (rowStep(move) > 0) {
      if (!endDown) firstDown = move;
      endDown = move + 1;
    } else if (rowStep(move) < 0) {
      if (!endUp) firstUp = move;
      endUp = move + 1;
    } else if (colStep(move) > 0) east = move;
    else west = move;
  }

  let marked: u32 = 0;
  for (let row = 0; row < TILE; row++) {
    const cells = loadRow(0, row);
    v128.store(row * 16, i32x4.splat(cells), FALLEN);
    marked |= u32(cells !== 0) << row;
  }

  // Costs spread away from the least total, so the rows above it are better swept up first.
  let changed = marked;
  let downward = marked & ((<u32>-1) << startRow);
  let upward = marked;
  let postponed = marked ^ downward;
  while (downward | upward) {
    upward |= sweep(planes, 1, firstDown, endDown, east, west, downward);
    downward = postponed | sweep(planes, -1, firstUp, endUp, east, west, upward);
    changed |= downward | upward;
    upward = postponed = 0;
  }

  for (let rows = changed; rows; rows &= rows - 1) storeRow(0, ctz(rows));
  stepOut(planes, moves, changed);
  return takeExits(0, 0, reach);
}
