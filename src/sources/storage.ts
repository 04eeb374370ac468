import { type ByteSource, memorySource } from "../formats/bytes.js";
import type { Stored } from "../formats/stored.js";
import type { Runtime } from "../runtime/runtime.js";
import type { ExchangeNow } from "./http/exchange.js";

/** Where files lie: on a disk, in memory or in an archive. Paths have `/` between their parts. */
export interface Storage {
  /** Undefined if there is no file of that path. Nothing is read yet. */
  open(path: string): ByteSource | undefined;
  /** The names of what a folder holds, or undefined if there is no such folder. The top one is "". */
  list(folder: string): string[] | undefined;
  /** Whether a URL may be fetched. */
  mayFetch?: boolean;
  /** Default: as a browser does. */
  exchangeNow?: ExchangeNow;
  /** Where its files are decoded, and a study of them is searched. Default: the plain one. */
  runtime?: Runtime;
  /** The file that a path stands for, where it is a link. */
  follow?(path: string): string | undefined;
  /** Says that a file is an input, though it may never be opened. */
  note?(path: string): void;
  /** Loads the way to GDAL's programs, where there can be any. */
  gdal?(): Promise<Gdal>;
}

/** Where GDAL is not installed, it reads nothing. */
export interface Gdal {
  /** One band of a raster. Undefined if GDAL does not know the format. */
  raster(path: string, band: number, layer?: string): Stored | undefined;
  /** A file's features as a GeoPackage, with all of its layers. */
  features(path: string): Uint8Array | undefined;
  kindOf(path: string): "raster" | "features" | undefined;
}

/** What a machine lends to a storage. */
export type Lent = Pick<Storage, "runtime" | "exchangeNow">;

export const isUrl = (name: string): boolean => /^https?:\/\//i.test(name);

export const inFolder = (folder: string, name: string): string =>
  folder === "" || /[/\\]$/.test(folder) ? folder + name : `${folder}/${name}`;

/** `list`, for files that are known by their whole paths. */
export function listAmong(paths: Iterable<string>, folder: string): string[] | undefined {
  const start = inFolder(folder, "");
  const names = new Set<string>();
  for (const path of paths) if (path.startsWith(start)) names.add(path.slice(start.length).split("/", 1)[0]);
  return names.size ? [...names] : undefined;
}

export function memoryStorage(paths: string[], read: (path: string) => Uint8Array | undefined): Storage {
  return {
    open(path) {
      const bytes = read(path);
      return bytes && memorySource(path, bytes);
    },
    list: (folder) => listAmong(paths, folder),
  };
}
