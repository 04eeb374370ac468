import { SCRATCH } from "../scratch";
import { Alphabet, buildCode, CODE_SIZE, LITERAL, SPECIAL, searchCode, TABLE_MASK } from "./decoding-table";
import { adler32, HEADER_ORDER } from "./zlib";

const LENGTH_CODE = SCRATCH + memory.data(CODE_SIZE, 16);
const DISTANCE_CODE = SCRATCH + memory.data(CODE_SIZE, 16);
/** Room for 288 + 32 code lengths, and for a last repeat that runs over. */
const LENGTHS = SCRATCH + memory.data(512);

/** For each distance under 16: the lanes that repeat so many bytes, and the most whole repeats that fit in 16. */
const CYCLES = SCRATCH + memory.data(16 * 16, 16);
const STRIDES = SCRATCH + memory.data(16);
for (let distance = 1; distance < 16; distance++) {
  for (let lane = 0; lane < 16; lane++) store<u8>(CYCLES + 16 * distance + lane, lane % distance);
  store<u8>(STRIDES + distance, 16 - (16 % distance));
}

/** The place in the input, in bits. */
let position: u64 = 0;
let output: usize = 0;

function peek(): u32 {
  return load<u32>(usize(position >> 3)) >> u32(position & 7);
}

function take(count: u32): u32 {
  const bits = peek() & ((1 << count) - 1);
  position += count;
  return bits;
}

/** Expands a zlib stream. Returns the size of the result, or -1 if it is damaged or larger than `capacity`. */
export function inflate(source: usize, size: usize, target: usize, capacity: usize): i32 {
  const header = u32(bswap<u16>(load<u16>(source)));
  if (header % 31 !== 0 || (header & 0x0f20) !== 0x0800) return -1;
  const sourceEnd = source + size;
  position = u64(source + 2) << 3;
  output = target;
  for (let isLast = false; !isLast; ) {
    isLast = take(1) === 1;
    const kind = take(2);
    if (kind === 0) {
      if (!copyStored(sourceEnd, target + capacity)) return -1;
    } else {
      if (kind === 3 || !(kind === 1 ? useFixedCodes() : readCodes())) return -1;
      if (!expand(sourceEnd, target, target + capacity)) return -1;
    }
  }
  const check = usize((position + 7) >> 3);
  if (check + 4 > sourceEnd || bswap<u32>(load<u32>(check)) !== adler32(target, output - target)) return -1;
  return i32(output - target);
}

function copyStored(sourceEnd: usize, targetEnd: usize): bool {
  const start = usize((position + 7) >> 3) + 4;
  const length = usize(load<u16>(start - 4));
  if ((length ^ load<u16>(start - 2)) !== 0xffff) return false;
  if (start + length > sourceEnd || output + length > targetEnd) return false;
  memory.copy(output, start, length);
  output += length;
  position = u64(start + length) << 3;
  return true;
}

function useCodes(lengths: u32, distances: u32): bool {
  return (
    buildCode(LENGTH_CODE, Alphabet.Lengths, LENGTHS, lengths) &&
    buildCode(DISTANCE_CODE, Alphabet.Distances, LENGTHS + lengths, distances)
  );
}

function useFixedCodes(): bool {
  memory.fill(LENGTHS, 8, 288);
  memory.fill(LENGTHS + 144, 9, 112);
  memory.fill(LENGTHS + 256, 7, 24);
  memory.fill(LENGTHS + 288, 5, 32);
  return useCodes(288, 32);
}

function readCodes(): bool {
  const lengths = take(5) + 257;
  const distances = take(5) + 1;
  const listed = take(4) + 4;
  for (let i: u32 = 0; i < 19; i++) store<u8>(LENGTHS + load<u8>(HEADER_ORDER + i), i < listed ? take(3) : 0);
  if (!buildCode(LENGTH_CODE, Alphabet.Header, LENGTHS, 19)) return false;
  let count: u32 = 0;
  while (count < lengths + distances) {
    const entry = load<u32>(LENGTH_CODE + 4 * (peek() & 127));
    const symbol = entry >> 16;
    if (entry & SPECIAL || (symbol === 16 && count === 0)) return false;
    position += entry & 0xff;
    if (symbol < 16) {
      store<u8>(LENGTHS + count++, symbol);
      continue;
    }
    const length = symbol === 16 ? load<u8>(LENGTHS + count - 1) : 0;
    let repeats = symbol === 16 ? 3 + take(2) : symbol === 17 ? 3 + take(3) : 11 + take(7);
    for (; repeats > 0; repeats--) store<u8>(LENGTHS + count++, length);
  }
  return count === lengths + distances && useCodes(lengths, distances);
}

/** The length or distance that `entry` and the extra bits after its code stand for. */
function amount(entry: u32, bits: u64): usize {
  const extra = (entry >> 8) & 0x3f;
  return (entry >> 16) + ((u32(bits) >> (entry - extra)) & ((1 << extra) - 1));
}

function lookUp(code: usize, bits: u64): u32 {
  return load<u32>(code + ((u32(bits) & TABLE_MASK) << 2));
}

/** Expands one block. Each round starts with 64 good bits: enough for four literals or one match, and the next look-up. */
function expand(sourceEnd: usize, target: usize, targetEnd: usize): bool {
  const lengths = LENGTH_CODE;
  const distances = DISTANCE_CODE;
  let out = output;
  let next = usize(position >> 3) + 7;
  let bits = (load<u64>(next - 7) << 8) >> (8 + (position & 7));
  // Only the low 6 bits count, so that a whole entry can be taken off.
  let held = 56 - u32(position & 7);
  let entry = inline.always(lookUp(lengths, bits));
  while (out <= targetEnd && next <= sourceEnd + 8) {
    bits |= load<u64>(next) << u64(held);
    next += 7 - ((held >> 3) & 7);
    held |= 56;
    if (entry & LITERAL) {
      const stop = out + 4;
      do {
        store<u8>(out++, entry >> 16);
        bits >>= u64(entry);
        held -= entry;
        entry = inline.always(lookUp(lengths, bits));
      } while (entry & LITERAL && out < stop);
      continue;
    }
    if (entry === SPECIAL) entry = searchCode(lengths, bits);
    if (entry & LITERAL) continue;
    if (entry & SPECIAL) {
      position = (u64(next) << 3) - (held & 63) + (entry & 0xff);
      output = out;
      return entry !== SPECIAL;
    }
    const end = out + inline.always(amount(entry, bits));
    bits >>= u64(entry);
    held -= entry;
    entry = inline.always(lookUp(distances, bits));
    if (entry === SPECIAL) entry = searchCode(distances, bits);
    const distance = inline.always(amount(entry, bits));
    if (distance - 1 >= out - target) return false;
    bits >>= u64(entry);
    held -= entry;
    entry = inline.always(lookUp(lengths, bits));
    inline.always(repeat(out, end, distance));
    out = end;
  }
  return false;
}

/** Fills from `start` to `end` with the bytes that lie `distance` before. */
function repeat(start: usize, end: usize, distance: usize): void {
  let out = start;
  if (distance >= 16) {
    do {
      v128.store(out, v128.load(out - distance));
      out += 16;
    } while (out < end);
    return;
  }
  const pattern = i8x16.swizzle(v128.load(out - distance), v128.load(CYCLES + 16 * distance));
  const stride = usize(load<u8>(STRIDES + distance));
  for (; out < end; out += stride) v128.store(out, pattern);
}
