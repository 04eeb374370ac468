// What a file that comes with no flag most likely holds. It is a guess, so whoever asks must show it.
import { propertyOf } from "../formats/features/feature.js";
import { isTableName } from "../formats/names.js";
import type { Raster } from "../formats/raster.js";
import { decodeText } from "../formats/text.js";
import { readFeatureFile } from "./features.js";
import { type Files, isRaster, select } from "./files.js";
import { classesIn, readTableFile } from "./table-files.js";

/** The option that would take the file. Several options take `places`. */
export type Role = "elevation" | "cost" | "population" | "classes" | "model" | "barrier" | "burn" | "zones" | "places";

type Clues = [Role, RegExp][];

const RASTER_WORDS: Clues = [
  ["elevation", /^(\w*dem|dtm|dsm|elev\w*|heights?|altitude|srtm\w*|hgt)$/],
  ["cost", /^(costs?|resist\w*|friction|\w*cover|nlcd|landuse|lulc|corine)$/],
  ["population", /^(\w*pop|population|people)$/],
];
const FEATURE_WORDS: Clues = [
  ["burn", /^(road|street|highway|trail|path)s?$/],
  ["zones", /^(zone|district|admin|province)s?$/],
  ["places", /^(core|habitat|patche?|site|place)s?$/],
];

/** Whole words count, so that costa_rica.tif is no cost, and demo.tif no DEM. A name that says two things says none. */
function roleByName(path: string, clues: Clues): Role | undefined {
  const name = path.split(/[/\\]/).at(-1) ?? "";
  const words = name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  const found = clues.filter(([, clue]) => words.some((word) => clue.test(word)));
  return found.length === 1 ? found[0][0] : undefined;
}

const SAMPLE = 256;
const FAR = 20;

/** Neighbouring heights differ, but little beside those of cells far apart. Costs lie in flat patches, or jump. */
function looksLikeCosts(raster: Raster): boolean {
  const [width, height] = [Math.min(SAMPLE, raster.width), Math.min(SAMPLE, raster.height)];
  const values = new Float64Array(width * height);
  raster.read(
    { row: (raster.height - height) >> 1, col: (raster.width - width) >> 1, width, height },
    values,
    0,
    width,
  );
  let [pairs, equal, near, far] = [0, 0, 0, 0];
  for (let at = 0; at < values.length; at++) {
    if (values[at] < 0) return false;
    // The sea is flat on a DEM too, and is at 0.
    if (at % width >= width - FAR || !(values[at] * values[at + 1] * values[at + FAR])) continue;
    pairs++;
    equal += Number(values[at] === values[at + 1]);
    near += Math.abs(values[at] - values[at + 1]);
    far += Math.abs(values[at] - values[at + FAR]);
  }
  return equal > 0.6 * pairs || near > 0.3 * far;
}

export function rasterRole(raster: Raster): Role {
  const isCosts = raster.hasClasses || looksLikeCosts(raster) || /\.(map|png|csv)$/i.test(raster.name);
  return roleByName(raster.name, RASTER_WORDS) ?? (isCosts ? "cost" : "elevation");
}

async function featuresRole(name: string, files: Files): Promise<Role> {
  const { features } = await readFeatureFile(select(name, files), files);
  if (features.some(({ shape }) => shape.points.length)) return "places";
  return roleByName(name, FEATURE_WORDS) ?? "barrier";
}

/** Reads the file, so that one which cannot be read is refused here. */
export async function likelyRole(name: string, files: Files): Promise<Role> {
  const asRaster = async () => rasterRole(await files.raster(name, { nodata: Number.NaN }));
  if (await isRaster(select(name, files), files)) return asRaster();
  if (!isTableName(name)) return featuresRole(name, files);
  const [bytes] = await readTableFile(name, files);
  const start = decodeText(bytes.subarray(0, 1000));
  if (/\b(lon|lng|long|longitude|x|easting|xcoord|point_x)\b/i.test(start)) return featuresRole(name, files);
  if (/slope|grad/i.test(start.split("\n", 1)[0])) return "model";
  if (!/speed|cost|resistance|friction/i.test(start)) return asRaster();
  await classesIn(name, files);
  return "classes";
}

/** The field by which a table of classes prices every feature of a file. One of labels beats one of numbers. */
export async function likelyClassField(name: string, classes: string, files: Files): Promise<string | undefined> {
  const table = await classesIn(classes, files);
  const { features } = await readFeatureFile(select(name, files), files);
  const fields = Object.keys(features[0]?.properties ?? {}).filter((field) =>
    features.every((feature) => table.find(propertyOf(feature, field) ?? "").length),
  );
  return fields.find((field) => Number.isNaN(Number(propertyOf(features[0], field)))) ?? fields[0];
}
