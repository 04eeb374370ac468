import { constants, deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../../test/support/damage.js";
import { Random, seeds } from "../../../test/support/random.js";
import { createCodec } from "./codec.js";

const ROOM = 300_000;
const { run, at, bytes } = createCodec({ source: ROOM, target: 2 * ROOM });

function apply(name, input, capacity) {
  bytes.set(input, at.source);
  const size = run[name](at.source, input.length, at.target, capacity);
  return size < 0 ? undefined : Buffer.from(bytes.subarray(at.target, at.target + size));
}

/** Noise, runs, near and far repeats, and bytes so unevenly common that some get very long codes. */
function mixture(random, size) {
  const data = Buffer.alloc(size);
  for (let i = 0; i < size; ) {
    const back = random.pick(1, random.int(2, 20), random.int(1, 32768));
    const next = random.pick(
      () => random.int(0, 255),
      () => -Math.log2(random.next()),
      () => data[i - back] ?? 255,
    );
    for (const end = Math.min(size, i + random.int(1, random.pick(9, 600, size))); i < end; i++) data[i] = next();
  }
  return data;
}

test("inflates whatever zlib deflates", () => {
  for (const seed of seeds(150)) {
    const random = new Random(seed);
    const data = mixture(random, random.int(0, random.pick(20, 3000, 200_000)));
    const strategy = constants[random.pick("Z_DEFAULT_STRATEGY", "Z_FIXED", "Z_HUFFMAN_ONLY", "Z_RLE")];
    const packed = deflateSync(data, { strategy, level: random.int(0, 9), memLevel: random.int(1, 9) });
    expect(apply("inflate", packed, data.length)?.equals(data), `seed ${seed}`).toBe(true);
    if (data.length > 0) expect(apply("inflate", packed, data.length - 1), `seed ${seed}`).toBeUndefined();
  }
});

test("zlib inflates whatever it deflates, which stays within its stated size", () => {
  for (const seed of seeds(100)) {
    const random = new Random(seed);
    const data = mixture(random, 16 * random.int(1, random.pick(3, 200, 16384)));
    const packed = apply("deflate", data);
    expect(inflateSync(packed).equals(data), `seed ${seed}`).toBe(true);
    expect(packed.length).toBeLessThanOrEqual(2 * data.length + 256);
  }
});

test("a damaged stream is refused, or gives the same bytes", () => {
  const data = mixture(new Random(3), 4000);
  const property = fc.property(
    damaged(deflateSync(data)),
    (packed) => apply("inflate", packed, data.length)?.equals(data) ?? true,
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

const lzw = (...codes) => {
  const bits = codes.map((code) => code.toString(2).padStart(9, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
};

test("expands LZW, with a code that is used as it is defined", () => {
  expect([...apply("expandLzw", lzw(256, 7, 258, 8, 8, 258, 6, 6, 257), 99)]).toEqual([7, 7, 7, 8, 8, 7, 7, 6, 6]);
  expect(apply("expandLzw", lzw(256, 7, 260, 257), 99)).toBeUndefined();
});

test("LZW never writes past its room, whatever it is given", () => {
  const codes = fc.array(fc.integer({ min: 250, max: 275 }), { minLength: 1, maxLength: 200 });
  const staysInside = (list) => {
    bytes.fill(0xaa, at.target, at.target + 2000);
    apply("expandLzw", lzw(256, 1, ...list), 50);
    return bytes.subarray(at.target + 50 + 16, at.target + 2000).every((byte) => byte === 0xaa);
  };
  fc.assert(fc.property(codes, staysInside), { seed: 1, numRuns: 500 });
});
