import { isLonLat } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { withoutHeights } from "../crs/without-heights.js";
import { LeastcostError } from "../errors.js";
import type { Raster, RasterOptions } from "../formats/raster.js";
import { decodeText } from "../formats/text.js";
import { checkConversion } from "../geo/conversion-notice.js";
import { Georeference, type Grid, sameGrid, subgrid } from "../geo/georeference.js";
import { type Layer, MAX_CELLS } from "../grid/layer.js";
import { cropped } from "../grid/views.js";
import type { Parsed } from "../job/job.js";
import { forField } from "../job/option.js";
import { isCrsFile, type SUPPLIED } from "../job/options/ground.js";
import { checkSelectors } from "../job/selection.js";
import type { Extent } from "../sources/extent.js";
import { remade } from "../sources/remade.js";
import { type Files, type Notify, readFile, select } from "./files.js";
import type { StudyGrid } from "./setting.js";

/** Web Mercator is measured on the ground, and the others are made for a region. Checking them would slow most runs. */
const TRUE_TO_SCALE = ["webmerc", "tmerc", "lcc", "aea"];
const MAX_DISTORTION = 0.05;

type Supplied = Pick<RasterOptions, keyof Supply>;

/** The names of a raster's tiles, each with what is chosen from it. */
export type Specs = string | readonly string[];

export type Supply = Parsed<typeof SUPPLIED>;

async function openSupplied({ band, nodata, crs }: Supply, files: Files): Promise<Supplied> {
  const open = async (given: string) =>
    parseCrs(isCrsFile(given) ? decodeText(readFile(files, given)) : given, "--crs");
  return {
    band,
    nodata: nodata === undefined ? undefined : Number(nodata),
    crs: crs === undefined ? undefined : await forField("crs", () => open(crs)),
  };
}

/** A raster for its values, of one or more tiles. Their own `|band=N` goes before any other. */
export async function openChosen(specs: Specs, files: Files, options: Supplied = {}): Promise<Raster> {
  const selections = [specs].flat().map((spec) => select(spec, files));
  const [{ band, layername }] = selections;
  for (const selection of selections) {
    checkSelectors(selection, ["band", "layername"], "a raster of values");
    if (selection.band !== band || selection.layername !== layername)
      throw new LeastcostError(
        `${selection.name} is a tile of the same raster as ${selections[0].name}: choose the same band and layer of both.`,
      );
  }
  return files.raster(
    selections.map(({ name }) => name),
    { ...options, band: band ?? options.band, layer: layername },
  );
}

/** `--band`, `--nodata` and `--crs` each go to the rasters that leave the matter open, or else to the first. */
export async function openRasters(
  named: { name: Specs; field?: string }[],
  supply: Supply,
  files: Files,
): Promise<Raster[]> {
  const supplied = await openSupplied(supply, files);
  const openAll = (optionsOf: (i: number) => Supplied) =>
    Promise.all(named.map(({ name, field }, i) => forField(field, () => openChosen(name, files, optionsOf(i)))));
  if (named.length === 1) return openAll(() => supplied);
  const isSupplied = Object.values(supplied).some((value) => value !== undefined);
  const plain = await openAll(() => ({}));
  if (!isSupplied) return plain;
  const gets = (i: number, isOpen: (raster: Raster) => boolean) => (plain.some(isOpen) ? isOpen(plain[i]) : i === 0);
  const optionsOf = (i: number): Supplied => ({
    band: gets(i, (raster) => raster.bands > 1 && !select([named[plain.indexOf(raster)].name].flat()[0], files).band)
      ? supplied.band
      : undefined,
    nodata: gets(i, (raster) => raster.nodata === undefined) ? supplied.nodata : undefined,
    crs: gets(i, (raster) => !raster.crs) ? supplied.crs : undefined,
  });
  return openAll(optionsOf);
}

/** The grid of a study: that of its first raster, or the part of it in `extent`. Results are no heights. */
export async function gridOf(raster: Raster, extent?: Extent): Promise<StudyGrid> {
  const { name, width, height, transform, crs } = raster;
  const whole = { name, width, height, transform, crs: crs && withoutHeights(crs) };
  const area = extent && (await (await import("../sources/extent.js")).cellsIn(extent, whole));
  const grid = area ? { ...subgrid(whole, area), cutFrom: { whole, area } } : whole;
  if (grid.width * grid.height <= MAX_CELLS) return grid;
  const mend = area ? "give a smaller --extent" : "crop it, or give the part to use as --extent WEST,SOUTH,EAST,NORTH";
  throw new LeastcostError(
    `${name} has ${grid.width} x ${grid.height} cells, over the limit of ${MAX_CELLS}: ${mend}.`,
    "too-large",
    "extent",
  );
}

/** A raster on the grid that a study's was cut from is cut in the same way. */
export function cutAlike(raster: Raster, { cutFrom }: StudyGrid): Raster {
  if (!cutFrom || !sameGrid(raster, cutFrom.whole)) return raster;
  return remade(raster, cropped(raster, cutFrom.area), { transform: subgrid(raster, cutFrom.area).transform });
}

/** The raster as a layer on `grid`. */
export async function align(given: Raster, grid: StudyGrid, notify: Notify): Promise<Layer> {
  for (const notice of given.notices) notify(notice);
  const raster = cutAlike(given, grid);
  if (sameGrid(raster, grid)) return raster;
  const { resample } = await import("../geo/resample.js");
  const layer = await resample(raster, grid);
  notify(`${raster.name} is resampled onto the grid of ${grid.name}, by nearest cell.`);
  await checkConversion(grid, raster.crs, `The cells of ${raster.name}`, notify);
  return layer;
}

/** Cells are read in the middle of other work, so a layer itself has to say which key its faults are down to. */
export function ofField(field: string, layer: Layer): Layer {
  const { width, height, name, least } = layer;
  return {
    ...{ width, height, name, least, field },
    read: (...args) => forField(field, () => layer.read(...args)),
    load: layer.load && ((...args) => forField(field, () => layer.load?.(...args))),
  };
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
