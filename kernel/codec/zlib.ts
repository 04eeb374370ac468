// What reading and writing Deflate (RFC 1951) in a zlib wrapper (RFC 1950) have in common.

export const END_OF_BLOCK: u32 = 256;
export const SYMBOLS: u32 = 286;
/** The order in which a block's header lists the lengths of the code for code lengths. */
export const HEADER_ORDER = memory.data<u8>([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);

/** The `length` low bits of `code`, last first. */
export function reversed(code: u32, length: u32): u32 {
  let bits = ((code & 0x5555) << 1) | ((code >> 1) & 0x5555);
  bits = ((bits & 0x3333) << 2) | ((bits >> 2) & 0x3333);
  bits = ((bits & 0x0f0f) << 4) | ((bits >> 4) & 0x0f0f);
  return (((bits & 0xff) << 8) | (bits >> 8)) >> (16 - length);
}

function sumOfLanes(lanes: v128): u64 {
  return (
    u64(u32(i32x4.extract_lane(lanes, 0))) +
    u64(u32(i32x4.extract_lane(lanes, 1))) +
    u64(u32(i32x4.extract_lane(lanes, 2))) +
    u64(u32(i32x4.extract_lane(lanes, 3)))
  );
}

export function adler32(start: usize, length: usize): u32 {
  const MODULUS: u64 = 65521;
  const end = start + length;
  let at = start;
  let low: u64 = 1;
  let high: u64 = 0;
  while (end - at >= 16) {
    // 128 rounds cannot overflow the signed 16-bit sum for each position.
    const rounds = min<usize>((end - at) >> 4, 128);
    let sums = i32x4.splat(0);
    let earlier = sums;
    let left = sums;
    let right = sums;
    for (const stop = at + rounds * 16; at < stop; at += 16) {
      const bytes = v128.load(at);
      earlier = i32x4.add(earlier, sums);
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes)));
      left = i16x8.add(left, i16x8.extend_low_i8x16_u(bytes));
      right = i16x8.add(right, i16x8.extend_high_i8x16_u(bytes));
    }
    const weighted = i32x4.add(
      i32x4.dot_i16x8_s(left, i16x8(16, 15, 14, 13, 12, 11, 10, 9)),
      i32x4.dot_i16x8_s(right, i16x8(8, 7, 6, 5, 4, 3, 2, 1)),
    );
    high = (high + 16 * (low * u64(rounds) + sumOfLanes(earlier)) + sumOfLanes(weighted)) % MODULUS;
    low = (low + sumOfLanes(sums)) % MODULUS;
  }
  for (; at < end; at++) {
    low += load<u8>(at);
    high += low;
  }
  return u32(((high % MODULUS) << 16) | (low % MODULUS));
}
