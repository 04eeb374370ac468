import { deflateSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { Random } from "../../../test/support/random.js";
import { open, rowsOf, tiff, written, X } from "../../../test/support/rasters.js";
import { parseCrs } from "../../crs/parse.js";
import { MemoryLayer, readArea, toLayer, valueAt } from "../../grid/layer.js";
import { rangeOf } from "../../grid/views.js";
import { Runtime } from "../../runtime/runtime.js";
import { memorySource } from "../bytes.js";
import { openRaster } from "../raster.js";
import { encodeHeader } from "./header.js";
import { TAG, TYPE } from "./tags.js";
import { writeGeoTiff } from "./write.js";

const BYTES = { width: 3, height: 2, bitsPerSample: 8 };
const FLOATS = { width: 3, height: 1, bitsPerSample: 32, sampleFormat: 3 };
const SIX = Buffer.from([1, 2, 3, 4, 5, 6]);
const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
const read = async (tags, strips, options) => rowsOf(await open({ "a.tif": tiff(tags, strips) }, options));

function noise(width, height) {
  const random = new Random(1);
  const values = Float64Array.from({ length: width * height }, () => (random.next() < 0.1 ? X : 100 * random.next()));
  return new MemoryLayer({ values, width, height });
}

test("reads strips: raw, packed, predicted, sparse and interleaved", async () => {
  const expected = [
    [1, 2, 3],
    [4, 5, 6],
  ];
  expect(await read(BYTES, [SIX])).toEqual(expected);
  expect(await read({ ...BYTES, compression: 32773 }, [Buffer.from([1, 1, 2, 128, 253, 9])])).toEqual([
    [1, 2, 9],
    [9, 9, 9],
  ]);
  expect(
    await read({ ...BYTES, compression: 8, predictor: 2 }, [deflateSync(Buffer.from([1, 1, 1, 4, 1, 1]))]),
  ).toEqual(expected);
  expect(await read({ ...BYTES, rowsPerStrip: 1, gdalNodata: "9" }, [Buffer.alloc(0), SIX.subarray(3)])).toEqual([
    [X, X, X],
    [4, 5, 6],
  ]);
  expect(await read({ ...BYTES, height: 1, samplesPerPixel: 2 }, [SIX], { band: 2 })).toEqual([[2, 4, 6]]);
  expect(await read({ ...BYTES, bitsPerSample: 2 }, [Buffer.from([0b01101100, 0b11000100])])).toEqual([
    [1, 2, 3],
    [3, 0, 1],
  ]);
});

test("nodata is matched before scaling, however the tag rounds it", async () => {
  const gdalMetadata = '<Item name="SCALE" sample="0" role="scale">2</Item><Item sample="0" role="unittype">ft</Item>';
  const raster = await open(
    { "a.tif": tiff({ ...FLOATS, gdalNodata: "0.1", gdalMetadata }, [floats(0.1, 0.5, 7)]) },
    { nodata: 7 },
  );
  expect([rowsOf(raster), raster.metresPerHeight]).toEqual([[[X, 1, X]], 0.3048]);
  expect(await read({ ...FLOATS, gdalNodata: "-3.4e38" }, [floats(-3.4028234e38, -3.4e38, 1)])).toEqual([[X, X, 1]]);
  expect(await read({ ...FLOATS, gdalNodata: "-inf" }, [floats(-Infinity, -1, 1)])).toEqual([[X, -1, 1]]);
});

test.each([
  [{ compression: 7 }, "compressed with JPEG"],
  [{ sampleFormat: 6, bitsPerSample: 64 }, "Complex64"],
  [{ width: 4 }, "promises 8 bytes"],
  [{ width: 40_000, height: 40_000, compression: 8 }, "promises 1600000000 bytes"],
  [{ width: 50_000, height: 50_000 }, "promises 2500000000 bytes"],
  [{ rowsPerStrip: 1 }, "need 2 blocks"],
  [{ compression: 8 }, "cannot be decoded"],
  [{ transformation: Array(16).fill(0) }, "cells of no size"],
  [{ tiePoints: Array(18).fill(1) }, "control points"],
])("refuses %j", async (tags, message) => {
  await expect(read({ ...BYTES, ...tags }, [SIX])).rejects.toThrow(new RegExp(`^a\\.tif .*${message}`));
});

test("a file that is cut short is refused when opened", async () => {
  const file = await written(writeGeoTiff, noise(600, 20));
  await expect(open({ "cut.tif": file.subarray(0, -1) })).rejects.toThrow(/cut\.tif is damaged or cut short/);
});

test.each([false, true])("what is written is read again, with float64 %s", async (float64) => {
  const layer = noise(530, 270);
  const grid = { ...layer, transform: [100, 2, 0.5, 900, 0.25, -3], crs: await parseCrs("EPSG:2229") };
  const raster = await open({ "a.tif": await written(writeGeoTiff, layer, grid, { float64 }) });
  expect(readArea(raster)).toEqual(readArea(layer).map(float64 ? Number : Math.fround));
  expect([raster.transform, raster.crs.epsg]).toEqual([grid.transform, 2229]);
  const window = { row: 250, col: 240, width: 280, height: 12 };
  expect(readArea(raster, window)).toEqual(readArea(layer, window).map(float64 ? Number : Math.fround));
});

test("infinite values are written as nodata", async () => {
  const file = await written(writeGeoTiff, toLayer([[1, Infinity, -Infinity]], "costs"));
  expect(rowsOf(await open({ "a.tif": file }))).toEqual([[1, X, X]]);
});

test("nothing outside a layer's bounds is read, and each empty block has a few bytes of its own", async () => {
  let cells = 0;
  const read = ({ width, height }, into, offset, stride) => {
    cells += width * height;
    for (let r = 0; r < height; r++) into.fill(5, offset + r * stride, offset + r * stride + width);
  };
  const bounds = { row: 4000, col: 250, width: 10, height: 3 };
  const file = await written(writeGeoTiff, { width: 9000, height: 9000, bounds, read });
  const raster = await open({ "a.tif": file });
  expect([cells, valueAt(raster, 4002, 259), valueAt(raster, 4003, 259), valueAt(raster, 8999, 0)]).toEqual([
    30,
    5,
    X,
    X,
  ]);
  expect(file.length).toBeLessThan(36 * 36 * 3100);
  expect(new Set(raster.cells.decoder.image.offsets).size).toBe(36 * 36);
});

test("a read decodes only the tiles under it, once", async () => {
  const file = await written(writeGeoTiff, noise(1024, 512));
  let bytes = 0;
  const read = (offset, length) => {
    bytes += length;
    return file.subarray(offset, offset + length);
  };
  const raster = await openRaster({ name: "a.tif", size: file.length, read });
  for (const col of [300, 400]) valueAt(raster, 300, col);
  expect(bytes / file.length).toBeCloseTo(1 / 8, 2);
});

test("BigTIFF headers hold offsets past 4 GiB", async () => {
  const fields = Object.entries({ ...BYTES, stripSizes: 6 }).map(([name, value]) => [TAG[name], TYPE.uint32, [value]]);
  const header = encodeHeader([...fields, [TAG.stripOffsets, TYPE.uint64, [2 ** 33]]], true);
  const read = (offset, length) => (offset === 2 ** 33 ? SIX : header.subarray(offset, offset + length));
  expect(readArea(await openRaster({ name: "a.tif", size: 2 ** 33 + 6, read }))).toEqual(Float64Array.from(SIX));
});

test("writing stops when its signal says so", async () => {
  const layer = noise(9, 9);
  await expect(written(writeGeoTiff, layer, layer, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
});

test("strips are decoded once while there is room, and again when they had to go", async () => {
  const [size, rowsPerStrip] = [4096, 64];
  const strips = Array.from({ length: size / rowsPerStrip }, (_, i) =>
    deflateSync(Buffer.alloc(size * rowsPerStrip, i)),
  );
  const bytes = tiff({ width: size, height: size, bitsPerSample: 8, compression: 8, rowsPerStrip }, strips);
  const runtime = new Runtime();
  const raster = await openRaster(memorySource("a.tif", bytes, runtime));
  const decode = vi.spyOn(raster.cells.decoder, "start");
  const decodedInPass = () => {
    decode.mockClear();
    expect(rangeOf(raster, { row: 0, col: 0, width: size, height: size })).toEqual({
      min: 0,
      max: 63,
      count: size ** 2,
    });
    return decode.mock.calls.reduce((count, [, , rows]) => count + rows / rowsPerStrip, 0);
  };
  const hasRoom = vi.spyOn(runtime.budget, "hasRoom").mockReturnValue(false);
  const tight = [decodedInPass(), decodedInPass()];
  hasRoom.mockRestore();
  decodedInPass();
  expect([...tight, decodedInPass()]).toEqual([64, 64, 0]);
});
