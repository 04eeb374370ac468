// Turns tiles into a GeoTIFF's compressed blocks, as jobs of a runtime.
import type { Size } from "../../grid/layer.js";
import { TILE, TILE_CELLS } from "../../grid/tile-layout.js";
import { Tiling } from "../../grid/tiling.js";
import type { Runtime } from "../../runtime/runtime.js";
import { type TileSource, TileStore } from "../../runtime/tile-store.js";
import { layOut, linkCodec } from "./codec.js";
import { BLOCK, PACKED_SIZE, SAMPLE_BYTES, SOURCE, SPARE, TARGET, TILES_AT } from "./job-layout.js";

const TILES_ACROSS = BLOCK / TILE;

/** What is written: a grid of this size, as floats of so many bytes. */
export interface Layout extends Size {
  bytesPerCell: number;
}

type Tiles = Pick<TileSource, "get">;
/** Shows `use` a block's bytes, which last until it returns. */
type Encoding = (use: (bytes: Uint8Array) => void) => void;

export const blockCount = ({ width, height }: Size) => Math.ceil(width / BLOCK) * Math.ceil(height / BLOCK);

/** Gives `write` every block in order, and pauses after each. */
export function* encodeAll(runtime: Runtime, tiles: Tiles, layout: Layout, write: (bytes: Uint8Array) => void) {
  const underWay: Encoding[] = [];
  let blank: Uint8Array | undefined;
  start(runtime, layout, [], () => 0)((bytes) => (blank = bytes.slice()));
  try {
    for (let block = 0; block < blockCount(layout) || underWay.length; ) {
      if (block < blockCount(layout) && underWay.length < runtime.buffers.most) {
        underWay.push(startBlock(runtime, tiles, layout, block++) ?? ((use) => use(blank as Uint8Array)));
        continue;
      }
      underWay.shift()?.(write);
      yield;
    }
  } finally {
    for (const encoding of underWay) encoding(() => {});
  }
}

/** Undefined if the block has no tile. */
function startBlock(runtime: Runtime, tiles: Tiles, layout: Layout, block: number): Encoding | undefined {
  const tiling = new Tiling(layout.width, layout.height);
  const across = Math.ceil(layout.width / BLOCK);
  const corners = Array.from({ length: TILES_ACROSS ** 2 }, (_, at) => [
    Math.floor(block / across) * BLOCK + Math.floor(at / TILES_ACROSS) * TILE,
    (block % across) * BLOCK + (at % TILES_ACROSS) * TILE,
  ]);
  const numbers = corners.map(([row, col]) => (tiling.has(row, col) ? tiling.tileOf(row, col) : -1));
  if (tiles instanceof TileStore && tiles.runtime === runtime) {
    if (!numbers.some((tile) => tiles.has(tile))) return undefined;
    return start(runtime, layout, numbers, (tile, spare) => tiles.addressOrCopy(tile, spare));
  }
  // Reading a layer may need buffers too, so it comes before one is taken.
  const copies = numbers.map((tile) => (tile < 0 ? undefined : tiles.get(tile)?.slice()));
  if (!copies.some(Boolean)) return undefined;
  return start(runtime, layout, [...copies.keys()], (index, spare) => {
    if (copies[index]) runtime.f64.set(copies[index], spare / 8);
    return copies[index] ? spare : 0;
  });
}

/** `addressOf` says where a tile lies in the runtime's memory, if need be by copying it to `spare`. */
function start(
  runtime: Runtime,
  { bytesPerCell }: Layout,
  tiles: number[],
  addressOf: (tile: number, spare: number) => number,
): Encoding {
  const { buffers, jobs, f64 } = runtime;
  const { run, bytes } = runtime.once(linkCodec);
  let moved: Uint8Array | undefined;
  const lease = buffers.take(() => finish((packed) => (moved = packed.slice())));
  const size = BLOCK * BLOCK * bytesPerCell;
  const room = { cells: size, spare: 16 + BLOCK * bytesPerCell, packed: 2 * size + 256, tiles: 0 };
  const at = layOut(room, lease.address);
  const record = jobs.nextRecord();
  try {
    for (let index = 0; index < TILES_ACROSS ** 2; index++)
      f64[record + TILES_AT + index] =
        index < tiles.length ? addressOf(tiles[index], at.tiles + 8 * TILE_CELLS * index) : 0;
  } catch (error) {
    buffers.give(lease);
    throw error;
  }
  f64[record + SOURCE] = at.cells;
  f64[record + TARGET] = at.packed;
  f64[record + SPARE] = at.spare;
  f64[record + SAMPLE_BYTES] = bytesPerCell;
  const job = jobs.post("encode", run.encode);
  const finish: Encoding = (use) => {
    try {
      job.finish();
      use(moved ?? bytes.subarray(at.packed, at.packed + job.record[job.at + PACKED_SIZE]));
    } finally {
      job.isClosed = true;
      buffers.give(lease);
    }
  };
  return finish;
}
