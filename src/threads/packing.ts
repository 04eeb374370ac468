// Threads compress a GeoTIFF's blocks in a ring of slots, and the study's thread takes them out in order.
import { blockCount, type Layout, mostPackedBytes, Packer } from "../formats/tiff/packer.js";
import type { TileSource } from "../search/tile-store.js";
import { shared } from "../spill/shared.js";
import { SharedTiles, type TileMemory } from "../spill/shared-tiles.js";

const SLOTS_A_THREAD = 4;
/** How many blocks have been put in the ring, and how many of them threads have begun. */
const [OFFERED, BEGUN] = [0, 1];
const CLOSED = -1;
/** A slot has one of these, or the size of its packed block. */
const [UNPACKED, BLANK] = [0, -1];
const PATIENCE_MS = 10;

/** Without `tiles`, only the study's thread can read what is written, and it puts each block's cells in its slot. */
export const newRing = (layout: Layout, threads: number, tiles?: TileMemory) => ({
  layout,
  tiles,
  counts: shared(Int32Array, 2),
  sizes: shared(Int32Array, SLOTS_A_THREAD * threads),
  data: shared(Uint8Array, SLOTS_A_THREAD * threads * mostPackedBytes(layout)),
});

export type Ring = ReturnType<typeof newRing>;

const dataOf = ({ data, sizes, layout }: Ring, block: number) =>
  data.subarray((block % sizes.length) * mostPackedBytes(layout));

/** Packs the first block that no thread has begun. False if there is none. */
function packNext(ring: Ring, packer: Packer, tiles?: Pick<TileSource, "get">): boolean {
  const { counts, sizes } = ring;
  const block = Atomics.load(counts, BEGUN);
  if (block >= Atomics.load(counts, OFFERED)) return false;
  if (Atomics.compareExchange(counts, BEGUN, block, block + 1) !== block) return true;
  const data = dataOf(ring, block);
  const hasData = tiles ? packer.gather(tiles, block) : data[packer.cells.length];
  if (hasData && !tiles) packer.cells.set(data.subarray(0, packer.cells.length));
  const packed = hasData ? packer.compress() : undefined;
  if (packed) data.set(packed);
  Atomics.store(sizes, block % sizes.length, packed?.length ?? BLANK);
  Atomics.notify(sizes, block % sizes.length);
  return true;
}

/** Packs blocks until the ring is closed. */
export function helpPack(ring: Ring): void {
  const { counts, layout } = ring;
  const [packer, tiles] = [new Packer(layout), ring.tiles && new SharedTiles({ ...ring.tiles, mostCopies: 1 })];
  for (let offered = Atomics.load(counts, OFFERED); offered !== CLOSED; offered = Atomics.load(counts, OFFERED)) {
    if (!packNext(ring, packer, tiles)) Atomics.wait(counts, OFFERED, offered);
  }
}

/** `check` throws once a helper has failed. */
export function* packTogether(ring: Ring, tiles: Pick<TileSource, "get">, check: () => void) {
  const { counts, sizes, layout } = ring;
  const [packer, count] = [new Packer(layout), blockCount(layout)];
  const offer = (offered: number) => {
    Atomics.store(counts, OFFERED, offered);
    Atomics.notify(counts, OFFERED);
  };
  try {
    for (let block = 0, offered = 0; block < count; ) {
      for (; offered < Math.min(count, block + sizes.length); offer(++offered)) {
        if (ring.tiles) continue;
        // The byte after the cells says whether there are any.
        const data = dataOf(ring, offered);
        data[packer.cells.length] = Number(packer.gather(tiles, offered));
        if (data[packer.cells.length]) data.set(packer.cells);
      }
      const size = Atomics.exchange(sizes, block % sizes.length, UNPACKED);
      if (size !== UNPACKED) yield size === BLANK ? packer.empty : dataOf(ring, block).subarray(0, size);
      if (size !== UNPACKED) block++;
      else if (!packNext(ring, packer, ring.tiles && tiles)) {
        if (Atomics.wait(sizes, block % sizes.length, UNPACKED, PATIENCE_MS) === "timed-out") yield undefined;
        check();
      }
    }
  } finally {
    offer(CLOSED);
  }
}
