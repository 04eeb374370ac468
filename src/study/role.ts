// What a file that comes with no flag most likely holds. It is a guess, so whoever asks must show it.

import { LeastcostError } from "../errors.js";
import { propertyOf } from "../formats/features/feature.js";
import { headsPoints } from "../formats/features/points.js";
import { isTableName } from "../formats/names.js";
import type { Raster } from "../formats/raster.js";
import { headsClasses } from "../formats/tables/classes.js";
import { headsFlowFactors, readFlowFactors } from "../formats/tables/flow-factors.js";
import { headsSlopes, readSlopeTable } from "../formats/tables/slopes.js";
import { findHeader } from "../formats/tables/table.js";
import { readFeatureFile } from "./features.js";
import { type Files, isRaster, select } from "./files.js";
import { classesIn, readTableFile } from "./table-files.js";

/** The option that would take the file. Several options take `places`. */
export type Role =
  | "elevation"
  | "cost"
  | "population"
  | "classes"
  | "flowEast"
  | "flowNorth"
  | "flowFactor"
  | "model"
  | "barrier"
  | "burn"
  | "zones"
  | "places";

type Clues = [Role, RegExp][];

const RASTER_WORDS: Clues = [
  ["elevation", /^(\w*dem|dtm|dsm|elev\w*|heights?|altitude|srtm\w*|hgt)$/],
  ["cost", /^(costs?|resist\w*|friction|\w*cover|nlcd|landuse|lulc|corine)$/],
  ["population", /^(\w*pop|population|people)$/],
];
const FLOW_WORDS: Clues = [
  ["flowEast", /^(uo?|east(ward)?)$/],
  ["flowNorth", /^(vo?|north(ward)?)$/],
];
const FEATURE_WORDS: Clues = [
  ["burn", /^(road|street|highway|trail|path)s?$/],
  ["zones", /^(zone|district|admin|province)s?$/],
  ["places", /^(core|habitat|patche?|site|place)s?$/],
];

const wordsOf = (path: string) =>
  (path.split(/[/\\]/).at(-1) ?? "").split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());

/** Whole words count, so that costa_rica.tif is no cost, and demo.tif no DEM. A name that says two things says none. */
function roleByName(path: string, clues: Clues): Role | undefined {
  const words = wordsOf(path);
  const found = clues.filter(([, clue]) => words.some((word) => clue.test(word)));
  return found.length === 1 ? found[0][0] : undefined;
}

/** Whether a raster's role is more than a guess from its values. */
export const hasTellingName = (path: string) => (flowByName(path) ?? roleByName(path, RASTER_WORDS)) !== undefined;

/** A lone u or v may be anything, such as a version. */
const flowByName = (path: string) =>
  wordsOf(path).some((word) => /^(currents?|winds?|flow|uo|vo)$/.test(word)) ? roleByName(path, FLOW_WORDS) : undefined;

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
  const asRaster = async () => {
    const raster = await files.raster(name, { nodata: Number.NaN });
    return flowByName(name) ?? rasterRole(raster);
  };
  if (await isRaster(select(name, files), files)) return asRaster();
  if (!isTableName(name)) return featuresRole(name, files);
  const table = await readTableFile(name, files);
  const role = tableRole(findHeader(...table, (cells) => tableRole(cells) !== undefined) ?? [""]);
  if (role === "places") return featuresRole(name, files);
  if (role === "classes") await classesIn(name, files);
  else if (role === "flowFactor") readFlowFactors(...table);
  else if (role === "model") readSlopeTable(...table);
  else if (findHeader(...table, (cells) => cells.filter((cell) => /\p{L}{5}/u.test(cell)).length > 1))
    throw new LeastcostError(
      `${name} has no headings that are known: places need x and y, or lon and lat; classes a cost or a speed; and a model a slope.`,
    );
  return role ?? asRaster();
}

/** By the headings that each kind's own reader looks for. A table of slopes has costs too, but starts with its slopes. */
function tableRole(header: string[]): Role | undefined {
  if (headsPoints(header)) return "places";
  if (headsFlowFactors(header)) return "flowFactor";
  if (headsClasses(header) && !headsSlopes([header.find(Boolean) ?? "", "cost"])) return "classes";
  return headsSlopes(header) ? "model" : undefined;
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
