import { isLonLat, WGS84 } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import { type Feature, type FeatureSet, isEmpty, pathsOf, type Shape } from "../formats/features/feature.js";
import { readFeatures } from "../formats/features/read.js";
import { boxOf, locator, mapPath } from "../geo/locate.js";
import { isOnEarth } from "../geo/lonlat.js";
import { type Files, readFile } from "./files.js";
import type { Setting } from "./setting.js";

/** A feature, with the parts of it that are on the grid, in grid coordinates. */
export type Located = Feature & { onGrid: Shape };

/** Reads `FILE` or `FILE:LAYER`. */
export function readFeatureFile(spec: string, files: Files): Promise<FeatureSet> {
  const [, name = spec, layer] = /^(.+\.(?:gpkg|zip|kmz)):(.+)$/i.exec(spec) ?? [];
  return readFeatures(readFile(files, name), name, { layer, sidecar: (each) => files.read(each) });
}

/** A file's features, of which at least one is on the grid. */
export async function openFeatures(spec: string, setting: Setting): Promise<Located[]> {
  const set = await readFeatureFile(spec, setting.files);
  if (set.features.every(({ shape }) => isEmpty(shape)))
    throw new LeastcostError(`${spec} holds no points, lines or polygons.`);
  const shapes = await locate(set, spec, setting);
  return set.features.map((feature, i) => ({ ...feature, onGrid: shapes[i] }));
}

/** With no stated CRS, coordinates are lon/lat if that puts them on the grid, and else in the grid's own CRS. */
async function locate({ features, crs }: FeatureSet, name: string, { grid, notify }: Setting): Promise<Shape[]> {
  const shapes = features.map(({ shape }) => shape);
  const stated = crs && isOnEarth(grid) ? await parseCrs(crs, `The CRS of ${name}`) : undefined;
  const attempt = async (candidates: Shape[], inDegrees: boolean) => {
    if (inDegrees && !(isOnEarth(grid) && fitsDegrees(candidates))) return undefined;
    const located = candidates.map(await locator(grid, stated ?? (inDegrees ? WGS84 : undefined)));
    return located.every(isEmpty) ? undefined : located;
  };

  const first = await attempt(shapes, !stated);
  if (first) return first;
  const asGiven = stated ? undefined : await attempt(shapes, false);
  if (asGiven && isOnEarth(grid))
    notify(`${name} states no CRS and is not lon/lat, so it is read in the CRS of ${grid.name}.`);
  else if (asGiven && crs) notify(`${grid.name} has no CRS, so it is taken to be in that of ${name}.`);
  if (asGiven) return asGiven;

  const swapped = shapes.map(swap);
  const asDegrees = !stated || isLonLat(stated) ? await attempt(swapped, true) : undefined;
  const mend = asDegrees
    ? "longitude and latitude seem to be swapped; longitude comes first"
    : (await attempt(swapped, false))
      ? "x and y seem to be swapped"
      : isOnEarth(grid)
        ? "they do not overlap, so check the coordinates and the CRS of each"
        : "that raster has no CRS, so give it one with --crs";
  throw new LeastcostError(`${name} lies outside ${grid.name}: ${mend}.`);
}

function fitsDegrees(shapes: Shape[]): boolean {
  const [left, low, right, high] = boxOf(shapes.flatMap(pathsOf));
  return left >= -361 && right <= 361 && low >= -90.001 && high <= 90.001;
}

function swap({ points, lines, polygons }: Shape): Shape {
  const flip = (paths: Shape["lines"]) => paths.map((path) => mapPath(path, (x, y) => [y, x]));
  return { points: flip(points), lines: flip(lines), polygons: polygons.map(flip) };
}
