// A Huffman code, laid out for decoding. The next bits of the stream index a table whose entries hold
//
//     value (16 bits) | LITERAL | SPECIAL | count of extra bits (6 bits) | bits to drop, extra ones too (8 bits)
//
// Codes that are too long for the table are rare by design, and are looked up bit by bit.
import { SCRATCH } from "../scratch";
import { END_OF_BLOCK, reversed, SYMBOLS } from "./zlib";

export const LITERAL: u32 = 0x8000;
/** The end of the block if the entry has a length; otherwise a code that the table does not hold. */
export const SPECIAL: u32 = 0x4000;
const TABLE_BITS: u32 = 11;
export const TABLE_MASK: u32 = (1 << TABLE_BITS) - 1;

export enum Alphabet {
  Lengths,
  Distances,
  Header,
}

// After the table come the count of codes of each length, and every entry in the order of the codes.
const COUNTS: usize = 4 << TABLE_BITS;
const SORTED: usize = COUNTS + 4 * 16;
export const CODE_SIZE: i32 = i32(SORTED) + 4 * 288;
const NEXT = SCRATCH + memory.data(4 * 16, 4);

function entryOf(alphabet: Alphabet, symbol: u32, length: u32): u32 {
  if (alphabet === Alphabet.Distances) {
    if (symbol >= 30) return SPECIAL;
    const extra = symbol < 4 ? 0 : (symbol >> 1) - 1;
    const base = symbol < 4 ? symbol + 1 : ((2 | (symbol & 1)) << extra) + 1;
    return (base << 16) | (extra << 8) | (length + extra);
  }
  if (symbol < END_OF_BLOCK) return (symbol << 16) | LITERAL | length;
  if (symbol === END_OF_BLOCK) return SPECIAL | length;
  if (symbol >= SYMBOLS) return SPECIAL;
  const step = symbol - 257;
  const extra = step < 8 || step === 28 ? 0 : (step >> 2) - 1;
  const base = step === 28 ? 258 : step < 8 ? step + 3 : ((4 | (step & 3)) << extra) + 3;
  return (base << 16) | (extra << 8) | (length + extra);
}

/** Lays out the code that gives `symbols` symbols these `lengths`. False if there is no such code. */
export function buildCode(code: usize, alphabet: Alphabet, lengths: usize, symbols: u32): bool {
  memory.fill(code + COUNTS, 0, 4 * 16);
  for (let symbol: u32 = 0; symbol < symbols; symbol++) {
    const at = code + 4 * usize(load<u8>(lengths + symbol));
    store<u32>(at, load<u32>(at, COUNTS) + 1, COUNTS);
  }
  let free = 1;
  let placed = 0;
  for (let length = 1; length < 16; length++) {
    const count = load<i32>(code + 4 * length, COUNTS);
    store<i32>(NEXT + 4 * length, placed);
    placed += count;
    free = 2 * free - count;
    if (free < 0) return false;
  }
  for (let symbol: u32 = 0; symbol < symbols; symbol++) {
    const length = u32(load<u8>(lengths + symbol));
    if (length === 0) continue;
    const place = load<u32>(NEXT + 4 * length);
    store<u32>(NEXT + 4 * length, place + 1);
    store<u32>(code + 4 * place, entryOf(alphabet, symbol, length), SORTED);
  }
  // A table for codes of one more bit is two copies of the last one, with the new codes written in.
  store<u32>(code, SPECIAL);
  let word: u32 = 0;
  let sorted = code + SORTED;
  const tableBits: u32 = alphabet === Alphabet.Header ? 7 : TABLE_BITS;
  for (let length: u32 = 1; length <= tableBits; length++, word <<= 1) {
    memory.copy(code + (2 << length), code, 2 << length);
    for (let count = load<u32>(code + 4 * length, COUNTS); count > 0; count--, word++, sorted += 4) {
      store<u32>(code + 4 * reversed(word, length), load<u32>(sorted));
    }
  }
  return true;
}

/** The entry for the code at the start of `bits`, however long, or a bare SPECIAL if there is none. */
export function searchCode(code: usize, bits: u64): u32 {
  let past: u32 = 0;
  let place: u32 = 0;
  for (let length = 1; length < 16; length++) {
    const count = load<u32>(code + 4 * length, COUNTS);
    past = 2 * past + (u32(bits >> (length - 1)) & 1);
    if (past < count) return load<u32>(code + 4 * (place + past), SORTED);
    past -= count;
    place += count;
  }
  return SPECIAL;
}
