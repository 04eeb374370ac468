// Follows a thin front cell by cell, as in a maze's corridor, where a sweep would spend a row's work on each step.
import { IN_TILE, MAX_MOVES, STRIDE, TILE_CELLS } from "../../src/grid/tile-layout";
import { SCRATCH } from "../scratch";
import { ALONG, addFallen, DOWN, EVER, markFallen, setFallen, takeFallen, UP } from "./fallen";
import { colStep, costsOf, rowStep } from "./moves";
import { totalsOf } from "./tile";

/** The most cells that a front may have and still count as thin. */
export const THIN = 6;
const MAX_STEPS = TILE_CELLS;

/** Cells, as row x 256 + col. */
const QUEUE = SCRATCH + memory.data((MAX_STEPS + MAX_MOVES) * 4, 16);
/** For each move: how far it jumps among totals and among queued cells, and where its costs are. */
const JUMPS = SCRATCH + memory.data(MAX_MOVES * 16, 16);

/** Starts from the fallen cells of `rows`. Returns the rows where it leaves cells to sweep, once the front has widened. */
export function crawl(planes: usize, moves: i32, rows: u32): u32 {
  const queue = QUEUE;
  const jumps = JUMPS;
  for (let move = 0; move < moves; move++) {
    store<i32>(jumps + move * 16, (rowStep(move) * STRIDE + colStep(move)) * 8);
    store<i32>(jumps + move * 16, rowStep(move) * 256 + colStep(move), 4);
    store<usize>(jumps + move * 16, costsOf(planes, move, 0), 8);
  }
  let tail = 0;
  for (; rows; rows &= rows - 1) {
    const row = <i32>ctz(rows);
    for (let cells = takeFallen(row, ALONG); cells; cells &= cells - 1)
      store<i32>(queue + tail++ * 4, row * 256 + ctz(cells));
    setFallen(row, DOWN, 0);
    setFallen(row, UP, 0);
  }

  let head = 0;
  for (; head < tail && tail - head <= THIN && tail < MAX_STEPS; head++) {
    const cell = load<i32>(queue + head * 4);
    const offset = (cell >> 8) * STRIDE + (cell & IN_TILE);
    const at = totalsOf(0, 0) + offset * 8;
    const total = load<f64>(at);
    addFallen(cell >> 8, EVER, 1 << (cell & IN_TILE));
    for (let jump = jumps; jump < jumps + moves * 16; jump += 16) {
      const to = at + load<i32>(jump);
      const offer = total + <f64>load<f32>(load<usize>(jump, 8) + offset * 4);
      if (!(offer < load<f64>(to))) continue;
      store<f64>(to, offer);
      const next = cell + load<i32>(jump, 4);
      store<i32>(queue + tail * 4, next);
      tail += i32(!(next & ~(IN_TILE * 257)));
    }
  }

  for (; head < tail; head++) {
    const cell = load<i32>(queue + head * 4);
    markFallen(cell >> 8, 1 << (cell & IN_TILE));
    rows |= 1 << (cell >> 8);
  }
  return rows;
}
