// Where a projection stretches each cell in its own way, an edge is priced as if its pieces were 1 m long and rose by
// their slopes. Every term of a step's cost grows with its length, so the planes are then scaled by the true run.
import { FRAME, PRICED, STRIDE } from "../../src/grid/tile-layout";
import { SCRATCH } from "../scratch";
import { STATIONS, station } from "./stations";

/** A plane of the metres in a piece. */
export const RUNS = SCRATCH + memory.data(FRAME * 4, 16);
/** A float64 frame of zeros, and one for each further station. */
const SLOPES = SCRATCH + memory.data(4 * FRAME * 8, 16);

// @inline
function bothEnds(at: usize, apart: i32, weight: v128): v128 {
  return f32x4.mul(f32x4.add(v128.load(at), v128.load(at + apart)), weight);
}

/** Fills RUNS from the three frames of a metric. Returns the shortest. */
export function findRuns(metric: usize, first: i32, rows: i32, dRow: i32, dCol: i32, pieces: i32): f32 {
  const share = <f32>0.5 / f32(pieces * pieces);
  const wide = f32x4.splat(share * f32(dCol * dCol));
  const tall = f32x4.splat(share * f32(dRow * dRow));
  const lean = f32x4.splat((share + share) * f32(dRow * dCol));
  const apart = (dRow * STRIDE + dCol) * 4;
  const runs = RUNS;
  let least = f32x4.splat(Infinity);
  for (let start = first * 4; start < (first + rows * STRIDE) * 4; start += STRIDE * 4) {
    let at = start;
    do {
      const sides = f32x4.add(bothEnds(metric + at, apart, wide), bothEnds(metric + FRAME * 4 + at, apart, tall));
      const run = f32x4.sqrt(f32x4.add(sides, bothEnds(metric + FRAME * 8 + at, apart, lean)));
      v128.store(runs + at, run);
      least = f32x4.pmin(least, run);
      at += 16;
    } while (at < start + PRICED * 4);
  }
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
  return min(f32x4.extract_lane(least, 0), f32x4.extract_lane(least, 1));
}

/** Puts in the place of the stations their heights above the first, over the run. */
export function shrinkStations(first: i32, rows: i32, pieces: i32): void {
  const runs = RUNS;
  const slopes = SLOPES;
  const base = station(0);
  for (let start = first * 8; start < (first + rows * STRIDE) * 8; start += STRIDE * 8) {
    let at = start;
    do {
      const perRun = f32x4.div(f32x4.splat(1), v128.load(runs + (at >> 1)));
      const low = f64x2.promote_low_f32x4(perRun);
      const high = f64x2.promote_low_f32x4(v128.shuffle<f64>(perRun, perRun, 1, 0));
      for (let index = 1; index <= pieces; index++) {
        const from = station(index) + at;
        const to = slopes + index * FRAME * 8 + at;
        v128.store(to, f64x2.mul(f64x2.sub(v128.load(from), v128.load(base + at)), low));
        v128.store(to, f64x2.mul(f64x2.sub(v128.load(from, 16), v128.load(base + at, 16)), high), 16);
      }
      at += 32;
    } while (at < start + PRICED * 8);
  }
  for (let index = 0; index <= pieces; index++) store<usize>(STATIONS + index * 4, slopes + index * FRAME * 8);
}
