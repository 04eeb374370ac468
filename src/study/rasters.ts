import { isLonLat } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import type { Raster, RasterOptions } from "../formats/raster.js";
import { decodeText } from "../formats/text.js";
import { checkConversion } from "../geo/conversion-notice.js";
import { Georeference, type Grid, sameGrid } from "../geo/georeference.js";
import type { Layer } from "../grid/layer.js";
import { changed } from "../grid/views.js";
import type { StudySettings } from "../job/job.js";
import { forField } from "../job/option.js";
import { isCrsFile } from "../job/options/ground.js";
import { checkSelectors } from "../job/selection.js";
import { type Files, type Notify, readFile, select } from "./files.js";

const HEIGHT_UNITS = { m: 1, ft: 0.3048, "us-ft": 1200 / 3937 };
/** Web Mercator is measured on the ground, and the others are made for a region. Checking them would slow most runs. */
const TRUE_TO_SCALE = ["webmerc", "tmerc", "lcc", "aea"];
const MAX_DISTORTION = 0.05;

type Supplied = Omit<RasterOptions, "sidecar">;

export type Supply = Pick<StudySettings, "band" | "nodata" | "crs">;

async function openSupplied({ band, nodata, crs }: Supply, files: Files): Promise<Supplied> {
  const open = async (given: string) =>
    parseCrs(isCrsFile(given) ? decodeText(readFile(files, given)) : given, "--crs");
  return {
    band,
    nodata: nodata === undefined ? undefined : Number(nodata),
    crs: crs === undefined ? undefined : await forField("crs", () => open(crs)),
  };
}

/** A raster for its values. Its own `|band=N` goes before any other. */
export async function openChosen(
  spec: string,
  files: Files,
  options: Parameters<Files["raster"]>[1] = {},
): Promise<Raster> {
  const selection = select(spec, files);
  checkSelectors(selection, ["band"], "a raster of values");
  return files.raster(selection.name, { ...options, band: selection.band ?? options.band });
}

/** `--band`, `--nodata` and `--crs` each go to the rasters that leave the matter open, or else to the first. */
export async function openRasters(
  named: { name: string; field?: string }[],
  supply: Supply,
  files: Files,
): Promise<Raster[]> {
  const supplied = await openSupplied(supply, files);
  const openAll = (optionsOf: (i: number) => Parameters<Files["raster"]>[1]) =>
    Promise.all(named.map(({ name, field }, i) => forField(field, () => openChosen(name, files, optionsOf(i)))));
  if (named.length === 1) return openAll(() => supplied);
  const isSupplied = Object.values(supplied).some((value) => value !== undefined);
  const plain = await openAll(() => ({}));
  if (!isSupplied) return plain;
  const gets = (i: number, isOpen: (raster: Raster) => boolean) => (plain.some(isOpen) ? isOpen(plain[i]) : i === 0);
  const optionsOf = (i: number): Supplied => ({
    band: gets(i, (raster) => raster.bands > 1 && !select(named[plain.indexOf(raster)].name, files).band)
      ? supplied.band
      : undefined,
    nodata: gets(i, (raster) => raster.nodata === undefined) ? supplied.nodata : undefined,
    crs: gets(i, (raster) => !raster.crs) ? supplied.crs : undefined,
  });
  return openAll(optionsOf);
}

/** The raster as a layer on `grid`. */
export async function align(raster: Raster, grid: Grid, notify: Notify): Promise<Layer> {
  for (const notice of raster.notices) notify(notice);
  if (sameGrid(raster, grid)) return raster;
  const { resample } = await import("../geo/resample.js");
  const layer = await resample(raster, grid);
  notify(`${raster.name} is resampled onto the grid of ${grid.name}, by nearest cell.`);
  await checkConversion(grid, raster.crs, `The cells of ${raster.name}`, notify);
  return layer;
}

/** Warns of a grid whose cells are not what they will be taken for. */
export async function checkScale(grid: Grid, hasSlopes: boolean, notify: Notify): Promise<void> {
  if (!grid.transform) {
    if (hasSlopes) notify(`${grid.name} does not say how large its cells are, so slopes are for cells of 1 m.`);
    return;
  }
  if (grid.crs && isLonLat(grid.crs)) return;
  const geo = new Georeference(grid);
  const { width } = geo.metres();
  const corners = [geo.toMap(0, 0), geo.toMap(grid.height, grid.width)];
  if (width < 0.1 && corners.every(([x, y]) => Math.abs(x) <= 361 && Math.abs(y) <= 91)) {
    notify(
      `${grid.name} seems to be in degrees, but its cells are read as ${Number(width.toPrecision(3))} m wide; if it is, add --crs EPSG:4326.`,
      "crs",
    );
  } else await checkDistortion(grid, notify);
}

async function checkDistortion(grid: Grid, notify: Notify): Promise<void> {
  if (!grid.crs?.projection || TRUE_TO_SCALE.includes(grid.crs.projection.method)) return;
  const { distortionOf } = await import("../geo/distortion.js");
  // Lengths need no projection, so one that cannot be computed is no error here.
  const error = await distortionOf(grid).catch(() => 0);
  if (error <= MAX_DISTORTION) return;
  notify(
    `Lengths on ${grid.name} differ from the ground's by up to ${Math.round(100 * error)}%, since its projection stretches them: for true ones, warp it to lon/lat or UTM.`,
  );
}

function findVoid(values: Float64Array, start: number, end: number): number {
  for (let at = start; at < end; at++) {
    const value = values[at];
    if (Math.abs(value) >= 9999 && (value === -9999 || Math.abs(value) >= 32767) && Number.isFinite(value)) return at;
  }
  return -1;
}

/** A DEM in metres, which warns when it meets a value that looks like a void. */
export function heights(dem: Raster, given: StudySettings["elevationUnit"], notify: Notify): Layer {
  const scale = given ? HEIGHT_UNITS[given] : dem.metresPerHeight;
  if (scale === undefined && dem.crs && dem.crs.metresPerUnit !== 1) {
    throw new LeastcostError(
      `${dem.name} is not mapped in metres and does not say what its heights are in: add --elevation-unit m, ft or us-ft.`,
      "input",
      "elevationUnit",
    );
  }
  let warned = false;
  return changed(dem, (values, start, width, row, col) => {
    const at = warned ? -1 : findVoid(values, start, start + width);
    if (at >= 0) {
      warned = true;
      notify(
        `${dem.name} has a height of ${values[at]} at cell:${row},${col + at - start}; if that marks a void, add --nodata ${values[at]}.`,
        "nodata",
      );
    }
    if (scale && scale !== 1) for (let at = start; at < start + width; at++) values[at] *= scale;
  });
}
