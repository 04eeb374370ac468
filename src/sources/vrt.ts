// A VRT says less than its tiles do: not their unit, and often not where it has none.
import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import type { ByteSource } from "../formats/bytes.js";
import { FOOT, metresIn, US_FOOT } from "../formats/height-units.js";
import { extensionOf, isOwnTileName } from "../formats/names.js";
import type { Raster, RasterOptions } from "../formats/raster.js";
import type { Stored } from "../formats/stored.js";
import { outlineOf, readVrt, type VrtFile } from "../formats/vrt.js";
import type { Area, Size } from "../grid/layer.js";
import { constant } from "../grid/views.js";
import { Mosaic } from "./mosaic.js";
import { isUrl, type Storage } from "./storage.js";
import { mosaicOf, pathOf } from "./vrt-mosaic.js";

interface Readers {
  byGdal(refusal: unknown): Promise<Stored>;
  openTile(tile: ByteSource, band: number): Promise<Raster> | undefined;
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
  const tileOf = (file: VrtFile) => opened(pathOf(file, name, storage), storage, (tile) => openTile(tile, file.band));
  let first: Raster | undefined;
  // A tile that is missing may never be needed.
  for (const file of outline.keepsValues ? outline.files.slice(0, 3) : []) first ??= await tileOf(file);
  const unit = first && unitOf(first);
  const check = (tile: { unit?: string }, path: string) => {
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
    // Any other format would start GDAL once for each tile.
    for (const file of first ? outline.files.filter(({ path }) => isOwnTileName(path) && !isUrl(path)) : []) {
      const tile = await tileOf(file);
      if (tile) check({ unit: unitOf(tile) }, tile.name);
    }
    const isBare = !stored.mask && stored.nodata === undefined;
    let hidesGaps = isBare && !outline.areas;
    for (const file of outline.files.filter(({ path }) => extensionOf(path) === "vrt"))
      hidesGaps ||= isBare || (await tileOf(file))?.nodata === undefined;
    if (hidesGaps && nodata === undefined)
      throw new LeastcostError(
        `${name} is warped or made of other VRTs, where a gap with no nodata value would be read as 0: write "${name}|nodata=0", or |nodata=none if it has no gaps.`,
      );
    if (isBare && outline.areas) stored.mask = coverOf(outline.areas, stored.cells);
  }
  // A scale of a foot is how a VRT gives metres.
  const isConverted = Math.abs(Number(stored.scale) - FOOT) < 1e-5;
  return {
    ...stored,
    unit: stored.unit || (isConverted ? undefined : unit),
    hasClasses: stored.hasClasses || first?.hasClasses,
  };
}

async function opened(path: string, storage: Storage, open: (tile: ByteSource) => Promise<Raster> | undefined) {
  try {
    const tile = storage.open(path);
    await tile?.load?.([[0, 1]]);
    return tile && (await open(tile));
  } catch (error) {
    if (error instanceof LeastcostError) return undefined;
    throw error;
  }
}

const unitOf = ({ unit, metresPerHeight }: Raster) =>
  unit ?? { [FOOT]: "ft", [US_FOOT]: "us-ft" }[Number(metresPerHeight)];

const isSameUnit = (a: string, b: string) => a === b || Math.abs(Number(metresIn(a)) / Number(metresIn(b)) - 1) < 1e-5;

/** GDAL gives 0 where a VRT has no tile and no nodata value. */
const coverOf = (areas: Area[], size: Size) =>
  new Mosaic(size, [
    ...areas.map((area) => ({ ...area, layer: constant(area, 1) })),
    { row: 0, col: 0, layer: constant(size, 0) },
  ]);
