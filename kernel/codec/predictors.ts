// TIFF's predictors store each value as its difference from the one `stride` values before it in the row. The one for
// floats first splits a row into planes of bytes, the most significant first, and takes the differences of those.

export function swapBytes(start: usize, size: usize, bytes: u32): void {
  const lanes = v128.xor(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(i8(bytes - 1)));
  for (let at = start; at < start + size; at += 16) v128.store(at, i8x16.swizzle(v128.load(at), lanes));
}

function addUp<T>(start: usize, size: usize, stride: usize): void {
  const step = stride * sizeof<T>();
  for (let first = start; first < start + step; first += sizeof<T>()) {
    let sum: u64 = 0;
    for (let at = first; at < start + size; at += step) {
      sum += u64(load<T>(at));
      store<T>(at, <T>sum);
    }
  }
}

function addUpBytes(start: usize, size: usize, stride: usize): void {
  const zero = i8x16.splat(0);
  let carry = zero;
  let at = start;
  for (; stride === 1 && at + 16 <= start + size; at += 16) {
    let sums = v128.load(at);
    sums = i8x16.add(sums, i64x2.shl(sums, 8));
    sums = i8x16.add(sums, i64x2.shl(sums, 16));
    sums = i8x16.add(sums, i64x2.shl(sums, 32));
    sums = i8x16.add(sums, i8x16.swizzle(sums, i8x16(-1, -1, -1, -1, -1, -1, -1, -1, 7, 7, 7, 7, 7, 7, 7, 7)));
    v128.store(at, i8x16.add(sums, carry));
    carry = i8x16.add(carry, i8x16.swizzle(sums, i8x16.splat(15)));
  }
  if (at > start) at--;
  addUp<u8>(at, start + size - at, stride);
}

export function undoDifferences(start: usize, rows: usize, rowSize: usize, stride: usize, bytes: u32): void {
  for (let row = start; row < start + rows * rowSize; row += rowSize) {
    if (bytes === 1) addUpBytes(row, rowSize, stride);
    else if (bytes === 2) addUp<u16>(row, rowSize, stride);
    else if (bytes === 4) addUp<u32>(row, rowSize, stride);
    else addUp<u64>(row, rowSize, stride);
  }
}

/** `spare` has room for one row. */
export function undoFloatPredictor(
  start: usize,
  rows: usize,
  rowSize: usize,
  stride: usize,
  bytes: u32,
  spare: usize,
): void {
  const count = rowSize / bytes;
  for (let row = start; row < start + rows * rowSize; row += rowSize) {
    memory.copy(spare, row, rowSize);
    addUpBytes(spare, rowSize, stride);
    let i: usize = 0;
    for (; bytes === 4 && i + 8 <= count; i += 8) {
      const at = spare + i;
      const low = v128.or(v128.load8x8_u(at + 3 * count), i16x8.shl(v128.load8x8_u(at + 2 * count), 8));
      const high = v128.or(v128.load8x8_u(at + count), i16x8.shl(v128.load8x8_u(at), 8));
      v128.store(row + 4 * i, v128.shuffle<u16>(low, high, 0, 8, 1, 9, 2, 10, 3, 11));
      v128.store(row + 4 * i, v128.shuffle<u16>(low, high, 4, 12, 5, 13, 6, 14, 7, 15), 16);
    }
    for (let plane: usize = 0; plane < bytes; plane++) {
      const to = row + bytes - 1 - plane;
      for (let j = i; j < count; j++) store<u8>(to + j * bytes, load<u8>(spare + plane * count + j));
    }
  }
}

/** The byte at `shift` bits in each of the 16 words in `a`, `b`, `c` and `d`. */
function planeOf(a: v128, b: v128, c: v128, d: v128, shift: i32): v128 {
  const mask = i32x4.splat(0xff);
  const first = i16x8.narrow_i32x4_u(v128.and(i32x4.shr_u(a, shift), mask), v128.and(i32x4.shr_u(b, shift), mask));
  const second = i16x8.narrow_i32x4_u(v128.and(i32x4.shr_u(c, shift), mask), v128.and(i32x4.shr_u(d, shift), mask));
  return i8x16.narrow_i16x8_u(first, second);
}

/** Applies the predictor for floats in place, to rows of a multiple of 16 values. `spare` has room for a row and 16. */
export function predictFloats(start: usize, rows: usize, rowSize: usize, bytes: u32, spare: usize): void {
  const count = rowSize / bytes;
  const planes = spare + 16;
  store<u8>(planes - 1, 0);
  for (let row = start; row < start + rows * rowSize; row += rowSize) {
    if (bytes === 4) {
      for (let i: usize = 0; i < count; i += 16) {
        const a = v128.load(row + 4 * i);
        const b = v128.load(row + 4 * i, 16);
        const c = v128.load(row + 4 * i, 32);
        const d = v128.load(row + 4 * i, 48);
        v128.store(planes + i, inline.always(planeOf(a, b, c, d, 24)));
        v128.store(planes + i + count, inline.always(planeOf(a, b, c, d, 16)));
        v128.store(planes + i + 2 * count, inline.always(planeOf(a, b, c, d, 8)));
        v128.store(planes + i + 3 * count, inline.always(planeOf(a, b, c, d, 0)));
      }
    } else {
      for (let plane: usize = 0; plane < 8; plane++) {
        for (let i: usize = 0; i < count; i++) store<u8>(planes + plane * count + i, load<u8>(row + 8 * i + 7 - plane));
      }
    }
    for (let i: usize = 0; i < rowSize; i += 16) {
      v128.store(row + i, i8x16.sub(v128.load(planes + i), v128.load(planes + i - 1)));
    }
  }
}
