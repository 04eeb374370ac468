import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { TileStore } from "../../dist/runtime/tile-store.js";
import { Random } from "../../test/support/random.js";
import { hashOf, Rig } from "../../test/support/rig.js";

afterEach(() => vi.unstubAllEnvs());

/** About twice what a full memory keeps. */
const TILES = 1500;

function storeOn(options = { isFull: true }) {
  const rig = new Rig(options);
  const store = new TileStore(rig.runtime);
  onTestFinished(() => store.release());
  return { rig, store };
}

function fill(store) {
  for (let tile = 0; tile < TILES; tile++) store.edit(tile).fill(tile);
}

test.each([
  { isFull: false, isOneJob: false },
  { isFull: true, isOneJob: false },
  { isFull: true, isOneJob: true },
])("a store holds what a map would: %j", (options) => {
  const [{ rig, store }, map, random] = [storeOn(options), new Map(), new Random(1)];
  const { f64 } = rig.runtime;
  const asJobWould = (tile) => {
    if (!store.has(tile)) return store.add(tile);
    const start = store.addressToWrite(tile) / 8;
    return f64.subarray(start, start + 1024);
  };
  for (let turn = 1; turn <= 9000; turn++) {
    const [tile, cell] = [random.int(0, TILES - 1), random.int(0, 1023)];
    const deed = random.pick("edit", "edit", "job", "job", "read", "read", "fetch", "delete");
    if (turn % 4000 === 0) store.handOver();
    if (deed === "read") expect(store.at(tile, cell)).toBe(map.get(tile)?.[cell] ?? Infinity);
    else if (deed === "fetch") expect(store.addressOf(tile) > 0).toBe(map.has(tile));
    else if (deed === "delete") for (const each of [store, map]) each.delete(tile);
    else {
      if (!map.has(tile)) map.set(tile, new Float64Array(1024).fill(Infinity));
      const values = deed === "edit" ? store.edit(tile) : asJobWould(tile);
      for (let at = cell; at < 1024; at += random.int(1, 99))
        values[at] = map.get(tile)[at] = at % 7 ? random.next() : -0;
    }
  }
  expect([store.size, new Set(store.keys())]).toEqual([map.size, new Set(map.keys())]);
  expect([...map.keys()].filter((tile) => hashOf(store.get(tile)) !== hashOf(map.get(tile)))).toEqual([]);
  expect(rig.written > 0).toBe(options.isFull);
});

test("an array lasts while 16 other tiles are asked for", () => {
  const { store } = storeOn();
  fill(store);
  for (let tile = 0; tile < TILES; tile += 7) {
    const values = tile % 2 ? store.edit(tile) : store.get(tile);
    for (let other = 1; other <= 16; other++) store[other % 2 ? "edit" : "get"]((tile + 83 * other) % TILES);
    expect(values[1023]).toBe(tile);
  }
});

test("a tile that is only read is not written again", () => {
  const { rig, store } = storeOn();
  fill(store);
  for (const _ of [1, 2, 3]) for (let tile = 0; tile < TILES; tile++) store.get(tile);
  expect(rig.written).toBe(TILES * 8 * 1024);
});

test("nothing is to be seen in the folder, and a store gives back its memory and its file", () => {
  const folder = mkdtempSync(join(tmpdir(), "leastcost-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.stubEnv("TMPDIR", folder);
  const { rig, store } = storeOn();
  fill(store);
  expect([rig.openFiles.size, readdirSync(folder)]).toEqual([1, []]);
  store.release();
  expect([rig.openFiles.size, rig.runtime.memory.totals.bytes, store.size, readdirSync(folder)]).toEqual([0, 0, 0, []]);
});

test("a folder that cannot be written is named with the mend, and no tile is lost by it", () => {
  const { store } = storeOn();
  vi.stubEnv("TMPDIR", join(tmpdir(), "no-such-folder"));
  expect(() => fill(store)).toThrow(/no-such-folder, since there is no such folder: set TMPDIR/);
  vi.unstubAllEnvs();
  const { size } = store;
  for (let tile = size; tile < TILES; tile++) store.edit(tile).fill(tile);
  expect([size > 700, [...store.keys()].filter((tile) => store.at(tile, 9) === tile).length]).toEqual([true, TILES]);
});

test("thin tiles leave their slots as lists, and come back whole", () => {
  const { rig, store } = storeOn({ isOneJob: true });
  const lay = (tile) => {
    store.add(tile)[tile % 1024] = tile;
    store.finite++;
  };
  for (let tile = 0; tile < 5000; tile++) lay(tile);
  const { bytes } = rig.runtime.memory.totals;
  for (let tile = 5000; tile < 10_000; tile++) lay(tile);
  expect(rig.runtime.memory.totals.bytes).toBe(bytes);
  store.edit(7).fill(1);
  const finiteOf = (tile) => [...store.get(tile).entries()].filter(([, value]) => value < Infinity);
  for (let tile = 8; tile < 10_000; tile += tile % 2 ? 3 : 1) expect(finiteOf(tile)).toEqual([[tile % 1024, tile]]);
  expect(finiteOf(7)).toHaveLength(1024);
});
