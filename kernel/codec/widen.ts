// Copies decoded cells to where a layer is read into. Most of a raster passes through here.
import { FLOAT32, INT16, UINT16 } from "../../src/formats/tiff/job-layout";

// @inline
function twoAt(type: i32, at: usize): v128 {
  if (type === FLOAT32) return f64x2.promote_low_f32x4(v128.load64_zero(at));
  const values = v128.load32_zero(at);
  if (type === INT16) return f64x2.convert_low_i32x4_s(i32x4.extend_low_i16x8_s(values));
  return f64x2.convert_low_i32x4_s(
    i32x4.extend_low_i16x8_u(type === UINT16 ? values : i16x8.extend_low_i8x16_u(values)),
  );
}

// @inline
function widenAs(type: i32, from: usize, fromStride: i32, to: usize, toStride: i32, cols: i32, rows: i32): void {
  const step = type === FLOAT32 ? 8 : type === INT16 || type === UINT16 ? 4 : 2;
  for (let row = 0; row < rows; row++, from += fromStride, to += toStride) {
    let source = from;
    let at = to;
    for (const last = to + 8 * cols - 8; at < last; at += 16, source += step) v128.store(at, twoAt(type, source));
    if (cols & 1) v128.store64_lane(at, twoAt(type, source), 0);
  }
}

/** Copies rows of samples as float64. Strides are in bytes, and any other type is taken for bytes. */
export function widen(type: i32, from: usize, fromStride: i32, to: usize, toStride: i32, cols: i32, rows: i32): void {
  // Rows lie far apart, so they are touched first: their cache misses then overlap instead of queueing.
  let touched = 0;
  for (let at = from; at < from + rows * fromStride; at += fromStride)
    touched += load<u8>(at) + load<u8>(at + 2 * cols) + load<u8>(at + (type === FLOAT32 ? 4 * cols - 1 : cols));
  store<f64>(to, touched);
  if (type === FLOAT32) widenAs(FLOAT32, from, fromStride, to, toStride, cols, rows);
  else if (type === INT16) widenAs(INT16, from, fromStride, to, toStride, cols, rows);
  else widenAs(type, from, fromStride, to, toStride, cols, rows);
}
