import { execFileSync } from "node:child_process";
import { closeSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { WGS84 } from "../../src/crs/crs.js";
import { parseCrs } from "../../src/crs/parse.js";
import { toWkt } from "../../src/crs/to-wkt.js";
import { transformer } from "../../src/crs/transform.js";
import { LeastcostError } from "../../src/errors.js";
import { writeAsciiGrid } from "../../src/formats/ascii-grid.js";
import { writeGeoTiff } from "../../src/formats/tiff/write.js";
import { readArea } from "../../src/grid/layer.js";
import { diskFiles } from "../../src/node/disk.js";
import { fileSink } from "../../src/node/file-bytes.js";
import { open } from "../support/rasters.js";

const root = mkdtempSync(join(tmpdir(), "leastcost-"));
afterAll(() => rmSync(root, { recursive: true }));
const [made, copied, crss, crsCopies] = ["made", "copied", "crs", "crs-copies"].map((name) => {
  mkdirSync(join(root, name));
  return join(root, name);
});

const openRasterFile = (path, options = {}) =>
  diskFiles({ isForPage: true }).raster(path, { nodata: Number.NaN, ...options });

const gdal = (script, ...args) =>
  execFileSync("/usr/bin/python3", [`test/system/gdal/${script}.py`, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });

function asGdalReads(path) {
  const values = new Float64Array(new Uint8Array(readFileSync(`${path}.f64`)).buffer);
  return { values, ...JSON.parse(readFileSync(`${path}.json`)) };
}

const firstDifference = (got, expected) => expected.findIndex((value, i) => !Object.is(value + 0, got[i] + 0));

async function save(path, layer, grid, options) {
  const descriptor = openSync(path, "w");
  await (path.endsWith("asc") ? writeAsciiGrid : writeGeoTiff)(layer, grid, fileSink(descriptor), options);
  closeSync(descriptor);
}

describe("rasters", () => {
  gdal("rasters", "make", made);
  const names = readdirSync(made).filter((name) => /\.(tif|png|asc|hgt)$/.test(name));
  gdal("rasters", "read", ...names.map((name) => join(made, name)));

  test.each(names)("%s reads as in GDAL", async (name) => {
    const { values, bands, transform, crs } = asGdalReads(join(made, name));
    for (let band = 1; band <= bands; band++) {
      const raster = await openRasterFile(join(made, name), { band });
      const cells = values.length / bands;
      expect([raster.width * raster.height, raster.bands, Boolean(raster.crs)]).toEqual([cells, bands, Boolean(crs)]);
      expect(firstDifference(readArea(raster), values.subarray((band - 1) * cells, band * cells))).toBe(-1);
      expect(raster.transform).toEqual(transform.map((value) => expect.closeTo(value, 9)));
    }
  });

  test.each(readdirSync(join(made, "refused")))("%s is refused by name", async (name) => {
    const error = await openRasterFile(join(made, "refused", name)).catch((thrown) => thrown);
    expect(error.message.split(name)[1]).toContain(name.slice(0, -4));
  });

  test.each(["cog-LZW.tif", "cog-ZSTD.tif", "cog-PACKBITS.tif", "mask-inside-YES.tif", "colour.png"])(
    "%s is refused wherever it is cut",
    async (name) => {
      const bytes = readFileSync(join(made, name));
      // A COG ends with four spare bytes.
      for (let size = bytes.length - 5; size > 0; size = Math.floor(size * 0.8)) {
        await expect(open({ [name]: bytes.subarray(0, size) })).rejects.toThrow(LeastcostError);
      }
    },
  );

  test.each([
    ["cog-LZW.tif", "a.tif", false],
    ["rotated-point.tif", "b.tif", false],
    ["south_up.tif", "c.tif", false],
    ["Float64-NONE-strips-1.tif", "d.tif", true],
    ["S09W071.hgt", "e.tif", false],
    ["Float32.asc", "f.tif", false],
    ["sparse-nan.tif", "g.asc", false],
  ])("GDAL reads a copy of %s as %s", async (name, copy, float64) => {
    const raster = await openRasterFile(join(made, name));
    await save(join(copied, copy), raster, raster, { float64 });
    if (copy.endsWith("asc")) writeFileSync(join(copied, copy.replace("asc", "prj")), toWkt(raster.crs));
    gdal("rasters", "read", join(copied, copy));
    const [got, expected] = [asGdalReads(join(copied, copy)), asGdalReads(join(made, name))];
    expect(firstDifference(got.values, expected.values)).toBe(-1);
    expect([got.transform, got.crs]).toEqual([
      expected.transform.map((value) => expect.closeTo(value, 9)),
      expected.crs,
    ]);
  });
});

describe("CRSs", () => {
  const cases = JSON.parse(gdal("crs", "make", crss));

  async function formsOf({ code, wkts }) {
    const forms = { code: await parseCrs(`EPSG:${code}`) };
    for (const name of [code, `${code}-keys`]) forms[name] = (await openRasterFile(join(crss, `${name}.tif`))).crs;
    for (const form in wkts) forms[form] = await parseCrs(wkts[form]);
    return Object.entries(forms);
  }

  test.each(cases)("EPSG:$code places a point as PROJ does, in every form", async (known) => {
    for (const [form, crs] of await formsOf(known)) {
      const away = (got, expected) => Math.hypot(got[0] - expected[0], got[1] - expected[1]);
      const metres = crs.projection ? known.metresPerUnit : 1e5;
      expect(crs.metresPerUnit, form).toBeCloseTo(known.metresPerUnit, 12);
      expect(metres * away((await transformer(WGS84, crs))(...known.lonLat), known.point), form).toBeLessThan(0.3);
      expect(1e5 * away((await transformer(crs, WGS84))(...known.point), known.lonLat), form).toBeLessThan(0.3);
    }
  });

  test("GDAL reads the same CRS in what is written", async () => {
    const expected = {};
    for (const known of cases) {
      const raster = await openRasterFile(join(crss, `${known.code}.tif`));
      for (const [form, crs] of await formsOf(known)) {
        // GDAL misreads its own GeoKeys for a lon/lat CRS in grads that has no code.
        if (form === "4807-keys") continue;
        await save(join(crsCopies, `${known.code}-${form}.tif`), raster, { ...raster, crs });
        writeFileSync(join(crsCopies, `${known.code}-${form}.prj`), toWkt(crs));
        for (const kind of ["tif", "prj"])
          expected[`${known.code}-${form}.${kind}`] = known.proj[form] ?? known.proj.WKT2_2019;
      }
    }
    // GDAL adds a shift only for a CRS that has a code, and words an ellipsoid by either of two numbers.
    const plain = (all) =>
      Object.entries(all)
        .map(([name, text]) => `${name} ${text.replace(/ \+(towgs84|rf|b)=\S+/g, "")}`)
        .sort();
    expect(plain(JSON.parse(gdal("crs", "read", crsCopies)))).toEqual(plain(expected));
  });
});
