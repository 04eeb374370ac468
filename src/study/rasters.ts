import { type Crs, isLonLat } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import { decodeText } from "../formats/text.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import type { Layer } from "../grid/layer.js";
import type { Parsed } from "../job/job.js";
import { forField } from "../job/option.js";
import { isCrsFile, type SUPPLIED } from "../job/options/ground.js";
import { checkSelectors } from "../job/selection.js";
import type { SourceOptions } from "../sources/open-file.js";
import { type Files, type Notify, readFile, select } from "./files.js";

type Supplied = Pick<SourceOptions, keyof Supply | "isHeights">;

/** The names of a raster's tiles, each with what is chosen from it. */
export type Specs = string | readonly string[];

export type Supply = Parsed<typeof SUPPLIED>;

export async function suppliedCrs({ crs }: Supply, files: Files): Promise<Crs | undefined> {
  if (crs === undefined) return undefined;
  return forField("crs", async () => parseCrs(isCrsFile(crs) ? decodeText(readFile(files, crs)) : crs, "--crs"));
}

async function openSupplied(supply: Supply, files: Files): Promise<Supplied> {
  const { band, nodata } = supply;
  return { band, nodata: nodata === undefined ? undefined : Number(nodata), crs: await suppliedCrs(supply, files) };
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
    Promise.all(
      named.map(({ name, field }, i) =>
        forField(field, () => openChosen(name, files, { ...optionsOf(i), isHeights: field === "elevation" })),
      ),
    );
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
export function checkScale(grid: Grid, hasSlopes: boolean, notify: Notify): void {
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
  }
}
