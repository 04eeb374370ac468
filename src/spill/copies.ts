import { TILE_CELLS } from "../grid/tile-layout.js";
import type { TileFile } from "./tile-file.js";

/** The stalest of so many places gives way, so a tile outlasts the asking for nearly as many others. */
export const SAMPLE = 32;

/** Goes round some places, and picks the one to use again. */
export class Hand {
  private at = 0;

  /** Of `count` places, by when each was last used. */
  stalest(count: number, usedAt: (place: number) => number): number {
    let stalest = this.at % count;
    for (let i = 0; i < SAMPLE; i++) {
      this.at = (this.at + 1) % count;
      if (usedAt(this.at) < usedAt(stalest)) stalest = this.at;
    }
    return stalest;
  }
}

/** One thread's copies of the tiles that it has lately read from disk. */
export class Copies {
  private readonly held: { tile: number; usedAt: number; values: Float64Array }[] = [];
  private readonly byTile = new Map<number, (typeof this.held)[0]>();
  private readonly hand = new Hand();
  private clock = 0;

  constructor(
    private readonly disk: TileFile,
    private readonly most: number,
  ) {}

  get(tile: number): Float64Array {
    const copy = this.byTile.get(tile) ?? this.read(tile);
    copy.usedAt = ++this.clock;
    return copy.values;
  }

  forget(tile: number): void {
    this.byTile.delete(tile);
  }

  forgetAll(): void {
    this.byTile.clear();
  }

  private read(tile: number) {
    const { held, byTile } = this;
    const isFull = held.length >= this.most;
    if (!isFull) held.push({ tile, usedAt: 0, values: new Float64Array(TILE_CELLS) });
    const copy = held[isFull ? this.hand.stalest(held.length, (place) => held[place].usedAt) : held.length - 1];
    if (byTile.get(copy.tile) === copy) byTile.delete(copy.tile);
    this.disk.read(tile, copy.values);
    copy.tile = tile;
    byTile.set(tile, copy);
    return copy;
  }
}
