import { mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Path } from "../search/legs.js";
import { HEADER, sizeOfPath, unpackPath } from "./paths.js";

function inTemporaryFolder<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`The routes cannot be kept in ${tmpdir()} (${code}): set TMPDIR to a folder with room.`);
  }
}

/** Paths come in the order that searches end and are wanted in that of the input. Meanwhile they wait on disk. */
export class Spool {
  private readonly offsets = new Map<number, number>();
  private size = 0;
  /** The file has no name, so nothing is left of it however the process ends. */
  private readonly descriptor = inTemporaryFolder(() => {
    const folder = mkdtempSync(join(tmpdir(), "leastcost-"));
    const descriptor = openSync(join(folder, "routes"), "wx+");
    rmSync(folder, { recursive: true });
    return descriptor;
  });

  /** `bytes` hold a path for each of `keys`. */
  add(keys: number[], bytes: Uint8Array): void {
    let at = 0;
    for (const key of keys) {
      this.offsets.set(key, this.size + at);
      at += sizeOfPath(bytes, at);
    }
    inTemporaryFolder(() => writeFileSync(this.descriptor, bytes));
    this.size += bytes.length;
  }

  get(key: number): Path {
    const read = (length: number) => {
      const bytes = new Uint8Array(length);
      readSync(this.descriptor, bytes, 0, length, this.offsets.get(key) as number);
      return bytes;
    };
    return unpackPath(read(sizeOfPath(read(HEADER))));
  }
}
