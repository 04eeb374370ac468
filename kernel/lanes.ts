/** Two float32 values, widened. */
// @inline
export function widen(address: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(address));
}

// @inline
export function narrowLanes(low: v128, high: v128): v128 {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
}

/** Four float64 values, narrowed. */
// @inline
export function narrowFour(address: usize): v128 {
  return narrowLanes(v128.load(address), v128.load(address, 16));
}

/** The low 32 bits of each of four 64-bit lanes. */
// @inline
export function lowHalves(low: v128, high: v128): v128 {
  return v128.shuffle<f32>(low, high, 0, 2, 4, 6);
}

/** Narrows two float64 values, and stores them. */
// @inline
export function storeTwo(address: usize, values: v128): void {
  v128.store64_lane(address, f32x4.demote_f64x2_zero(values), 0);
}
