// A Deflate writer for predicted floats. Their high bytes come in runs and their low bytes are noise, so a search for
// matches finds little: it takes 16 bytes at a time, as more of a run or as literals, under one Huffman code.
import { SCRATCH } from "../scratch";
import { adler32, END_OF_BLOCK, HEADER_ORDER, reversed, SYMBOLS } from "./zlib";

/** Four codes and seven waiting bits fit in 64. */
const MAX_LENGTH: u32 = 14;
const MAX_RUN: usize = 256;
/** The symbols, then the inner nodes of their tree. */
const WEIGHTS = SCRATCH + memory.data(4 * 2 * SYMBOLS, 4);
const PARENTS = SCRATCH + memory.data(4 * 2 * SYMBOLS, 4);
const ORDER = SCRATCH + memory.data(4 * SYMBOLS, 4);
const LENGTHS = SCRATCH + memory.data(2 * SYMBOLS);
/** Each symbol's code, and its length. */
const CODES = SCRATCH + memory.data(8 * SYMBOLS, 8);

let output: usize = 0;
let waiting: u64 = 0;
let waitingBits: u64 = 0;

function put(bits: u64, count: u64): void {
  waiting |= bits << waitingBits;
  waitingBits += count;
  store<u64>(output, waiting);
  output += usize(waitingBits >> 3);
  waiting >>= waitingBits & 56;
  waitingBits &= 7;
}

function weightOf(node: u32): u32 {
  return load<u32>(WEIGHTS + 4 * node);
}

function addWeight(node: u32, weight: u32): void {
  store<u32>(WEIGHTS + 4 * node, weightOf(node) + weight);
}

function codeOf(symbol: u32): u64 {
  return u64(load<u32>(CODES + 8 * symbol));
}

function lengthOf(symbol: u32): u64 {
  return u64(load<u8>(LENGTHS + symbol));
}

/** How many bytes from `at`, in sixteens, repeat the byte before. */
function runAt(at: usize, end: usize): usize {
  let run: usize = 0;
  while (run < MAX_RUN && at + run < end && !v128.any_true(v128.xor(v128.load(at + run), v128.load(at + run - 1))))
    run += 16;
  return run;
}

function extraBitsOf(run: usize): u32 {
  return 29 - clz<u32>(u32(run - 3));
}

function symbolOf(run: usize): u32 {
  return 257 + 4 * extraBitsOf(run) + (u32(run - 3) >> extraBitsOf(run));
}

/** Weighs the symbols by a sample of two bytes in 16. Each weighs at least 1, so that all have a code. */
function weigh(start: usize, end: usize): void {
  for (let symbol: u32 = 0; symbol < SYMBOLS; symbol++) store<u32>(WEIGHTS + 4 * symbol, 1);
  let lane: usize = 0;
  for (let at = start + 16; at < end; ) {
    const run = inline.always(runAt(at, end));
    if (run) addWeight(symbolOf(run), 1);
    else {
      lane = (lane + 3) & 7;
      addWeight(load<u8>(at + lane), 8);
      addWeight(load<u8>(at + lane, 8), 8);
    }
    at += run ? run : 16;
  }
}

/** Sets the lengths of Huffman's code, and returns the longest. */
function growTree(): u32 {
  for (let symbol: u32 = 0; symbol < SYMBOLS; symbol++) {
    let at = ORDER + 4 * symbol;
    for (; at > ORDER && weightOf(load<u32>(at - 4)) > weightOf(symbol); at -= 4) store<u32>(at, load<u32>(at - 4));
    store<u32>(at, symbol);
  }
  // Leaves and inner nodes both come in order of weight, so the lightest is at the head of one of the two.
  const root: u32 = 2 * SYMBOLS - 2;
  let leaf: u32 = 0;
  let inner = SYMBOLS;
  for (let node = SYMBOLS; node <= root; node++) {
    store<u32>(WEIGHTS + 4 * node, 0);
    for (let side = 0; side < 2; side++) {
      const isLeaf = leaf < SYMBOLS && (inner === node || weightOf(load<u32>(ORDER + 4 * leaf)) <= weightOf(inner));
      const child = isLeaf ? load<u32>(ORDER + 4 * leaf++) : inner++;
      addWeight(node, weightOf(child));
      store<u32>(PARENTS + 4 * child, node);
    }
  }
  let longest: u32 = 0;
  store<u8>(LENGTHS + root, 0);
  for (let node = i32(root) - 1; node >= 0; node--) {
    const length = u32(lengthOf(load<u32>(PARENTS + 4 * node))) + 1;
    store<u8>(LENGTHS + node, length);
    longest = max(longest, length);
  }
  return longest;
}

function chooseCodes(): void {
  // Extra weight on every symbol flattens the tree.
  for (let extra: u32 = 16; growTree() > MAX_LENGTH; extra *= 2) {
    for (let symbol: u32 = 0; symbol < SYMBOLS; symbol++) addWeight(symbol, extra);
  }
  let word: u32 = 0;
  for (let length: u32 = 1; length <= MAX_LENGTH; length++, word <<= 1) {
    for (let symbol: u32 = 0; symbol < SYMBOLS; symbol++) {
      if (u32(lengthOf(symbol)) !== length) continue;
      store<u32>(CODES + 8 * symbol, reversed(word++, length));
      store<u32>(CODES + 8 * symbol, length, 4);
    }
  }
}

/** One last block, with two distance codes of one bit, and every code length written in 4 bits. */
function putHeader(): void {
  put(0x0178, 16);
  put(0b101, 3);
  put(SYMBOLS - 257, 5);
  put(2 - 1, 5);
  put(19 - 4, 4);
  for (let i = 0; i < 19; i++) put(load<u8>(HEADER_ORDER + i) < 16 ? 4 : 0, 3);
  for (let symbol: u32 = 0; symbol < SYMBOLS + 2; symbol++)
    put(reversed(symbol < SYMBOLS ? u32(lengthOf(symbol)) : 1, 4), 4);
}

/** Writes sixteens of literals up to the next run, and returns where that starts. */
function putLiterals(start: usize, end: usize): usize {
  let out = output;
  let bits = waiting;
  let count = waitingBits;
  let at = start;
  const codes = CODES;
  do {
    for (const stop = at + 16; at < stop; at += 4) {
      const a = codes + 8 * u32(load<u8>(at));
      const b = codes + 8 * u32(load<u8>(at, 1));
      const c = codes + 8 * u32(load<u8>(at, 2));
      const d = codes + 8 * u32(load<u8>(at, 3));
      const half = load<u32>(a, 4) + load<u32>(b, 4);
      const first = load<u32>(a) | (load<u32>(b) << load<u32>(a, 4));
      const second = load<u32>(c) | (load<u32>(d) << load<u32>(c, 4));
      bits |= (u64(first) | (u64(second) << u64(half))) << count;
      count += u64(half + load<u32>(c, 4) + load<u32>(d, 4));
      store<u64>(out, bits);
      out += usize(count >> 3);
      bits >>= count & 56;
      count &= 7;
    }
  } while (at < end && v128.any_true(v128.xor(v128.load(at), v128.load(at - 1))));
  output = out;
  waiting = bits;
  waitingBits = count;
  return at;
}

/** Writes `size` bytes, a multiple of 16, as a zlib stream of at most 2 x `size` + 256 bytes. Returns its size. */
export function deflate(source: usize, size: usize, target: usize): usize {
  const end = source + size;
  weigh(source, end);
  chooseCodes();
  output = target;
  waiting = waitingBits = 0;
  putHeader();
  for (let at = putLiterals(source, end); at < end; ) {
    const run = runAt(at, end);
    if (run) {
      put(codeOf(symbolOf(run)), lengthOf(symbolOf(run)));
      // The 0 bit after the extra ones is the code for a distance of 1.
      put((run - 3) & ((1 << extraBitsOf(run)) - 1), extraBitsOf(run) + 1);
    }
    at = run ? at + run : putLiterals(at, end);
  }
  put(codeOf(END_OF_BLOCK), lengthOf(END_OF_BLOCK));
  put(0, (8 - waitingBits) & 7);
  put(bswap<u32>(adler32(source, size)), 32);
  return output - target;
}
