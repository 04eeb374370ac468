import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../test/support/damage.js";
import { seeds } from "../../test/support/random.js";
import { LeastcostError } from "../errors.js";
import { commonCrs, sameCrs, WGS84 } from "./crs.js";
import { fromEpsg } from "./epsg.js";
import { fromGeoKeys, parseCrs } from "./parse.js";
import { toGeoKeys } from "./to-keys.js";
import { toWkt } from "./to-wkt.js";
import { transformer } from "./transform.js";

const ESRI =
  'PROJCS["British_National_Grid",GEOGCS["GCS_OSGB_1936",DATUM["D_OSGB_1936",SPHEROID["Airy_1830",6377563.396,299.3249646]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",400000.0],PARAMETER["False_Northing",-100000.0],PARAMETER["Central_Meridian",-2.0],PARAMETER["Scale_Factor",0.9996012717],PARAMETER["Latitude_Of_Origin",49.0],UNIT["Meter",1.0]]';

// The coordinates are PROJ's.
const POINTS = [
  [27700, -3, 54.5, 335335.468, 512091.083],
  [2056, 7.5, 46.6, 2604701.744, 1160972.605],
  [28992, 5.2, 52.1, 142173.069, 456878.051],
  [2229, -118.2, 34.2, 6501191.261, 1895226.098],
  [27572, 2.5, 47, 612431.424, 2222249.759],
  [3857, 10, 60, 1113194.908, 8399737.89],
  [3031, 40, -75, 1053389.561, 1255380.793],
  [5070, -100, 40, -338390.588, 1894100.14],
  [5514, 15, 50, -703011.882, -1058147.274],
  [32760, -179, -17, 926061.865, 8116091.632],
];

test.each(POINTS)("EPSG:%i, by its code, as WKT and as GeoKeys", async (code, lon, lat, x, y) => {
  const listed = await parseCrs(`EPSG:${code}`);
  const unlisted = { ...listed, epsg: undefined };
  for (const crs of [listed, await parseCrs(toWkt(unlisted)), await fromGeoKeys(toGeoKeys(unlisted), "a.tif")]) {
    expect(sameCrs(crs, listed)).toBe(true);
    expect((await transformer(WGS84, crs))(lon, lat)).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
    expect((await transformer(crs, WGS84))(x, y)).toEqual([expect.closeTo(lon, 6), expect.closeTo(lat, 6)]);
  }
});

test.each([
  "27700",
  " epsg:27700",
  "urn:ogc:def:crs:EPSG::27700",
  "urn:ogc:def:crs:EPSG:6.6:27700",
  "http://www.opengis.net/def/crs/EPSG/0/27700",
  "http://www.opengis.net/gml/srs/epsg.xml#27700",
  "+init=epsg:27700",
  "EPSG:7405",
  "EPSG:27700+EPSG:5701",
  "urn:ogc:def:crs,crs:EPSG::27700,crs:EPSG::5701",
  "http://www.opengis.net/def/crs-compound?1=http://www.opengis.net/def/crs/EPSG/0/27700&2=http://www.opengis.net/def/crs/EPSG/0/5701",
  ESRI,
])("reads %s", async (text) => expect(sameCrs(await parseCrs(text), await parseCrs("EPSG:27700"))).toBe(true));

test("knows lon/lat and Web Mercator by their other names, and the unit of height", async () => {
  expect(await parseCrs("urn:ogc:def:crs:OGC:1.3:CRS84")).toBe(WGS84);
  expect((await parseCrs("EPSG:900913")).epsg).toBe(3857);
  expect((await parseCrs("EPSG:2229+6360")).metresPerHeight).toBeCloseTo(1200 / 3937, 12);
});

test("the CRSs that need no table are the table's", () => {
  const codes = Array.from({ length: 40_000 }, (_, code) => code).filter(commonCrs);
  expect(codes).toHaveLength(121);
  expect(codes.map(commonCrs)).toEqual(codes.map(fromEpsg));
});

test("reads Arc/Info's old .prj files for lon/lat and UTM", async () => {
  const utm = await parseCrs(
    "Projection    UTM\r\nZone 36\r\nDatum WGS84\r\nUnits METERS\r\nZunits FEET\r\nYshift 10000000.0\r\nParameters",
  );
  expect([sameCrs(utm, await parseCrs("32736")), utm.metresPerHeight]).toEqual([true, 1200 / 3937]);
  expect((await parseCrs("Projection GEOGRAPHIC\nDatum NAD83\nZunits NO\nUnits DD")).epsg).toBe(4269);
  await expect(parseCrs("Projection ALBERS\nDatum NAD83\nUnits METERS")).rejects.toThrow("--crs");
});

test("an edited WKT does not go by its old code", async () => {
  const original = await parseCrs("32611");
  expect(sameCrs(await parseCrs(toWkt(original).replace("-117", "-116")), original)).toBe(false);
});

test("points that have no place give NaN, and longitudes wrap", async () => {
  expect((await transformer(WGS84, await parseCrs("32611")))(34, -118)).toEqual([Number.NaN, Number.NaN]);
  expect((await transformer(WGS84, WGS84))(190, 5)).toEqual([-170, 5]);
});

test("says what is wrong with a CRS", async () => {
  await expect(parseCrs("EPSG:1", "--crs")).rejects.toThrow("--crs names EPSG:1");
  await expect(parseCrs("UTM", "--crs")).rejects.toThrow("EPSG:32611");
  await expect(parseCrs(ESRI.slice(0, -1), "a.prj")).rejects.toThrow("a.prj is not the WKT");
  await expect(transformer(WGS84, await parseCrs(ESRI.replace("Transverse_Mercator", "Fuller")))).rejects.toThrow(
    '"Fuller"',
  );
  await expect(transformer(WGS84, await parseCrs('LOCAL_CS["Mine",UNIT["foot",0.3048]]'))).rejects.toThrow(
    "not tied to the earth",
  );
});

test("damaged WKT is read or refused", async () => {
  const survives = async (bytes) => {
    try {
      const crs = await parseCrs(Buffer.from(bytes).toString());
      toGeoKeys(crs);
      (await transformer(WGS84, crs))(-3, 54);
    } catch (error) {
      expect(error).toBeInstanceOf(LeastcostError);
    }
  };
  await fc.assert(fc.asyncProperty(damaged(Buffer.from(ESRI)), survives), { seed: 1, numRuns: seeds(500).length });
});
