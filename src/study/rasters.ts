import { type Crs, sameCrs } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import { decodeText } from "../formats/text.js";
import { isVoidLike } from "../formats/voids.js";
import type { Layer } from "../grid/layer.js";
import type { Parsed } from "../job/job.js";
import { forField } from "../job/option.js";
import { isCrsFile, type SUPPLIED } from "../job/options/ground.js";
import { checkSelectors, OF_RASTERS, type Selection, type Selector } from "../job/selection.js";
import type { SourceOptions } from "../sources/open-file.js";
import { type Files, readFile, select } from "./files.js";

type Supplied = Pick<SourceOptions, keyof Supply | "isHeights" | "takesFlags">;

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

/** How a raster is read, by what follows its name. */
export const readingOf = ({
  band,
  layername,
  nodata,
}: Pick<Selection, "band" | "layername"> & { nodata?: string | number }): SourceOptions => ({
  band,
  layer: layername,
  nodata: nodata === undefined ? undefined : Number(nodata),
});

/** A raster for its values, of one or more tiles. Their own `|band=N` goes before any other. The caller reads `more`. */
export async function openChosen(
  specs: Specs,
  files: Files,
  options: Supplied = {},
  more: Selector[] = [],
): Promise<Raster> {
  const selections = [specs].flat().map((spec) => select(spec, files));
  const [{ band, layername, nodata }] = selections;
  for (const selection of selections) {
    checkSelectors(selection, [...OF_RASTERS, ...more], "a raster of values");
    if (OF_RASTERS.some((key) => selection[key] !== selections[0][key]))
      throw new LeastcostError(
        `${selection.name} is a tile of the same raster as ${selections[0].name}: choose the same band, layer and nodata of both.`,
      );
  }
  return files.raster(
    selections.map(({ name }) => name),
    { ...options, ...readingOf({ band: band ?? options.band, layername, nodata: nodata ?? options.nodata }) },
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
        forField(field, () =>
          openChosen(name, files, { ...optionsOf(i), isHeights: field === "elevation", takesFlags: true }),
        ),
      ),
    );
  if (named.length === 1) return openAll(() => supplied);
  const isSupplied = Object.values(supplied).some((value) => value !== undefined);
  const plain = await openAll(() => ({}));
  if (!isSupplied) return plain;
  const gets = (i: number, isOpen: (raster: Raster) => boolean) => (plain.some(isOpen) ? isOpen(plain[i]) : i === 0);
  // Where --crs overrules the first raster's CRS, it overrules the same one in the others.
  const isLikeFirst = ({ crs }: Raster) =>
    plain.every((raster) => raster.crs) && sameCrs(crs as Crs, plain[0].crs as Crs);
  const optionsOf = (i: number): Supplied => ({
    band: gets(i, (raster) => raster.bands > 1 && !select([named[plain.indexOf(raster)].name].flat()[0], files).band)
      ? supplied.band
      : undefined,
    nodata:
      isVoidLike(supplied.nodata) || gets(i, (raster) => raster.nodata === undefined) ? supplied.nodata : undefined,
    crs: gets(i, (raster) => !raster.crs) || isLikeFirst(plain[i]) ? supplied.crs : undefined,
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
