import { TILE_CELLS } from "../grid/tile-layout.js";
import { ScratchFile, UNIT } from "./scratch-file.js";
import { shared } from "./shared.js";

/** A tile with no more values than this, as along a road, is kept as those values and then their indices. */
const FEW = 384;
const SPARSE_BYTES = 10;

/** For each tile: its place, how many units it has there (0 for none), and how many values. */
export const newTileIndex = (tiles: number) => ({
  file: new ScratchFile().state,
  places: shared(Int32Array, tiles),
  units: shared(Uint8Array, tiles),
  counts: shared(Uint16Array, tiles),
});

export type TileIndex = ReturnType<typeof newTileIndex>;

const values = new Float64Array(TILE_CELLS);
const indices = new Uint16Array(values.buffer);
const found = new Uint16Array(TILE_CELLS);

/** Tiles on disk. Threads may use it at once, as long as none reads a tile that another writes. */
export class TileFile {
  readonly file: ScratchFile;

  constructor(private readonly index: TileIndex) {
    this.file = new ScratchFile(index.file);
  }

  has(tile: number): boolean {
    return this.index.units[tile] > 0;
  }

  delete(tile: number): void {
    this.index.units[tile] = 0;
  }

  write(tile: number, cells: Float64Array): void {
    const { places, units, counts } = this.index;
    let count = 0;
    for (let at = 0; at < TILE_CELLS; at++) if (cells[at] !== Infinity) found[count++] = at;
    for (let i = 0; count <= FEW && i < count; i++) [values[i], indices[4 * count + i]] = [cells[found[i]], found[i]];
    const bytes =
      count > FEW
        ? new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength)
        : new Uint8Array(values.buffer, 0, SPARSE_BYTES * count);
    if (!this.has(tile) || units[tile] * UNIT < bytes.length) {
      // Room comes in powers of two, so a tile that fills up leaves behind less than it ends with.
      units[tile] = 2 ** Math.ceil(Math.log2(Math.max(1, bytes.length / UNIT)));
      places[tile] = this.file.reserve(units[tile]);
    }
    counts[tile] = count;
    this.file.write(bytes, places[tile] * UNIT);
  }

  read(tile: number, into: Float64Array): Float64Array {
    const [offset, count] = [this.index.places[tile] * UNIT, this.index.counts[tile]];
    if (count > FEW) this.file.read(into, offset);
    else {
      this.file.read(indices.subarray(0, (SPARSE_BYTES / 2) * count), offset);
      into.fill(Infinity);
      for (let i = 0; i < count; i++) into[indices[4 * count + i]] = values[i];
    }
    return into;
  }
}
