// TIFF's LZW. Every string in its dictionary has been written out before, so an entry is just a place and a length.
import { SCRATCH } from "../scratch";

const CLEAR: u32 = 256;
const END: u32 = 257;
const CODES: u32 = 4096;
const ENTRIES = SCRATCH + memory.data(8 * CODES, 8);
const BYTES = SCRATCH + memory.data(256 + 16);
for (let byte: u32 = 0; byte < 256; byte++) {
  store<u8>(BYTES + byte, byte);
  store<u32>(ENTRIES + 8 * byte, BYTES + byte);
  store<u32>(ENTRIES + 8 * byte, 1, 4);
}

/** Returns the size of the result, which stops at `capacity`, or -1 if the data is damaged. */
export function expandLzw(source: usize, size: usize, target: usize, capacity: usize): i32 {
  const end = u64(source + size) << 3;
  const entries = ENTRIES;
  const targetEnd = target + capacity;
  let position = u64(source) << 3;
  let out = target;
  let width: u32 = 9;
  // The newest entry: the last string and the first byte of the next one.
  let newest = END;
  while (out < targetEnd && position + width <= end) {
    const word = load<u32>(usize(position >> 3));
    const code = (bswap<u32>(word) << u32(position & 7)) >> (32 - width);
    position += width;
    if (code - CLEAR < 2) {
      if (code === END) break;
      width = 9;
      newest = END;
      continue;
    }
    if (code > newest) return -1;
    const from = usize(load<u32>(entries + 8 * code));
    const length = min<usize>(load<u32>(entries + 8 * code, 4), targetEnd - out);
    v128.store(out, v128.load(from));
    for (let done: usize = 16; done < length; done += 16) v128.store(out + done, v128.load(from + done));
    if (code === newest) store<u8>(out + length - 1, load<u8>(from + length - 1));
    if (newest < CODES - 1) {
      newest++;
      store<u32>(entries + 8 * newest, out);
      store<u32>(entries + 8 * newest, length + 1, 4);
      if (newest === (1 << width) - 1 && width < 12) width++;
    }
    out += length;
  }
  return i32(out - target);
}
