// No data is NaN, on the way in and on the way out.

function finiteOrNan(values: v128): v128 {
  return v128.bitselect(values, f64x2.splat(NaN), f64x2.lt(f64x2.abs(values), f64x2.splat(Infinity)));
}

/**
 * Copies a square of float64 values, whose side is a multiple of 4, into rows of `rowSize` bytes, as floats of `bytes`
 * bytes. What is not finite becomes one NaN, and so does every value of a source at 0.
 */
export function narrow(source: usize, side: usize, target: usize, rowSize: usize, bytes: u32): void {
  const step: usize = source ? 32 : 0;
  const missing = i64x2.splat(source ? 0 : -1);
  for (let row = target; row < target + side * rowSize; row += rowSize) {
    for (let at = row; at < row + side * bytes; at += 4 * bytes, source += step) {
      const first = inline.always(finiteOrNan(v128.or(v128.load(source), missing)));
      const second = inline.always(finiteOrNan(v128.or(v128.load(source, 16), missing)));
      if (bytes === 4) {
        v128.store(at, v128.shuffle<u64>(f32x4.demote_f64x2_zero(first), f32x4.demote_f64x2_zero(second), 0, 2));
      } else {
        v128.store(at, first);
        v128.store(at, second, 16);
      }
    }
  }
}

/** Turns float32 values from `low` to `high` into NaN. */
export function blank(start: usize, size: usize, low: f32, high: f32): void {
  for (let at = start; at < start + size; at += 16) {
    const values = v128.load(at);
    const isInside = v128.and(f32x4.ge(values, f32x4.splat(low)), f32x4.le(values, f32x4.splat(high)));
    v128.store(at, v128.bitselect(f32x4.splat(NaN), values, isInside));
  }
}
