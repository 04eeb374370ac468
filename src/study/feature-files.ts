import { LeastcostError } from "../errors.js";
import { memorySource, readAll, runtimeOf } from "../formats/bytes.js";
import type { FeatureSet } from "../formats/features/feature.js";
import { readFeatures } from "../formats/features/read.js";
import { isOwnFeaturesName, unpackedName } from "../formats/names.js";
import { decodeText } from "../formats/text.js";
import { type Files, readFile } from "./files.js";

/** Apart from its vertices: as read, on the grid, and as a place. */
const FEATURE_BYTES = 3000;

export const expectFeatures = (count: number, name: string, { storage }: Files): void =>
  runtimeOf(storage).budget.require(
    FEATURE_BYTES * count,
    `The features of ${name}`,
    "keep only those that are needed",
  );

function linesIn(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}

/** A file's features: by the readers here, or else through GDAL. */
export async function readAnyFeatures(name: string, layer: string | undefined, files: Files): Promise<FeatureSet> {
  const isMapInfo = /\.tab$/i.test(name) && /^\s*!table/i.test(decodeText(readFile(files, name).subarray(0, 20)));
  if (isOwnFeaturesName(name) && !/\.gdb\.zip$/i.test(name) && !isMapInfo) {
    let bytes = readFile(files, name);
    if (name !== unpackedName(name))
      bytes = readAll((await import("../formats/gzip.js")).gunzipped(memorySource(name, bytes)));
    if (/\.(csv|tsv|txt)$/i.test(unpackedName(name))) expectFeatures(linesIn(bytes), name, files);
    return readFeatures(bytes, unpackedName(name), { layer, sidecar: (each) => files.read(each) });
  }
  const { storage } = files;
  if (!storage.open(name) && !storage.list(name)) readFile(files, name);
  const converted = (await storage.gdal?.())?.features(name);
  if (!converted) {
    throw new LeastcostError(
      `${name} is in no known format: use .geojson, .shp, .zip, .gpkg, .gpx, .kml, .kmz or .csv, or a raster mask. GDAL's ogr2ogr converts other features.`,
    );
  }
  const { readGeoPackage } = await import("../formats/features/geopackage.js");
  return readGeoPackage(converted, name, layer);
}
