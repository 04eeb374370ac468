import { closeSync, openSync, readSync, statfsSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import type { ScratchFile } from "../runtime/platform.js";
import { clearLeftovers, temporaryIn } from "./temporary.js";

const TMPFS = 0x01021994;
const REASONS: Record<string, string> = {
  ENOSPC: "its disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "a file may not be so large there",
  ENOENT: "there is no such folder",
};

/** Many Linux systems keep /tmp in memory, where spilling would gain nothing. */
function scratchFolder(): string {
  try {
    if (!process.env.TMPDIR && statfsSync(tmpdir()).type === TMPFS && statfsSync("/var/tmp").type !== TMPFS)
      return "/var/tmp";
  } catch {}
  return tmpdir();
}

/** It is made when it is first written. It has no name, so no exit leaves it behind. */
export class UnnamedFile implements ScratchFile {
  #descriptor?: number;
  #size = 0;

  write(bytes: ArrayBufferView, offset = this.#size): number {
    try {
      this.#descriptor ??= openUnnamed();
      for (let done = 0; done < bytes.byteLength; )
        done += writeSync(this.#descriptor, bytes as Uint8Array, done, bytes.byteLength - done, offset + done);
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      throw new Error(
        `What does not fit in memory cannot be kept in ${scratchFolder()}, since ${REASONS[code] ?? `writing fails (${code})`}: set TMPDIR to a folder with room.`,
      );
    }
    this.#size = Math.max(this.#size, offset + bytes.byteLength);
    return offset;
  }

  read(into: ArrayBufferView, offset: number): void {
    if (readSync(this.#descriptor as number, into as Uint8Array, 0, into.byteLength, offset) < into.byteLength)
      throw new Error(`A temporary file in ${scratchFolder()} was cut short.`);
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}

function openUnnamed(): number {
  clearLeftovers(scratchFolder());
  const path = temporaryIn(scratchFolder());
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}
