import { LeastcostError } from "../errors.js";
import type { ByteSource } from "../formats/bytes.js";
import type { Raster } from "../formats/raster.js";
import { isZipped } from "../formats/zip.js";
import { anywhere, isZip } from "./anywhere.js";
import { findTiles } from "./find.js";
import { openFile, type SourceOptions } from "./open-file.js";
import { isUrl, type Storage } from "./storage.js";

/** `openSources`, for all that is not one plain file. */
export async function openMany(names: readonly string[], base: Storage, options: SourceOptions): Promise<Raster> {
  const found: { name: string; storage: Storage; files: ByteSource[]; layer?: string }[] = [];
  for (const given of new Set(names)) {
    // URLs that differ only in their queries have one name, so they cannot share a storage.
    const storage = anywhere(base);
    const file = storage.open(given);
    await file?.load?.([[0, 1]]);
    const name = file?.name ?? given;
    if (file && !isZip(name) && !(isUrl(name) && isZipped(file)))
      found.push({ name, storage, files: [file], layer: options.layer });
    else
      found.push({
        name,
        storage,
        files: findTiles(storage, name, options.layer).flatMap((path) => storage.open(path) ?? []),
      });
  }
  const count = found.reduce((sum, { files }) => sum + files.length, 0);
  if (!count) throw new LeastcostError(`${names[0]} holds no raster.`);
  const tiles: Raster[][] = [];
  for (const { storage, files, layer } of found) {
    tiles.push([]);
    for (const file of files)
      tiles.at(-1)?.push(await openFile(file, storage, { ...options, layer, isLazy: count > 1 }));
  }
  if (count === 1) return tiles.flat()[0];

  const { joinTiles, checkNoTwins } = await import("./tiles.js");
  for (const [i, { name }] of found.entries()) checkNoTwins(tiles[i], name.replace(/[^/\\]*[*?[].*/s, "") || ".");
  const name = found.length > 1 ? `${found[0].name} and ${found.length - 1} more` : found[0].name;
  return joinTiles(name, tiles.flat(), options.isHeights);
}
