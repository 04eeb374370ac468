import { CHUNK_BYTES } from "./shared-tiles.js";

const IDLE_MS = 2000;

/** The memory that all of a study's large stores draw on. */
export class Room {
  readonly chunks: number;
  private left: number;
  private spares: SharedArrayBuffer[] = [];
  private idle?: NodeJS.Timeout;

  /** `isLasting` says that the program goes on after its searches, and so wants its memory back. */
  constructor(
    bytes: number,
    readonly isLasting = false,
  ) {
    this.chunks = this.left = Math.max(1, Math.floor(bytes / CHUNK_BYTES));
  }

  /** A store may have up to half of what it finds, so there is always some for the next. None goes without. */
  allows(held: number): boolean {
    return !held || held < this.left;
  }

  take(held: number): SharedArrayBuffer | undefined {
    if (!this.allows(held)) return undefined;
    const chunk = this.spares.pop() ?? new SharedArrayBuffer(CHUNK_BYTES);
    this.left--;
    return chunk;
  }

  /** Chunks are used again, since shared memory is freed only once every thread has collected its garbage. */
  give(chunks: SharedArrayBuffer[]): void {
    this.left += chunks.length;
    this.spares = this.spares.concat(chunks.toReversed());
    clearTimeout(this.idle);
    if (this.isLasting) this.idle = setTimeout(() => this.spares.splice(0), IDLE_MS).unref();
  }
}
