import { accessSync, closeSync, constants, openSync, readSync, statfsSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shared } from "./shared.js";

/** Places are counted in units of so many bytes, which lets 32 bits span 512 GiB. */
export const UNIT = 256;
const [DESCRIPTOR, END] = [0, 1];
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

export function canSpill(): boolean {
  try {
    accessSync(scratchFolder(), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function inScratchFolder(act: () => void): void {
  try {
    act();
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new Error(
      `What does not fit in memory cannot be kept in ${scratchFolder()}, since ${REASONS[code] ?? `writing fails (${code})`}: set TMPDIR to a folder with room.`,
    );
  }
}

/** A temporary file that threads share, made when it is first written. It has no name, so no exit leaves it behind. */
export class ScratchFile {
  constructor(readonly state = shared(Int32Array, 2)) {}

  /** A place for so many units, counted in units. */
  reserve(units: number): number {
    return Atomics.add(this.state, END, units);
  }

  write(bytes: Uint8Array, offset: number): void {
    inScratchFolder(() => {
      const descriptor = Atomics.load(this.state, DESCRIPTOR) || this.open();
      for (let done = 0; done < bytes.length; )
        done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
    });
  }

  read(into: ArrayBufferView, offset: number): void {
    const descriptor = Atomics.load(this.state, DESCRIPTOR);
    if (readSync(descriptor, into as Uint8Array, 0, into.byteLength, offset) < into.byteLength)
      throw new Error(`A temporary file in ${scratchFolder()} was cut short.`);
  }

  close(): void {
    const descriptor = Atomics.exchange(this.state, DESCRIPTOR, 0);
    if (descriptor) closeSync(descriptor);
  }

  private open(): number {
    const path = join(scratchFolder(), `leastcost-${process.pid}-${Math.random().toString(36).slice(2)}`);
    const descriptor = openSync(path, "wx+", 0o600);
    unlinkSync(path);
    const earlier = Atomics.compareExchange(this.state, DESCRIPTOR, 0, descriptor);
    if (earlier) closeSync(descriptor);
    return earlier || descriptor;
  }
}
