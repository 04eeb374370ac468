import type { Raster } from "../formats/raster.js";
import { openFile, type SourceOptions } from "./open-file.js";
import { isUrl, type Storage } from "./storage.js";

/** The raster that some files, folders, patterns, archives and URLs make together. */
export async function openSources(names: readonly string[], storage: Storage, options: SourceOptions): Promise<Raster> {
  // Most rasters are one plain file, which needs none of the other modules.
  const isPlain = names.length === 1 && !isUrl(names[0]) && !/\.(gz|vrt)$|\.zip\b/i.test(names[0]);
  const file = isPlain ? storage.open(names[0]) : undefined;
  return file ? openFile(file, storage, options) : (await import("./open-many.js")).openMany(names, storage, options);
}
