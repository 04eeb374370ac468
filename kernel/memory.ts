/** Everything from here up belongs to the caller, who keeps planes of step costs there. */
export const HEAP: usize = __heap_base;

/** Two float32 values, widened. */
// @inline
export function widen(address: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(address));
}

/** Four float64 values, narrowed. */
// @inline
export function narrowFour(address: usize): v128 {
  const low = f32x4.demote_f64x2_zero(v128.load(address));
  const high = f32x4.demote_f64x2_zero(v128.load(address, 16));
  return v128.shuffle<f64>(low, high, 0, 2);
}
