// Holds CRSs, in each encoding, against PROJ, and prints the figures of docs/files.md.
// After a build: node scripts/sweep-crs.js [CODE...]. With no code it takes them all, in about ten minutes.
import { execFileSync } from "node:child_process";
import { WGS84 } from "../dist/crs/crs.js";
import { shiftAt } from "../dist/crs/datum-shift.js";
import { shiftsOf } from "../dist/crs/epsg.js";
import { missingShift } from "../dist/crs/missing-shift.js";
import { parseCrs } from "../dist/crs/parse.js";
import { transformer } from "../dist/crs/transform.js";
import { LeastcostError } from "../dist/errors.js";
import { memorySource } from "../dist/formats/bytes.js";
import { openRaster } from "../dist/formats/raster.js";

const METRES_A_DEGREE = 111_000;
/** No rough shift excuses more than this. */
const MAX_SHIFT_METRES = 2000;

async function fromTiff(base64) {
  const raster = await openRaster(memorySource("a.tif", Buffer.from(base64, "base64")), { sidecar() {} });
  return raster.crs;
}

/** The older encodings cannot hold every CRS. */
const encodingsOf = ({ code, texts, tiffs }) =>
  [
    ["EPSG code", parseCrs, `EPSG:${code}`],
    ["WKT 1", parseCrs, texts.WKT1],
    ["Esri WKT", parseCrs, texts.WKT1_ESRI],
    ["WKT 2", parseCrs, texts.WKT2_2019],
    ["GeoKeys with a code", fromTiff, tiffs.code],
    ["GeoKeys with none", fromTiff, tiffs.parts],
  ].filter(([, , written]) => written);

async function outcomeOf(crs, { points, metres }) {
  const places = points.map(([lon, lat]) => [lon, lat]);
  if (crs.doubt || places.every((place) => missingShift(WGS84, crs, [place]))) return "refused";
  const [there, back] = [await transformer(WGS84, crs), await transformer(crs, WGS84)];
  const misses = points
    // Just outside a shift's area PROJ leaves the datum as it is, and we do not.
    .filter(
      ([lon, lat, , , isShifted]) => isShifted || !shiftAt(shiftsOf(crs.datum), lon, lat)?.parameters.some(Boolean),
    )
    .filter(([lon, lat]) => !missingShift(WGS84, crs, [[lon, lat]]))
    .map(([lon, lat, x, y]) => {
      const [[ourX, ourY], [ourLon, ourLat]] = [there(lon, lat), back(x, y)];
      const east = (((ourLon - lon + 540) % 360) - 180) * Math.cos((lat * Math.PI) / 180);
      const miss = Math.max(metres * Math.hypot(ourX - x, ourY - y), METRES_A_DEGREE * Math.hypot(east, ourLat - lat));
      return { miss, accuracy: shiftAt(shiftsOf(crs.datum), lon, lat)?.accuracy ?? 0 };
    });
  const worst = Math.max(0, ...misses.map(({ miss }) => miss));
  if (worst <= 10) return worst <= 1 ? "within 1 m" : "within 10 m";
  // Where EPSG has several rough shifts, PROJ may choose another.
  return misses.every(({ miss, accuracy }) => miss <= 10 || (accuracy > 10 && miss < MAX_SHIFT_METRES))
    ? "rough shift"
    : "wrong";
}

const lines = execFileSync("/usr/bin/python3", ["scripts/sweep-crs.py", ...process.argv.slice(2)], {
  encoding: "utf8",
  maxBuffer: 2 ** 28,
});
const counts = {};
for (const known of lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))) {
  for (const [encoding, read, written] of encodingsOf(known)) {
    const outcome = await read(written)
      .then((crs) => outcomeOf(crs, known))
      .catch((error) => {
        if (error instanceof LeastcostError) return "refused";
        throw error;
      });
    counts[encoding] ??= { "within 1 m": 0, "within 10 m": 0, "rough shift": 0, refused: 0, wrong: 0 };
    counts[encoding][outcome]++;
    if (outcome !== "wrong") continue;
    console.error(`EPSG:${known.code} as ${encoding} is over 10 m from PROJ.`);
    process.exitCode = 1;
  }
}
console.table(counts);
