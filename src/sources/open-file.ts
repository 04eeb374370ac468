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

/** One file as a raster: by the readers here, or else through GDAL. */
export async function openFile(source: ByteSource, storage: Storage, options: SourceOptions): Promise<Raster> {
  const { name } = source;
  const { band = 1, layer } = options;
  const isRemote = isUrl(name);
  try {
    const raster =
      extensionOf(name) === "vrt"
        ? await toRaster(name, await (await import("./vrt-mosaic.js")).openVrt(source, band, storage), options)
        : await openRaster(source, {
            ...options,
            sidecar: isRemote && !/\.zip\//i.test(name) ? undefined : storage.open,
          });
    if (layer !== undefined) throw new LeastcostError(`${name} has no layers: leave out layername.`);
    return raster;
  } catch (error) {
    const stored = error instanceof Unsupported && !isRemote && (await storage.gdal?.())?.raster(name, band, layer);
    if (!stored) throw error;
    return toRaster(name, stored, options);
  }
}
