import { readFileSync } from "node:fs";
import { LeastcostError } from "../errors.js";
import type { Files } from "../study/files.js";
import { openSource } from "./file-bytes.js";
import { openRasterFile } from "./raster-io.js";

const REASONS: Record<string, string> = {
  EISDIR: "is a folder: name a file in it",
  EACCES: "may not be read: check its permissions",
  ERR_FS_FILE_TOO_LARGE: "is over 2 GB: clip it to the study area",
};

export interface DiskOptions {
  /** Told of each file before it is looked for, sidecars too. */
  onOpen?: (path: string) => void;
}

/** A study's files, by their paths. */
export function diskFiles({ onOpen }: DiskOptions = {}): Files {
  return {
    read(path) {
      onOpen?.(path);
      try {
        return readFileSync(path);
      } catch (error) {
        const { code = "", message } = error as NodeJS.ErrnoException;
        if (code === "ENOENT" || code === "ENOTDIR") return undefined;
        throw new LeastcostError(`${path} ${REASONS[code] ?? `cannot be read (${message})`}.`);
      }
    },
    raster(path, options) {
      onOpen?.(path);
      const sidecar = (name: string) => {
        onOpen?.(name);
        return openSource(name);
      };
      return openRasterFile(path, { ...options, sidecar });
    },
  };
}
