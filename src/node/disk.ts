import { readdirSync, readFileSync, statSync } from "node:fs";
import { runtimeOf } from "../formats/bytes.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Storage } from "../sources/storage.js";
import { type Files, filesIn } from "../study/files.js";
import { exchangeOnThread } from "./exchange-now.js";
import { ifPresent, openSource } from "./file-bytes.js";

export interface DiskOptions {
  runtime?: Runtime;
  /** Told of each file before it is looked for, sidecars too. */
  onOpen?: (path: string) => void;
  /** Whether to read only what a page can: files on this disk, in the formats that are read here. */
  isForPage?: boolean;
}

/** A study's files, by their paths. */
export function diskFiles({ runtime, onOpen, isForPage }: DiskOptions = {}): Files {
  const noting =
    <T>(use: (path: string) => T) =>
    (path: string) => {
      onOpen?.(path);
      return ifPresent(path, use);
    };
  const storage: Storage = {
    open: noting(openSource),
    list: (folder) => ifPresent(folder || ".", (path) => readdirSync(path)),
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
