import { constants, deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../../test/support/damage.js";
import { Random, seeds } from "../../../test/support/random.js";
import { TILE } from "../../grid/tile-layout.js";
import { RECORD_BYTES } from "../../runtime/threads.js";
import { codecWithOwnMemory, layOut, OWN_START } from "./codec.js";
import * as job from "./job-layout.js";

const { BLOCK } = job;
const BLOCK_BYTES = 4 * BLOCK * BLOCK;
const ROOM = 300_000;
const at = layOut({ record: RECORD_BYTES, spare: 2048, source: ROOM, target: 2 * ROOM, tiles: 2 * ROOM }, OWN_START);
const { run, bytes } = codecWithOwnMemory(at.end);
const record = new Float64Array(bytes.buffer, at.record, RECORD_BYTES / 8);
const copyOf = (start, size) => Buffer.from(bytes.subarray(start, start + size));
const describeJob = (fields) =>
  Object.assign(record.fill(0), { [job.SOURCE]: at.source, [job.TARGET]: at.target, [job.SPARE]: at.spare }, fields);

function inflate(input, capacity) {
  bytes.set(input, at.source);
  const size = run.inflate(at.source, input.length, at.target, capacity);
  return size < 0 ? undefined : copyOf(at.target, size);
}

/** Decodes one row of `size` bytes. */
function expandLzw(input, size) {
  bytes.set(input, at.source);
  describeJob({ [job.METHOD]: job.LZW, [job.SIZES]: input.length, [job.ROW_SIZE]: size });
  for (const field of [job.ROWS, job.BLOCK_ROWS, job.SAMPLES, job.SAMPLE_BYTES]) record[field] = 1;
  record.fill(Number.NaN, job.GAPS, job.GAPS + 4);
  run.decode(at.record);
  return record[job.DAMAGED] < 0 ? copyOf(at.target, size) : undefined;
}

/** Encodes the block of floats that the predictor turns into `data`, as far as those are finite. */
function deflate(data) {
  const tiles = new Float64Array(bytes.buffer, at.tiles, BLOCK * BLOCK);
  const [planes, float] = [new Uint8Array(4 * BLOCK), new DataView(new ArrayBuffer(4))];
  for (let row = 0; row < BLOCK; row++) {
    for (let i = 0; i < planes.length; i++) planes[i] = (i && planes[i - 1]) + data[row * planes.length + i];
    for (let col = 0; col < BLOCK; col++) {
      for (let plane = 0; plane < 4; plane++) float.setUint8(plane, planes[plane * BLOCK + col]);
      const corner = (row - (row % TILE)) * BLOCK + (col - (col % TILE)) * TILE;
      tiles[corner + (row % TILE) * TILE + (col % TILE)] = float.getFloat32(0);
    }
  }
  describeJob({ [job.SAMPLE_BYTES]: 4 });
  for (let tile = 0; tile < (BLOCK / TILE) ** 2; tile++) record[job.TILES_AT + tile] = at.tiles + 8 * TILE ** 2 * tile;
  run.encode(at.record);
  return { predicted: copyOf(at.source, BLOCK_BYTES), packed: copyOf(at.target, record[job.PACKED_SIZE]) };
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
    expect(inflate(packed, data.length)?.equals(data), `seed ${seed}`).toBe(true);
    if (data.length > 0) expect(inflate(packed, data.length - 1), `seed ${seed}`).toBeUndefined();
  }
});

test("zlib inflates whatever it deflates, which stays within its stated size", () => {
  for (const seed of seeds(100)) {
    const random = new Random(seed);
    const data = Buffer.concat([mixture(random, 16 * random.int(1, random.pick(3, 200, 16384)))], BLOCK_BYTES);
    const { predicted, packed } = deflate(data);
    expect(inflateSync(packed).equals(predicted), `seed ${seed}`).toBe(true);
    const alike = data.reduce((count, byte, i) => count + (byte === predicted[i]), 0);
    expect(alike, `seed ${seed}`).toBeGreaterThan(0.95 * BLOCK_BYTES);
    expect(packed.length).toBeLessThanOrEqual(2 * data.length + 256);
  }
});

test("a damaged stream is refused, or gives the same bytes", () => {
  const data = mixture(new Random(3), 4000);
  const property = fc.property(
    damaged(deflateSync(data)),
    (packed) => inflate(packed, data.length)?.equals(data) ?? true,
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

const lzw = (...codes) => {
  const bits = codes.map((code) => code.toString(2).padStart(9, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
};

test("expands LZW, with a code that is used as it is defined", () => {
  expect([...expandLzw(lzw(256, 7, 258, 8, 8, 258, 6, 6, 257), 9)]).toEqual([7, 7, 7, 8, 8, 7, 7, 6, 6]);
  expect(expandLzw(lzw(256, 7, 260, 257), 2)).toBeUndefined();
});

test("LZW never writes past its room, whatever it is given", () => {
  const codes = fc.array(fc.integer({ min: 250, max: 275 }), { minLength: 1, maxLength: 200 });
  const staysInside = (list) => {
    bytes.fill(0xaa, at.target, at.target + 2000);
    expandLzw(lzw(256, 1, ...list), 50);
    return bytes.subarray(at.target + 50 + 16, at.target + 2000).every((byte) => byte === 0xaa);
  };
  fc.assert(fc.property(codes, staysInside), { seed: 1, numRuns: 500 });
});
