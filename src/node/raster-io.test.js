import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { afterAll, expect, test, vi } from "vitest";
// Worker threads run built files.
import { openRasterFile, writeRasterFile } from "../../dist/node/raster-io.js";
import { packingHelp } from "../../dist/node/raster-threads.js";
import { createSlots, TILE, TilePacker } from "../formats/tiff/packer.js";
import { MemoryLayer, readArea, valueAt } from "../grid/layer.js";

const folder = mkdtempSync(join(tmpdir(), "leastcost-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SIDE = 2000;
const values = Float32Array.from({ length: SIDE * SIDE }, (_, i) => Math.sqrt(i));
const layer = new MemoryLayer({ values, width: SIDE, height: SIDE });

async function save(name, threads) {
  const descriptor = openSync(join(folder, name), "w");
  await writeRasterFile(descriptor, "tif", layer, layer, { threads });
  closeSync(descriptor);
  return readFileSync(join(folder, name));
}

const READY = 2;

/** Waits until other threads have decoded so many of the 64 tiles. */
const decoded = (raster, tiles) =>
  vi.waitUntil(
    () =>
      raster.cells
        .share()
        .states.subarray(0, 64)
        .filter((state) => state === READY).length >= tiles,
    20_000,
  );

test("any number of threads writes the same bytes and reads the same cells", async () => {
  const alone = await save("a.tif", 1);
  for (const threads of [1, 2, 3]) {
    const raster = await openRasterFile(join(folder, "a.tif"), { threads, readAhead: true });
    if (threads > 1) await decoded(raster, 64);
    expect(readArea(raster).every((value, i) => value === values[i])).toBe(true);
    expect((await save("b.tif", threads)).equals(alone)).toBe(true);
  }
});

test("a damaged tile that a thread meets is reported only to whoever reads it", async () => {
  const bytes = await save("c.tif", 1);
  writeFileSync(join(folder, "c.tif"), bytes.fill(0, bytes.length - 900));
  const raster = await openRasterFile(join(folder, "c.tif"), { threads: 2, readAhead: true });
  await decoded(raster, 63);
  expect(valueAt(raster, 0, 9)).toBe(3);
  expect(() => valueAt(raster, 1999, 1999)).toThrow("the block at row 1792, column 1792 cannot be decoded");
});

test("a worker compresses the tiles that are put in", async () => {
  const slots = createSlots(4, true);
  const packer = new TilePacker(slots);
  const tile = new Uint8Array(4 * TILE * TILE);
  packingHelp(1)(slots);
  packer.put(tile);
  await vi.waitUntil(() => slots.states[0] > 0, 20_000);
  expect(inflateSync(packer.take()).equals(tile)).toBe(true);
  packer.close();
});

test("a missing file and a folder are named", async () => {
  await expect(openRasterFile(join(folder, "none.tif"))).rejects.toThrow("none.tif does not exist");
  await expect(openRasterFile(folder)).rejects.toThrow("is a folder");
});
