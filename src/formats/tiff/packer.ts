import type { Size } from "../../grid/layer.js";
import { TILE, TILE_CELLS } from "../../grid/tile-layout.js";
import { Tiling } from "../../grid/tiling.js";
import type { TileSource } from "../../search/tile-store.js";
import { createCodec } from "./codec.js";

/** The side of a written block, in cells. */
export const BLOCK = 256;

/** What is written: a grid of this size, as floats of so many bytes. */
export interface Layout extends Size {
  bytesPerCell: number;
}

export const blockCount = ({ width, height }: Size) => Math.ceil(width / BLOCK) * Math.ceil(height / BLOCK);
export const mostPackedBytes = ({ bytesPerCell }: Layout) => 2 * BLOCK * BLOCK * bytesPerCell + 256;

/** Turns tiles into a GeoTIFF's compressed blocks. Each array that it gives lasts until its next call. */
export class Packer {
  /** The block in hand, as floats with NaN for no data. */
  readonly cells: Uint8Array;
  private readonly tiling: Tiling;
  private readonly codec;
  private readonly tile: Float64Array;
  private readonly floats: Float32Array | Float64Array;
  private blank?: Uint8Array;

  constructor(private readonly layout: Layout) {
    const { width, height, bytesPerCell } = layout;
    const size = BLOCK * BLOCK * bytesPerCell;
    this.tiling = new Tiling(width, height);
    this.codec = createCodec({
      tile: 8 * TILE_CELLS,
      cells: size,
      spare: 16 + BLOCK * bytesPerCell,
      packed: mostPackedBytes(layout),
    });
    const { at, bytes } = this.codec;
    this.cells = bytes.subarray(at.cells, at.cells + size);
    this.tile = new Float64Array(bytes.buffer, at.tile, TILE_CELLS);
    this.floats = new (bytesPerCell === 4 ? Float32Array : Float64Array)(bytes.buffer, at.cells, BLOCK * BLOCK);
  }

  /** Puts a block into `cells`. False if it has no tile, which leaves them as they were. */
  gather(tiles: Pick<TileSource, "get">, block: number): boolean {
    const { tiling, codec, layout } = this;
    const across = Math.ceil(layout.width / BLOCK);
    const [top, left] = [Math.floor(block / across) * BLOCK, (block % across) * BLOCK];
    let isBlank = true;
    for (let r = 0; r < BLOCK && top + r < layout.height; r += TILE) {
      for (let c = 0; c < BLOCK && left + c < layout.width; c += TILE) {
        const values = tiles.get(tiling.tileOf(top + r, left + c));
        if (!values) continue;
        if (isBlank) this.floats.fill(Number.NaN);
        isBlank = false;
        this.tile.set(values);
        const target = codec.at.cells + (r * BLOCK + c) * layout.bytesPerCell;
        codec.run.narrow(codec.at.tile, TILE, target, BLOCK * layout.bytesPerCell, layout.bytesPerCell);
      }
    }
    return !isBlank;
  }

  /** Spoils `cells`. */
  compress(): Uint8Array {
    const { run, at, bytes } = this.codec;
    const { bytesPerCell } = this.layout;
    run.predictFloats(at.cells, BLOCK, BLOCK * bytesPerCell, bytesPerCell, at.spare);
    return bytes.subarray(at.packed, at.packed + run.deflate(at.cells, this.cells.length, at.packed));
  }

  /** A block with no data. */
  get empty(): Uint8Array {
    if (!this.blank) this.floats.fill(Number.NaN);
    this.blank ??= this.compress().slice();
    return this.blank;
  }
}

/** Every block in order. Where other threads do the packing, undefined says that the next is not ready. */
export type PackAll = (tiles: Pick<TileSource, "get">, layout: Layout) => Iterable<Uint8Array | undefined>;

export const packHere: PackAll = function* (tiles, layout) {
  const packer = new Packer(layout);
  for (let block = 0; block < blockCount(layout); block++)
    yield packer.gather(tiles, block) ? packer.compress() : packer.empty;
};
