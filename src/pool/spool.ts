import { mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HEADER, type PathStore, sizeOfPath, unpackPath } from "../analysis/paths.js";
import type { Path } from "../search/legs.js";

function inTemporaryFolder<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`The routes cannot be kept in ${tmpdir()} (${code}): set TMPDIR to a folder with room.`);
  }
}

/** Keeps paths on disk. */
export class Spool implements PathStore {
  private readonly offsets = new Map<number, number>();
  private size = 0;
  /** The file has no name, so nothing is left of it however the process ends. */
  private readonly descriptor = inTemporaryFolder(() => {
    const folder = mkdtempSync(join(tmpdir(), "leastcost-"));
    const descriptor = openSync(join(folder, "routes"), "wx+");
    rmSync(folder, { recursive: true });
    return descriptor;
  });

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
