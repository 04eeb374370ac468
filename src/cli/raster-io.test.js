import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
// Worker threads run built files.
import { openRasterFile, writeRasterFile } from "../../dist/cli/raster-io.js";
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

/** Gives the threads time to start, so that they take part. */
const settle = () => new Promise((resolve) => setTimeout(resolve, 300));

test("any number of threads writes the same bytes and reads the same cells", async () => {
  const alone = await save("a.tif", 1);
  for (const threads of [1, 2, 3]) {
    const raster = await openRasterFile(join(folder, "a.tif"), { threads, readAhead: true });
    if (threads > 1) await settle();
    expect(readArea(raster).every((value, i) => value === values[i])).toBe(true);
    expect((await save("b.tif", threads)).equals(alone)).toBe(true);
  }
});

test("a damaged tile that a thread meets is reported only to whoever reads it", async () => {
  const bytes = await save("c.tif", 1);
  writeFileSync(join(folder, "c.tif"), bytes.fill(0, bytes.length - 900));
  const raster = await openRasterFile(join(folder, "c.tif"), { threads: 2, readAhead: true });
  await settle();
  expect(valueAt(raster, 0, 9)).toBe(3);
  expect(() => valueAt(raster, 1999, 1999)).toThrow("the block at row 1792, column 1792 cannot be decoded");
});

test("a missing file and a folder are named", async () => {
  await expect(openRasterFile(join(folder, "none.tif"))).rejects.toThrow("none.tif does not exist");
  await expect(openRasterFile(folder)).rejects.toThrow("is a folder");
});
