import { LeastcostError } from "../errors.js";
import type { Platform } from "./platform.js";
import { MIB } from "./threads.js";

/** For the garbage that a program makes between two collections. */
const GARBAGE = 24 * MIB;

const FRESH_MS = 100;

/** In the units that --max-memory is read in. */
const sayBytes = (bytes: number): string =>
  bytes < 1024 * MIB ? `${Math.round(bytes / MIB)} MB` : `${Number((bytes / 1024 / MIB).toPrecision(2))} GB`;

/** The one bound on memory. It goes by what the process really holds, so nothing has to be counted or can be missed. */
export class Budget {
  readonly limit: number;
  readonly spare: number;
  /** What can be evicted leaves so much for what cannot: tables, labels, outlines and pictures. */
  headroom: number;
  /** Asking the system is slow, so its answer serves for a while, as long as little of the room is granted. */
  #room = 0;
  #granted = 0;
  #staleAt = 0;

  constructor(private readonly platform?: Platform) {
    this.limit = platform?.limit ?? Infinity;
    this.spare = platform?.spare ?? Infinity;
    this.headroom = platform ? 2 * GARBAGE + this.spare / 8 : 0;
  }

  get #used(): number {
    return this.platform?.used() ?? 0;
  }

  /** Whether there is room for something that could be done without. */
  hasRoom(bytes: number): boolean {
    this.#granted += bytes;
    if (this.#granted < this.#room / 8 && performance.now() < this.#staleAt) return true;
    this.#room = this.spare - this.headroom - this.#used;
    this.#granted = bytes;
    this.#staleAt = performance.now() + FRESH_MS;
    return bytes <= this.#room;
  }

  /** Refuses what cannot be done without, and does not fit. `what` starts a sentence, and `mend` says how to need less. */
  require(bytes: number, what: string, mend: string): void {
    // Small amounts are many, and asking the system is slow.
    if (bytes > 0 && bytes < MIB && this.hasRoom(bytes)) return;
    if (this.#used + bytes + GARBAGE <= this.limit) return;
    const message = `${what} would pass the ${sayBytes(this.limit)} of memory that may be taken: ${mend}, or allow more.`;
    throw new LeastcostError(message, "too-large", "maxMemory");
  }

  /** As `require`, for amounts that add up and may be taken only later. */
  requirer(what: string, mend: string): (bytes: number) => void {
    let promised = 0;
    return (bytes) => {
      promised = (promised || this.#used) + bytes;
      this.require(Math.max(bytes, promised - this.#used), what, mend);
    };
  }
}
