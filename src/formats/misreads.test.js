// Files that are easily read as something else, with what their writers mean by them.
import { describe, expect, test } from "vitest";
import { open, rowsOf, tiff, written, X } from "../../test/support/rasters.js";
import { asciiGrid } from "../../test/support/scratch.js";
import { open as openStudy } from "../../test/support/study.js";
import { parseCrs } from "../crs/parse.js";
import { toWkt } from "../crs/to-wkt.js";
import { toLayer } from "../grid/layer.js";
import { writeAsciiGrid } from "./ascii-grid.js";
import { FOOT, metresIn, US_FOOT } from "./height-units.js";
import { writeGeoTiff } from "./tiff/write.js";

/** The values 10 and 20 in UTM, with these further GeoKeys. */
function dem(keys, { unit, ...tags } = {}) {
  const entries = Object.entries({ 1024: 1, 3072: 32611, ...keys });
  const geoKeys = [1, 1, 1, entries.length, ...entries.flatMap(([key, value]) => [Number(key), 0, 1, value])];
  const metadata = unit && { gdalMetadata: `<Item sample="0" role="unittype">${unit}</Item>` };
  const place = { pixelScale: [10, 10, 0], tiePoints: [0, 0, 0, 5e5, 4e6, 0], geoKeys };
  return {
    "a.tif": tiff({ width: 2, height: 1, bitsPerSample: 8, ...place, ...metadata, ...tags }, [Buffer.from([10, 20])]),
  };
}
const [NAVD88, NAVD88_FEET] = [{ 4096: 5703 }, { 4096: 6360 }];

describe("heights", () => {
  const heightsOf = async (files, options) => {
    const { elevation, notices } = await openStudy({ elevation: "a.tif", ...options }, files);
    return [rowsOf(elevation)[0][0], ...notices];
  };

  test("take the scale and offset that lie under a vertical CRS, and only there", async () => {
    const tags = { pixelScale: [10, 10, 0.5], tiePoints: [0, 0, 4, 5e5, 4e6, 100] };
    expect(await heightsOf(dem(NAVD88, tags))).toEqual([103]);
    expect(await heightsOf(dem({}, tags))).toEqual([10]);
  });

  test.each([
    [1, "m|Meter|metres|m a.s.l.|meters above sea level|height in m|masl|m (AMSL)"],
    [0.01, "cm|centimetres"],
    [FOOT, "ft|Feet|Foot_International|international foot|ft (intl)|feet above MSL|Elevation in feet|9002"],
    [US_FOOT, "US survey foot|ft (US survey)|Foot_US|ftUS|us-ft|US_Survey_Feet|survey feet|U.S. Foot"],
    [undefined, "fathom|m/s|Clarke's foot|s|square feet|ft2|elevation"],
  ])("of %s m are spelt in many ways", (metres, spellings) => {
    for (const spelling of spellings.split("|")) expect(metresIn(spelling), spelling).toBe(metres);
  });

  test("in an unknown unit, or in two, are refused", async () => {
    await expect(heightsOf(dem({}, { unit: "fathom" }))).rejects.toThrow(/"fathom".*--elevation-unit/);
    for (const files of [dem(NAVD88, { unit: "ft" }), dem({ ...NAVD88, 4099: 9002 })]) {
      await expect(heightsOf(files)).rejects.toThrow(/(feet|metres) by .*, but in .*--elevation-unit/);
      expect(await heightsOf(files, { elevationUnit: "ft" })).toEqual([10 * FOOT]);
    }
    expect(await heightsOf(dem(NAVD88_FEET, { unit: "foot" }))).toEqual([10 * FOOT]);
  });

  test("keep their unit under --crs, which says that it overrules the file", async () => {
    const [height, notice] = await heightsOf(dem(NAVD88_FEET), { crs: "EPSG:32612" });
    expect(height).toBeCloseTo(10 * US_FOOT, 9);
    expect(notice).toMatch(/a.tif says that it is in .*11N, but --crs .*12N/);
    expect(await heightsOf(dem({}), { crs: "EPSG:32611" })).toEqual([10]);
  });

  test("leave no vertical CRS on a result", async () => {
    const wkt = `${toWkt(await parseCrs("32611"))},VERTCS["NAVD_1988",UNIT["Foot_US",0.3048006096012192]]`;
    for (const files of [dem({ ...NAVD88_FEET, 4099: 9003 }), { "a.tif": asciiGrid("1 2"), "a.prj": wkt }]) {
      const { grid, elevation } = await openStudy({ elevation: "a.tif" }, files);
      const { crs, metresPerHeight } = await open({ "b.tif": await written(writeGeoTiff, elevation, grid) });
      expect([crs.epsg, metresPerHeight, /VERT/.test(toWkt(grid.crs))]).toEqual([32611, undefined, false]);
    }
  });
});

describe("an .aux.xml file", () => {
  const beside = (xml) => open({ "a.asc": asciiGrid("1 2"), "a.asc.aux.xml": xml });
  const esri = (inside) =>
    `<PAMDataset><Metadata domain="xml:ESRI" format="xml"><GeodataXform>${inside}</GeodataXform></Metadata></PAMDataset>`;

  test("gives ArcGIS's CRS, unless it has GDAL's too", async () => {
    const reference = `<SpatialReference><WKT>${toWkt(await parseCrs("2229")).replaceAll('"', "&#34;")}</WKT></SpatialReference>`;
    for (const xml of [
      esri(reference),
      `<GeodataXform>${reference}</GeodataXform>`,
      esri("<SpatialReference><WKID>2229</WKID></SpatialReference>"),
    ])
      expect((await beside(xml)).crs.epsg).toBe(2229);
    expect((await beside(esri(reference).replace(">", "><SRS><![CDATA[EPSG:2056]]></SRS>"))).crs.epsg).toBe(2056);
  });

  test("is refused if it is broken, or places the raster by links", async () => {
    await expect(beside("<PAMDataset><SRS>")).rejects.toThrow("a.asc.aux.xml, line 1");
    await expect(beside(esri("<SourceGCPs><Double>1</Double></SourceGCPs>"))).rejects.toThrow("control points");
  });
});

test("a mask with a band for each of the raster's gives the band's own", async () => {
  const two = (...values) => tiff({ width: 2, height: 1, bitsPerSample: 8, samplesPerPixel: 2 }, [Buffer.from(values)]);
  const files = { "a.tif": two(1, 2, 3, 4), "a.tif.msk": two(0, 255, 255, 0) };
  expect(rowsOf(await open(files, { band: 2 }))).toEqual([[2, X]]);
  const first = await open(files);
  expect([rowsOf(first), first.notices]).toEqual([[[X, 3]], [expect.stringContaining("has 2 bands")]]);
});

describe("three columns", () => {
  const LIST = "105 215 1\n115 215 2\n125 215 3\n105 205 4\n115 205 5\n125 205 6";
  test.each([
    ["a.csv", LIST.replaceAll(" ", ",")],
    ["a.txt", LIST.split("\n").reverse().join("\n")],
    ["a.csv", `X Y Z\n${LIST}`],
    ["a.xyz", LIST],
  ])("of points on a lattice are that grid: %s %#", async (name, text) => {
    const raster = await open({ [name]: text });
    expect([rowsOf(raster).flat(), raster.transform]).toEqual([
      [1, 2, 3, 4, 5, 6],
      [100, 10, 0, 220, 0, -10],
    ]);
  });

  test("of scattered points are refused, and a narrow grid stays one", async () => {
    const lines = (line) => ({ "a.csv": Array.from({ length: 40 }, (_, i) => line(i).join()).join("\n") });
    await expect(open(lines((i) => [5e5 + 99 * Math.sin(i), 4e6 + 99 * Math.cos(3 * i), i]))).rejects.toThrow(
      "gdal_grid",
    );
    for (const line of [(i) => [i % 5, (7 * i) % 9, i % 4], () => [1, 5, 9], (i) => [3 * i, 3 * i + 1, 3 * i + 2]])
      expect(await open(lines(line))).toMatchObject({ width: 3, height: 40 });
  });
});

test("an .asc file has one cell size where cells are square but for rounding", async () => {
  const headerFor = async (dy) =>
    Buffer.from(await written(writeAsciiGrid, toLayer([[1]], "a"), { transform: [0, 30, 0, 0, 0, -dy] })).toString();
  expect(await headerFor(30.00000003)).toContain("cellsize 30\n");
  expect(await headerFor(30.01)).toContain("dx 30\ndy 30.01\n");
});
