import { readAll } from "../formats/bytes.js";
import { extensionOf, isFeaturesName, isRasterName } from "../formats/names.js";
import { anywhere, isZip } from "./anywhere.js";
import { rastersIn } from "./find.js";
import type { Storage } from "./storage.js";

/** Features are read whole, so a larger GeoPackage is of use only for its rasters. */
const MAX_FEATURE_BYTES = 2 ** 31;

/** Whether a name that does not show it stands for a raster, and not for features. */
export async function holdsRaster(name: string, base: Storage, layer?: string): Promise<boolean> {
  const storage = anywhere(base);
  const file = isZip(name) ? undefined : storage.open(name);
  if (!file) {
    if (!storage.list(name)) return /[*?[]/.test(name);
    const isChosen = (path: string) => !layer || path.slice(path.lastIndexOf("/") + 1).startsWith(layer);
    const has = (isWanted: (path: string) => boolean) => rastersIn(storage, name, isWanted).some(isChosen);
    return (
      has(isRasterName) &&
      !has((path) => extensionOf(path) === "gpkg" || (isFeaturesName(path) && extensionOf(path) !== "json"))
    );
  }
  if (extensionOf(name) !== "gpkg") return (await storage.gdal?.())?.kindOf(name) === "raster";
  if (file.size >= MAX_FEATURE_BYTES) return true;
  const contents = await (await import("../formats/features/geopackage.js")).contentsOf(readAll(file), name);
  const kinds = contents.filter((each) => !layer || each.name === layer).map(({ kind }) => kind);
  return !kinds.includes("features") && kinds.some((kind) => kind === "tiles" || kind === "2d-gridded-coverage");
}
