// A VRT says less than its tiles do: not their unit, and often not where it has none.
import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import type { ByteSource } from "../formats/bytes.js";
import { FOOT, metresIn, US_FOOT } from "../formats/height-units.js";
import { extensionOf } from "../formats/names.js";
import type { Raster, RasterOptions } from "../formats/raster.js";
import type { Stored } from "../formats/stored.js";
import { type Outline, outlineOf, readVrt } from "../formats/vrt.js";
import { constant } from "../grid/views.js";
import { Mosaic } from "./mosaic.js";
import type { Storage } from "./storage.js";
import { mosaicOf, pathOf } from "./vrt-mosaic.js";

interface Readers {
  byGdal(refusal: unknown): Promise<Stored>;
  openTile(tile: ByteSource, band: number): Promise<Raster>;
}

/** A band of a VRT: a plain mosaic is read here, and any other `byGdal`. */
export async function openVrt(
  source: ByteSource,
  storage: Storage,
  { band = 1, nodata }: RasterOptions,
  { byGdal, openTile }: Readers,
): Promise<Stored> {
  const { name } = source;
  const outline = outlineOf(source, band);
  const first = await firstTile(outline, name, storage, openTile);
  const unit = first && unitOf(first);
  const check = (tile: Stored, path: string) => {
    if (!first || !tile.unit || isSameUnit(tile.unit, unit ?? "m")) return;
    throw new LeastcostError(
      `${path} is in ${excerpt(tile.unit)}, unlike ${first.name}, another tile of ${name}: convert the tiles to one unit.`,
    );
  };
  let stored: Stored;
  try {
    const vrt = readVrt(source, band);
    stored = { ...vrt, format: "VRT", cells: await mosaicOf(vrt, name, storage, check) };
  } catch (error) {
    stored = await byGdal(error);
    if (!stored.mask && stored.nodata === undefined) stored.mask = coverOf(outline, stored, name, nodata);
  }
  return { ...stored, unit: stored.unit || unit, hasClasses: stored.hasClasses || first?.hasClasses };
}

/** The first that can be opened, since the others may never be needed. None where the VRT changes their values. */
async function firstTile({ files, keepsValues }: Outline, name: string, storage: Storage, open: Readers["openTile"]) {
  for (const file of keepsValues ? files.slice(0, 3) : []) {
    const path = pathOf(file, name, storage);
    try {
      const tile = extensionOf(path) === "vrt" ? undefined : storage.open(path);
      await tile?.load?.([[0, 1]]);
      if (tile) return await open(tile, file.band);
    } catch (error) {
      if (!(error instanceof LeastcostError)) throw error;
    }
  }
  return undefined;
}

const unitOf = ({ unit, metresPerHeight }: Raster) =>
  unit ?? { [FOOT]: "ft", [US_FOOT]: "us-ft" }[Number(metresPerHeight)];

const isSameUnit = (a: string, b: string) => a === b || Math.abs(Number(metresIn(a)) / Number(metresIn(b)) - 1) < 1e-5;

/** GDAL gives 0 where a VRT has no tile and no nodata value. */
function coverOf({ files, areas }: Outline, { cells }: Stored, name: string, nodata?: number): Stored["mask"] {
  if (areas && !files.some(({ path }) => extensionOf(path) === "vrt")) {
    const tiles = areas.map((area) => ({ ...area, layer: constant(area, 1) }));
    return new Mosaic(cells, [...tiles, { row: 0, col: 0, layer: constant(cells, 0) }]);
  }
  if (nodata !== undefined) return undefined;
  throw new LeastcostError(
    `${name} is warped or nested and has no nodata value, so any gap in it would be read as 0: write "${name}|nodata=0", or |nodata=none if it has no gaps.`,
  );
}
