import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { LeastcostError } from "../errors.js";
import { runtimeOf } from "../formats/bytes.js";
import { isTileName } from "../formats/names.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Storage } from "../sources/storage.js";
import { type Files, filesIn } from "../study/files.js";
import { exchangeOnThread } from "./exchange-now.js";
import { ifPresent, openSource } from "./file-bytes.js";

export interface DiskOptions {
  runtime?: Runtime;
  /** Told of each file before it is looked for, sidecars too. */
  onOpen?: (path: string) => void;
  /** Files that will be written. A folder or a pattern that would take one for a tile is refused. */
  outputs?: string[];
  /** Whether to read only what a page can: files on this disk, in the formats that are read here. */
  isForPage?: boolean;
}

/** A study's files, by their paths. */
export function diskFiles({ runtime, onOpen, outputs = [], isForPage }: DiskOptions = {}): Files {
  const noting =
    <T>(use: (path: string) => T) =>
    (path: string) => {
      onOpen?.(path);
      return ifPresent(path, use);
    };
  const listedOutputs = new Set<string>();
  const storage: Storage = {
    open(path) {
      if (!listedOutputs.has(resolve(path))) return noting(openSource)(path);
      throw new LeastcostError(
        `A later run would read the output ${path} as one of the input's tiles: write it elsewhere.`,
      );
    },
    list: (folder) =>
      ifPresent(folder || ".", (path) => {
        const names = readdirSync(path);
        const isHere = (output: string) => isTileName(output) && realpathSync(dirname(output)) === realpathSync(path);
        const coming = outputs
          .filter(isHere)
          .map((output) => basename(output))
          .filter((name) => !names.includes(name));
        for (const name of coming) listedOutputs.add(resolve(path, name));
        return [...names, ...coming];
      }),
    follow: (path) => ifPresent(path, () => (lstatSync(path).isSymbolicLink() ? realpathSync(path) : undefined)),
    note: onOpen,
    runtime,
    exchangeNow: exchangeOnThread(),
    mayFetch: !isForPage,
    gdal: isForPage
      ? undefined
      : async () => (await import("./gdal/index.js")).installedGdal(runtimeOf({ runtime }), onOpen),
  };
  return filesIn(
    storage,
    noting((path) => {
      const parsed = statSync(path).size * (/\.(shp|shx|dbf|gpkg)$/i.test(path) ? 2 : 5);
      runtime?.budget.require(parsed, `Reading ${path}`, "clip it to the study area");
      return readFileSync(path);
    }),
  );
}
