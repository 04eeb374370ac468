import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { Random } from "../../test/support/random.js";
import { Tiling } from "../grid/tiling.js";
import { budgetOf, leastBytes, pageBytesOf } from "./budget.js";
import { LargeStore } from "./large-store.js";
import { CachedPages, newPageCache } from "./page-cache.js";
import { Room } from "./room.js";
import { MIB } from "./shared.js";

afterEach(() => vi.unstubAllEnvs());

const TILES = 1500;
/** It has memory for 768 tiles. */
const tightStore = () => new LargeStore(new Tiling(32, 32 * TILES), new Room(1));

test("a store that spills holds what a map would, for tiles of every fullness", () => {
  const [store, map, random] = [tightStore(), new Map(), new Random(1)];
  const below = (count) => Math.floor(count * random.next());
  for (let turn = 0; turn < 6000; turn++) {
    const tile = below(TILES);
    if (turn % 20 === 0) {
      store.delete(tile);
      map.delete(tile);
      continue;
    }
    if (!map.has(tile)) map.set(tile, new Float64Array(1024).fill(Infinity));
    const values = store.edit(tile);
    for (let count = below(2 ** below(12)); count > 0; count--) {
      const at = below(1024);
      values[at] = map.get(tile)[at] = count % 7 ? random.next() : -0;
    }
  }
  const bytesOf = (values) => Buffer.from(values.slice().buffer);
  expect([store.size, new Set(store.keys())]).toEqual([map.size, new Set(map.keys())]);
  expect([...map].filter(([tile, values]) => !bytesOf(store.get(tile)).equals(bytesOf(values)))).toEqual([]);
});

test("an array lasts while 16 other tiles are asked for", () => {
  const store = tightStore();
  for (let tile = 0; tile < TILES; tile++) store.edit(tile).fill(tile);
  for (let tile = 0; tile < TILES; tile += 7) {
    const values = tile % 2 ? store.edit(tile) : store.get(tile);
    for (let other = 1; other <= 16; other++) store[other % 2 ? "edit" : "get"]((tile + 83 * other) % TILES);
    expect(values[1023]).toBe(tile);
  }
});

test("a road takes a sliver of disk, and nothing is left in the folder", () => {
  const folder = mkdtempSync(join(tmpdir(), "leastcost-"));
  vi.stubEnv("TMPDIR", folder);
  const store = tightStore();
  for (let tile = 0; tile < TILES; tile++) store.edit(tile).fill(1, 0, 32);
  const [, units] = store.share().memory.index.file;
  expect([units, readdirSync(folder)]).toEqual([2 * (TILES - 512), []]);
  rmSync(folder, { recursive: true });
});

test("a grid one cell high takes little memory, though there is plenty", () => {
  const [count, before] = [20_000, process.memoryUsage().arrayBuffers];
  const store = new LargeStore(new Tiling(32 * count, 1), new Room(2 ** 32));
  for (let tile = 0; tile < count; tile++) store.edit(tile).fill(tile, 0, 32);
  expect([...store.keys()].filter((tile) => store.get(tile)[31] === tile)).toHaveLength(count);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(110 * MIB);
});

test("a folder that cannot be written is named, with the mend", () => {
  vi.stubEnv("TMPDIR", join(tmpdir(), "no-such-folder"));
  const store = tightStore();
  expect(() => {
    for (let tile = 0; tile < TILES; tile++) store.edit(tile);
  }).toThrow(/no-such-folder, since there is no such folder: set TMPDIR/);
});

test("a store leaves half of the room to the next, and gives its own back", () => {
  const room = new Room(8 * 4 * MIB);
  const slotsOf = (store) => store.prepare(2) && store.share().memory.chunks.length;
  const stores = [0, 1, 2].map(() => new LargeStore(new Tiling(9999, 9999), room));
  expect([slotsOf(stores[0]), slotsOf(stores[1])]).toEqual([4, 2]);
  stores[0].release();
  expect(slotsOf(stores[2])).toBe(3);
});

test.each([220, 350, 2000, 64_000])("the parts of %i MiB stay within it, on any number of threads", (mib) => {
  const [limit, resident] = [mib * MIB, 60 * MIB];
  expect(limit).toBeGreaterThan(leastBytes(resident));
  const { helpers, planeBytes, keptBytes, tileBytes } = budgetOf(limit, resident, 10 * MIB, 16);
  const threads = helpers * 38 * MIB + (1 + helpers) * (planeBytes + keptBytes);
  expect(resident + pageBytesOf(limit) + threads + tileBytes).toBeLessThan(limit);
  expect([tileBytes > 16 * MIB, helpers]).toEqual([true, { 220: 0, 350: 1, 2000: 14 }[mib] ?? 15]);
});

test("pages are shared by image, give way to newer ones, and come back from disk if they were dear", () => {
  const cache = newPageCache(16 * 2 ** 16);
  const image = { type: "Int16", offsets: [8], sample: 0, fill: 0 };
  const [mine, yours, others] = ["a.tif", "a.tif", "b.tif"].map((name) => new CachedPages(cache, { name }, image));
  const put = (page, isDear) => mine.put(page, 9, (samples) => samples.fill(page), isDear);
  put(1, false);
  put(2, true);
  expect([yours.find(1)[8], yours.wasSteady(), others.find(1)]).toEqual([1, true, undefined]);
  for (let page = 3; page < 20; page++) put(page, false);
  expect([yours.wasSteady(), yours.find(1), yours.find(2)[8], yours.wasSteady()]).toEqual([false, undefined, 2, true]);
});

test("the pages down a column of an image all stay, whatever its width", () => {
  const image = { type: "Byte", offsets: [8], sample: 0, fill: 0 };
  for (const across of [15, 16, 17, 32, 496]) {
    const pages = new CachedPages(newPageCache(256 * 2 ** 16), { name: "a.tif" }, image);
    const column = Array.from({ length: 100 }, (_, row) => row * across);
    for (const page of column) pages.put(page, 1, () => {}, false);
    expect(column.filter((page) => !pages.find(page))).toEqual([]);
  }
});
