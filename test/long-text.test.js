// A regular expression that backtracks takes minutes on a long run of one sign. These runs take milliseconds to read.
import fc from "fast-check";
import { expect, test } from "vitest";
import { solveContest } from "../src/contest/index.js";
import { parseCrs } from "../src/crs/parse.js";
import { toWkt } from "../src/crs/to-wkt.js";
import { LeastcostError } from "../src/errors.js";
import { readAsciiGrid } from "../src/formats/ascii-grid.js";
import { memorySource } from "../src/formats/bytes.js";
import { readCsvGrid } from "../src/formats/csv-grid.js";
import { readFeatures } from "../src/formats/features/read.js";
import { readMovingAi } from "../src/formats/moving-ai.js";
import { readClassTable } from "../src/formats/tables/classes.js";
import { readSlopeTable } from "../src/formats/tables/slopes.js";
import { seeds } from "./support/random.js";

const RUN_LENGTH = 100_000;
const MAX_CPU_SECONDS = 4;
const MAX_MESSAGE_LENGTH = 400;
const SIGNS = [..."10 \t\n.,;-\"'e[(/:", "1,", "1 ", '""', ' "', "a\n", "\r\n", "EPSG:"];

const features = (name) => (text) => readFeatures(Buffer.from(text), name, { sidecar() {} });
const table = (read) => (text) => read(Buffer.from(text), "t.csv");
const grid = (read) => (text) => read(memorySource("grid", Buffer.from(text)));
const crs = async (text) => toWkt(await parseCrs(text));

/** Each sample has a `~` where a long run once stalled its reader, or is likeliest to. */
const SAMPLES = [
  ["places", features("t.csv"), 'name,lon,lat\n"a",~1.5,3°4\'N\n'],
  ["classes", table(readClassTable), "class;label;speed\n1;Road;~80,5\n"],
  ["slopes", table(readSlopeTable), "slope,cost\n-10%,~1.5\n0,1\n"],
  ["a CSV grid", grid(readCsvGrid), '1,"2,5",3~\n4,5,6\n'],
  ["an ASCII grid", grid(readAsciiGrid), "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize ~1\n1 2\n"],
  ["a game map", grid(readMovingAi), "type octile\nheight ~1\nwidth 2\nmap\n.@\n"],
  ["GeoJSON", features("t.json"), '{"type":"Point~","coordinates":[1,2]}\n{"type":"Point","coordinates":[1,2]}'],
  ["KML", features("t.kml"), "<kml><Placemark><Point><coordinates>1,2~</coordinates></Point></Placemark></kml>"],
  ["WKT", crs, 'GEOGCS["a~",DATUM["b",SPHEROID["c",6378137,298.25]],PRIMEM["d",0],UNIT["e",0.01745329]]'],
  ["an old .prj", crs, "Projection UTM\n~Zone 36\nDatum WGS84\nUnits METERS"],
  ["a CRS's code", crs, "urn:ogc:def:crs:EPSG:~:27700"],
  ["a judge's input", (text) => solveContest("cave", text), "2\n1 ~2\n3 4\n0\n"],
];

test.each(SAMPLES)("long text in %s is read or refused quickly, and quoted briefly", async (_, read, marked) => {
  const sample = marked.replace("~", "");
  const isQuick = async (at, sign, end) => {
    const before = process.cpuUsage();
    try {
      await read(sample.slice(0, at) + sign.repeat(RUN_LENGTH / sign.length) + end + sample.slice(at));
    } catch (error) {
      expect(error).toBeInstanceOf(LeastcostError);
      expect(error.message.length).toBeLessThan(MAX_MESSAGE_LENGTH);
    }
    expect(process.cpuUsage(before).user / 1e6).toBeLessThan(MAX_CPU_SECONDS);
  };
  const runs = [fc.noBias(fc.nat(sample.length)), fc.constantFrom(...SIGNS), fc.constantFrom("", "x")];
  const examples = [..."1 \n"].map((sign) => [marked.indexOf("~"), sign, "x"]);
  await fc.assert(fc.asyncProperty(...runs, isQuick), {
    seed: 1,
    numRuns: seeds(15).length,
    examples,
    endOnFailure: true,
  });
});
