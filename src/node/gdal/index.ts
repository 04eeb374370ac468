// Formats that are not read here are read through GDAL, where it is installed.
import type { Runtime } from "../../runtime/runtime.js";
import type { Gdal } from "../../sources/storage.js";
import { gdalPath, run, written } from "./programs.js";
import { convertRaster, infoOf } from "./raster.js";

/** `onOpen` is told of each file that a raster is made of. */
export const installedGdal = (runtime: Runtime, onOpen?: (path: string) => void): Gdal => ({
  raster: (path, band, layer) => convertRaster(runtime, path, band, layer, onOpen),
  features: convertFeatures,
  kindOf(path) {
    if (infoOf(gdalPath(path))) return "raster";
    return run("ogrinfo", ["-ro", "-q", gdalPath(path)]).output === undefined ? undefined : "features";
  },
});

function convertFeatures(path: string): Uint8Array | undefined {
  // A field with the usual name of the key or of the geometry would be taken for that.
  const layer = ["SPATIAL_INDEX=NO", "FID=feature number", "GEOMETRY_NAME=feature geometry"].flatMap((each) => [
    "-lco",
    each,
  ]);
  const options = ["-f", "GPKG", "-nlt", "CONVERT_TO_LINEAR", "-unsetFid", ...layer];
  return written("ogr2ogr", path, (target) => [...options, target, gdalPath(path)]);
}
