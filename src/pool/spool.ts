import type { Path } from "../search/legs.js";
import { ScratchFile } from "../spill/scratch-file.js";
import { HEADER, sizeOfPath, unpackPath } from "./paths.js";

/** Paths come in the order that searches end and are wanted in that of the input. Meanwhile they wait on disk. */
export class Spool {
  private readonly offsets = new Map<number, number>();
  private size = 0;
  private readonly file = new ScratchFile();

  /** `bytes` hold a path for each of `keys`. */
  add(keys: number[], bytes: Uint8Array): void {
    let at = 0;
    for (const key of keys) {
      this.offsets.set(key, this.size + at);
      at += sizeOfPath(bytes, at);
    }
    this.file.write(bytes, this.size);
    this.size += bytes.length;
  }

  get(key: number): Path {
    const read = (length: number) => {
      const bytes = new Uint8Array(length);
      this.file.read(bytes, this.offsets.get(key) as number);
      return bytes;
    };
    return unpackPath(read(sizeOfPath(read(HEADER))));
  }
}
