import { type Crs, sameCrs } from "../crs/crs.js";
import { fromGeoKeys, parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import { checkTransform } from "../geo/georeference.js";
import { type ByteSource, damaged, runtimeOf } from "./bytes.js";
import { heightUnitsOf } from "./height-units.js";
import { extensionOf, isFeaturesName, isOwnRasterName } from "./names.js";
import { type FindFile, withSidecars } from "./sidecars.js";
import { checkBand, type Stored, Unsupported } from "./stored.js";
import { type Raster, StoredRaster } from "./stored-raster.js";
import { voidCheck } from "./voids.js";

export { isRasterName } from "./names.js";

export type { Raster };

export interface RasterOptions {
  /** From 1. */
  band?: number;
  /** A stored value that means no data, beside any that the file names. NaN says that there is no other. */
  nodata?: number;
  /** Says that --nodata reaches this raster, for a refusal to name. */
  takesFlags?: boolean;
  /** Says that the values are heights, which tiles of other grids give by interpolation. */
  isHeights?: boolean;
  /** Takes the place of the file's CRS. */
  crs?: Crs;
  /** Finds a file that lies beside the raster, such as `dem.prj`. */
  sidecar?: FindFile;
  /** Says that the raster is one of many, and may never be read. */
  isLazy?: boolean;
}

/** Opens a GeoTIFF, an Esri ASCII grid, an SRTM tile, a PNG, a Moving AI map, a CSV grid or an XYZ list. */
export async function openRaster(source: ByteSource, options: RasterOptions = {}): Promise<Raster> {
  const { name } = source;
  const { band = 1, sidecar = () => undefined, isLazy } = options;
  return toRaster(name, await withSidecars(await readStored(source, band, isLazy), name, band, sidecar), options);
}

/** `crsFrom` names the file that states the CRS. */
export async function toRaster(
  name: string,
  stored: Stored & { crsFrom?: string },
  { band, nodata, crs, takesFlags, isHeights }: RasterOptions,
): Promise<Raster> {
  checkStored(stored, name, band ?? 1);
  const raster = new StoredRaster(name, stored, nodata);
  if (!Number.isNaN(nodata) && (isHeights || (nodata ?? stored.nodata) === undefined))
    raster.checkVoids = voidCheck(name, stored.dataType, takesFlags);
  const own =
    typeof stored.crs === "string"
      ? parseCrs(stored.crs, stored.crsFrom ?? name)
      : stored.crs && fromGeoKeys(stored.crs, name);
  raster.crs = crs ? await overrule(own, crs, raster) : await own;
  if (raster.crs && !raster.transform) {
    if (crs)
      throw new LeastcostError(`${name} does not say where it lies, so a CRS cannot place it: add a world file.`);
    raster.isAdrift = true;
    raster.crs = undefined;
  }
  if (band === undefined && stored.bands > (stored.hasAlpha ? 2 : 1)) {
    raster.notices.push(
      `${name} has ${stored.bands} bands, and the first is used: to pick another, add |band=2 to the file's name.`,
    );
  }
  raster.metresPerHeight = heightUnitsOf(raster).find(({ metres }) => metres)?.metres;
  return raster;
}

/** The given CRS, with a notice if the file has another. The file's unit of height stays, unless one is given. */
async function overrule(reading: Promise<Crs | undefined> | undefined, given: Crs, { name, notices }: StoredRaster) {
  const own = await reading?.catch(
    () => void notices.push(`${name} has a CRS that cannot be read, and --crs takes its place.`),
  );
  if (own && !sameCrs(own, given))
    notices.push(
      `${name} says that it is in ${own.name}, but --crs has it read as ${given.name}, without reprojecting it.`,
    );
  return { ...given, metresPerHeight: given.metresPerHeight ?? own?.metresPerHeight };
}

/** Goes by a file's first bytes, and by its name only where a format has no mark of its own. */
async function readStored(source: ByteSource, band: number, isLazy?: boolean): Promise<Stored> {
  const { name, size } = source;
  if (size === 0) throw new LeastcostError(`${name} is empty: copy or export it again.`);
  const extension = extensionOf(name);
  if (extension === "hgt") return (await import("./hgt.js")).readHgt(source);
  const start = String.fromCharCode(...source.read(0, Math.min(size, 128)));
  // Text may start with a byte order mark, and UTF-16 has a 0 beside each letter.
  const text = start.replaceAll("\0", "").replace(/^[\s\x80-\xff]+/, "");
  if (/^(II[*+]\0|MM\0[*+])/.test(start)) {
    const { prepareTiff, readTiff } = await import("./tiff/read.js");
    await prepareTiff(source);
    return readTiff(source, band);
  }
  const whole = async () => {
    runtimeOf(source).budget.require(3 * size, `Reading ${name}`, "save it as a GeoTIFF");
    return (await source.load?.([[0, size]])) ?? source;
  };
  if (start.startsWith("\x89PNG")) return (await import("./png-grid.js")).readPngGrid(await whole(), band);
  // The header of a .bil or .flt file has the same words, and no cells after them.
  if (/^(ncols|nrows|[xy]llc\w+|cellsize)\s/i.test(text) && extension !== "hdr")
    return (await import("./ascii-grid.js")).readAsciiGrid(await whole(), isLazy);
  if (/^type\s+octile/i.test(text)) return (await import("./moving-ai.js")).readMovingAi(await whole());
  if (/^(csv|tsv|txt|xyz)$/.test(extension)) return (await import("./csv-grid.js")).readCsvGrid(await whole());
  if (isOwnRasterName(name))
    throw new Unsupported(damaged(name, `it does not start as a .${extension} file does`).message);
  const refusal = `${name} is not a GeoTIFF, .asc, .hgt, PNG, CSV or .map raster`;
  if (/^(7z|tar|tgz|bz2|xz|rar)$/.test(extension))
    throw new LeastcostError(`${refusal}: unpack it, and name the raster inside.`);
  if (isFeaturesName(name)) throw new LeastcostError(`${refusal}: features go with --from, --to, --barrier or --burn.`);
  throw new Unsupported(`${refusal}: convert it with GDAL's gdal_translate.`);
}

function checkStored(
  { bands, cells, mask, transform, hasControlPoints, scale = 1, offset = 0 }: Stored,
  name: string,
  band: number,
): void {
  checkBand(band, bands, name);
  if (transform) checkTransform(transform, name);
  else if (hasControlPoints)
    throw new LeastcostError(`${name} is placed by ground control points: put it on a grid with gdalwarp.`);
  if (mask && (mask.width !== cells.width || mask.height !== cells.height))
    throw damaged(name, "its mask has another size");
  if (!Number.isFinite(scale + offset)) throw damaged(name, `its scale is ${scale} and its offset ${offset}`);
}
