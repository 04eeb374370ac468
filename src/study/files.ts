import { LeastcostError } from "../errors.js";
import { isFeaturesName, isRasterName, isTableName } from "../formats/names.js";
import type { Raster } from "../formats/raster.js";
import { parseSelection, type Selection } from "../job/selection.js";
import { openSources } from "../sources/open.js";
import type { SourceOptions } from "../sources/open-file.js";
import { isUrl, type Lent, memoryStorage, type Storage } from "../sources/storage.js";

/** How a study gets at the files that its options name. */
export interface Files {
  /** A whole file, or undefined if there is none of that name. */
  read(name: string): Uint8Array | undefined;
  /** One raster, of one or more files, folders, patterns, archives and URLs. */
  raster(names: string | readonly string[], options: SourceOptions): Promise<Raster>;
  readonly storage: Storage;
}

export function filesIn(given: Storage, read: Files["read"]): Files {
  const { runtime } = given;
  const open = (path: string) => {
    const source = given.open(path);
    return source && Object.assign(source, { runtime });
  };
  const storage = { ...given, open };
  return { storage, read, raster: (names, options) => openSources([names].flat(), storage, options) };
}

/** Whether a file that may hold either is a raster, and not features. A table counts as features. */
export async function isRaster({ name, layername }: Selection, { storage }: Files): Promise<boolean> {
  const path = isUrl(name) ? name.split("?", 1)[0] : name;
  if (isRasterName(path) || isFeaturesName(path) || isTableName(path)) return isRasterName(path);
  // GDAL reads no GeoPackage of rasters from a server.
  if (isUrl(name)) return !/\.gpkg$/i.test(path);
  return (await import("../sources/holds-raster.js")).holdsRaster(name, storage, layername);
}

/** Takes a sentence that the user should see, though nothing is wrong enough to stop, and the key that it is about. */
export type Notify = (notice: string, field?: string, alike?: Alike) => void;

/** For a notice that may be given of several things: this one's name, and what follows a list of their names. */
export interface Alike {
  name: string;
  ofAll: string;
}

export function readFile(files: Pick<Files, "read">, name: string): Uint8Array {
  const bytes = files.read(name);
  if (!bytes && isUrl(name)) throw new LeastcostError(`${name} is not fetched, as only rasters are: download it.`);
  if (!bytes) throw new LeastcostError(`${name} does not exist: check its name and folder.`);
  if (!bytes.length) throw new LeastcostError(`${name} is empty.`);
  return bytes;
}

/** A file's name, and what is chosen from it. */
export const select = (spec: string, files: Pick<Files, "read">) =>
  parseSelection(spec, (name) => !name.includes("://") && files.read(name) !== undefined);

function bytesOf(content: unknown, name: string): Uint8Array | undefined {
  if (content === undefined) return undefined;
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (typeof content === "object" && content && "byteLength" in content) return new Uint8Array(content as ArrayBuffer);
  throw new LeastcostError(
    `${name} must be given as a Uint8Array, an ArrayBuffer or text: await a Blob's arrayBuffer().`,
  );
}

/** Files that are held in memory, by name. */
export function memoryFiles(
  contents: Record<string, unknown> = {},
  options: Pick<Storage, "mayFetch"> & Lent = {},
): Files {
  const read = (name: string) => (Object.hasOwn(contents, name) ? bytesOf(contents[name], name) : undefined);
  return filesIn({ ...memoryStorage(Object.keys(contents), read), ...options }, read);
}
