// A step is cut into one to three pieces, at stations. Each station's heights are a float64 frame: the heights themselves
// at a cell's centre, and else one that is interpolated once for all the moves that pass there.
import { FRAME, FRAME_ROWS, PRICED, STRIDE } from "../../src/grid/tile-layout";
import { lowHalves } from "../lanes";
import { SCRATCH } from "../scratch";

/** Six frames: a half, a third and two thirds of the way, east and south. */
export const BETWEEN = SCRATCH + memory.data(6 * FRAME * 8, 16);
/** For each station of the edge in hand, the address of its height for the step from a frame's first cell. */
export const STATIONS = SCRATCH + memory.data(4 * 4, 16);

// @inline
export function station(index: i32): usize {
  return load<usize>(STATIONS + index * 4);
}

/** The rises of one piece, for the steps from two cells; `at` is in bytes. */
// @inline
export function risesOf(piece: i32, at: i32): v128 {
  return f64x2.sub(v128.load(station(piece + 1) + at), v128.load(station(piece) + at));
}

/** Fills a frame with the heights `share` of the way from each cell to the one `apart` from it. */
export function interpolate(frame: usize, heights: usize, apart: i32, share: f64): void {
  const shares = f64x2.splat(share);
  const others = heights + apart * 8;
  let at = 0;
  do {
    const height = v128.load(heights + at);
    v128.store(frame + at, f64x2.add(height, f64x2.mul(f64x2.sub(v128.load(others + at), height), shares)));
    at += 16;
  } while (at < FRAME_ROWS * STRIDE * 8);
}

/** Stores the lowest height as a float32, rounded down. Returns the highest less the lowest, which no rise exceeds. */
export function findRelief(into: usize, heights: usize, first: i32, rows: i32, cols: i32): f64 {
  let lowest = f64x2.splat(Infinity);
  let highest = f64x2.neg(lowest);
  for (let start = first * 8; start < (first + rows * STRIDE) * 8; start += STRIDE * 8) {
    let at = start;
    do {
      lowest = f64x2.pmin(lowest, v128.load(heights + at));
      highest = f64x2.pmax(highest, v128.load(heights + at));
      at += 16;
    } while (at < start + cols * 8);
  }
  const bottom = min(f64x2.extract_lane(lowest, 0), f64x2.extract_lane(lowest, 1));
  store<f32>(into, <f32>(bottom - abs(bottom) * 1e-7));
  return max(f64x2.extract_lane(highest, 0), f64x2.extract_lane(highest, 1)) - bottom;
}

/** Forbids, both ways, the steps from one row in which a piece rises or falls by more than `maxRise`, or by NaN. */
export function forbidSteep(forward: usize, backward: usize, start: i32, piece: i32, maxRise: f64): void {
  const limit = f64x2.splat(maxRise);
  let at = start * 4;
  do {
    const low = f64x2.le(f64x2.abs(risesOf(piece, at * 2)), limit);
    const steep = v128.not(lowHalves(low, f64x2.le(f64x2.abs(risesOf(piece, at * 2 + 16)), limit)));
    v128.store(forward + at, v128.or(v128.load(forward + at), steep));
    v128.store(backward + at, v128.or(v128.load(backward + at), steep));
    at += 16;
  } while (at < (start + PRICED) * 4);
}
