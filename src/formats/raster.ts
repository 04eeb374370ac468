import type { Crs } from "../crs/crs.js";
import { fromGeoKeys, parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import { checkTransform, type Grid } from "../geo/georeference.js";
import type { Layer } from "../grid/layer.js";
import { type ByteSource, damaged } from "./bytes.js";
import { type FindFile, withSidecars } from "./sidecars.js";
import { checkBand, type Stored } from "./stored.js";
import { StoredRaster } from "./stored-raster.js";

/** A raster file as a layer: NaN where it has no data, and with its scale, offset and mask applied. */
export interface Raster extends Layer, Grid {
  readonly name: string;
  readonly format: string;
  /** By GDAL's names: `Byte`, `Int16`, `Float32`. */
  readonly dataType: string;
  readonly bands: number;
  readonly nodata?: number;
  /** The unit of its values as heights, where the file states one. */
  readonly metresPerHeight?: number;
  /** What the user should know about how it was read. */
  readonly notices: readonly string[];
}

export interface RasterOptions {
  /** From 1. */
  band?: number;
  /** A stored value that means no data, beside any that the file names. */
  nodata?: number;
  /** Takes the place of the file's CRS. */
  crs?: Crs;
  /** Finds a file that lies beside the raster, such as `dem.prj`. */
  sidecar?: FindFile;
}

export const isRasterName = (name: string): boolean => /\.(tiff?|asc|hgt|png|map)$/i.test(name);

/** Opens a GeoTIFF, an Esri ASCII grid, an SRTM tile, a PNG, a Moving AI map or a CSV grid. */
export async function openRaster(source: ByteSource, options: RasterOptions = {}): Promise<Raster> {
  const { name } = source;
  const { band = 1, sidecar = () => undefined } = options;
  const stored = await withSidecars(await readStored(source, band), name, band, sidecar);
  checkStored(stored, name, band);
  const raster = new StoredRaster(name, stored, options.nodata);
  if (options.crs) raster.crs = options.crs;
  else if (typeof stored.crs === "string") raster.crs = await parseCrs(stored.crs, stored.crsFrom);
  else if (stored.crs) raster.crs = await fromGeoKeys(stored.crs, name);
  if (raster.crs && !raster.transform) {
    if (options.crs)
      throw new LeastcostError(`${name} does not say where it lies, so a CRS cannot place it: add a world file.`);
    raster.notices.push(`${name} names a CRS but does not say where it lies, so each cell counts as 1 by 1.`);
    raster.crs = undefined;
  }
  if (options.band === undefined && stored.bands > (stored.mask ? 2 : 1)) {
    raster.notices.push(`${name} has ${stored.bands} bands, and the first is used: pick another with --band.`);
  }
  raster.metresPerHeight = metresIn(stored.unit) ?? raster.crs?.metresPerHeight;
  return raster;
}

/** Goes by a file's first bytes, and by its name only where a format has no mark of its own. */
async function readStored(source: ByteSource, band: number): Promise<Stored> {
  const { name, size } = source;
  if (size === 0) throw new LeastcostError(`${name} is empty: copy or export it again.`);
  const start = String.fromCharCode(...source.read(0, Math.min(size, 128)));
  // Text may start with a byte order mark, and UTF-16 has a 0 beside each letter.
  const text = start.replaceAll("\0", "").replace(/^[\s\x80-\xff]+/, "");
  if (/\.hgt$/i.test(name)) return (await import("./hgt.js")).readHgt(source);
  if (/^(II[*+]\0|MM\0[*+])/.test(start)) return (await import("./tiff/read.js")).readTiff(source, band);
  if (start.startsWith("\x89PNG")) return (await import("./png-grid.js")).readPngGrid(source, band);
  if (/^(ncols|nrows|[xy]llc\w+|cellsize)\s/i.test(text))
    return (await import("./ascii-grid.js")).readAsciiGrid(source);
  if (/^type\s+octile/i.test(text)) return (await import("./moving-ai.js")).readMovingAi(source);
  if (/\.(csv|tsv|txt)$/i.test(name)) return (await import("./csv-grid.js")).readCsvGrid(source);
  if (isRasterName(name)) throw damaged(name, `it does not start as a ${name.slice(name.lastIndexOf("."))} file does`);
  throw new LeastcostError(`${name} is not a GeoTIFF, .asc, .hgt, PNG, CSV or .map raster: ${mendFor(name)}.`);
}

function mendFor(name: string): string {
  if (/\.(zip|gz|7z|tar)$/i.test(name)) return "unpack it, and name the raster inside";
  if (/\.(geojson|shp|gpx|km[lz])$/i.test(name)) return "features go with --from, --to, --barrier or --burn";
  return "convert it with gdal_translate";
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

function metresIn(unit = ""): number | undefined {
  const word = unit.toLowerCase().replace(/[^a-z]/g, "");
  if (/^(us(survey)?(ft|foot|feet)|(ft|foot|feet)us)$/.test(word)) return 1200 / 3937;
  if (/^(international)?(ft|foot|feet)$/.test(word)) return 0.3048;
  const metric = /^(?:(k|d|c|m|)m|(k|d|c|m|)(?:ilo|eci|enti|illi|)met(?:re|er)s?)$/.exec(word);
  return metric ? { k: 1000, d: 0.1, c: 0.01, m: 0.001, "": 1 }[metric[1] ?? metric[2]] : undefined;
}
