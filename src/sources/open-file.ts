import { LeastcostError } from "../errors.js";
import type { ByteSource } from "../formats/bytes.js";
import { extensionOf } from "../formats/names.js";
import { openRaster, type Raster, type RasterOptions, toRaster } from "../formats/raster.js";
import { Unsupported } from "../formats/stored.js";
import { isUrl, type Storage } from "./storage.js";

export interface SourceOptions extends Omit<RasterOptions, "sidecar"> {
  /** Which of a file's rasters: a member of a zip file, a NetCDF variable or a GeoPackage's table. */
  layer?: string;
}

/** How many VRTs deep a tile is looked for. This also ends one that names itself. */
const MAX_NESTING = 3;

/** One file as a raster: by the readers here, or else through GDAL. */
export async function openFile(
  source: ByteSource,
  storage: Storage,
  options: SourceOptions,
  depth = 0,
): Promise<Raster> {
  const { name } = source;
  const { band = 1, layer } = options;
  const isRemote = isUrl(name);
  const byGdal = async (error: unknown) => {
    const stored = error instanceof Unsupported && !isRemote && (await storage.gdal?.())?.raster(name, band, layer);
    if (!stored) throw error;
    return stored;
  };
  const noLayers = () => new LeastcostError(`${name} has no layers: leave out layername.`);
  if (extensionOf(name) === "vrt") {
    if (layer !== undefined) throw noLayers();
    const openTile = (tile: ByteSource, band: number) =>
      depth < MAX_NESTING ? openFile(tile, storage, { band, isLazy: true, nodata: Number.NaN }, depth + 1) : undefined;
    const { openVrt } = await import("./vrt.js");
    return toRaster(name, await openVrt(source, storage, options, { byGdal, openTile }), options);
  }
  try {
    // On a server, only a zip file has a folder to look in.
    const sidecar = isRemote && !storage.list(name.replace(/[^/]*$/, "")) ? undefined : storage.open;
    const raster = await openRaster(source, { ...options, sidecar });
    if (layer !== undefined) throw noLayers();
    return raster;
  } catch (error) {
    return toRaster(name, await byGdal(error), options);
  }
}
