import { LeastcostError } from "../errors.js";
import { copyRows } from "../grid/copy-rows.js";
import { type Area, type Layer, readArea, type Size } from "../grid/layer.js";
import { loaderOf } from "../grid/views.js";

const BITS = 8;
const SIDE = 1 << BITS;

/** Up to 256 x 256 cells in shared memory, as float32 where that loses nothing. */
export type Block = Float32Array | Float64Array;

export const blockCount = ({ width, height }: Size) => Math.ceil(width / SIDE) * Math.ceil(height / SIDE);

export function areaOfBlock({ width, height }: Size, index: number): Area {
  const across = Math.ceil(width / SIDE);
  const [row, col] = [Math.floor(index / across) * SIDE, (index % across) * SIDE];
  return { row, col, width: Math.min(SIDE, width - col), height: Math.min(SIDE, height - row) };
}

function inWholeBlocks({ row, col, width, height }: Area): Area {
  const whole = (first: number, count: number) => SIDE * Math.ceil(((first % SIDE) + count) / SIDE);
  return { row: row & -SIDE, col: col & -SIDE, width: whole(col, width), height: whole(row, height) };
}

function toBlock(values: Float64Array): Block {
  const narrow = new Float32Array(new SharedArrayBuffer(4 * values.length));
  narrow.set(values);
  for (let at = 0; at < values.length; at++) {
    if (!(Math.abs(narrow[at] - values[at]) > 0)) continue;
    const wide = new Float64Array(new SharedArrayBuffer(8 * values.length));
    wide.set(values);
    return wide;
  }
  return narrow;
}

/** A layer as plain blocks of numbers, which threads share and a queue can carry. */
export class BlockLayer implements Layer {
  readonly width: number;
  readonly height: number;
  readonly name?: string;
  readonly load?: Layer["load"];

  constructor(
    { width, height }: Size,
    readonly blocks: (Block | undefined)[] = new Array(blockCount({ width, height })).fill(undefined),
    /** Fills blocks as they are first read. */
    private readonly source?: Layer,
  ) {
    this.width = width;
    this.height = height;
    this.name = source?.name;
    this.load = loaderOf([source], inWholeBlocks);
  }

  /** How many cells are still to be read from the source, at most. */
  get unread(): number {
    return this.blocks.filter((block) => !block).length * SIDE * SIDE;
  }

  /** A block with a fault stays empty, since that matters only if a search goes there. */
  fill(): void {
    for (const index of this.blocks.keys()) {
      try {
        this.blockAt(index);
      } catch (error) {
        if (!(error instanceof LeastcostError)) throw error;
      }
    }
  }

  read({ row, col, width, height }: Area, into: Float64Array, offset: number, stride: number): void {
    const across = Math.ceil(this.width / SIDE);
    for (let top = row & -SIDE; top < row + height; top += SIDE) {
      for (let left = col & -SIDE; left < col + width; left += SIDE) {
        const block = this.blockAt((top >> BITS) * across + (left >> BITS));
        const blockWidth = Math.min(SIDE, this.width - left);
        const first = Math.max(col, left);
        const end = Math.min(col + width, left + SIDE);
        const firstRow = Math.max(row, top);
        const rows = Math.min(row + height, top + SIDE) - firstRow;
        const from = (firstRow - top) * blockWidth + first - left;
        copyRows(
          block,
          from,
          blockWidth,
          into,
          offset + (firstRow - row) * stride + first - col,
          stride,
          end - first,
          rows,
        );
      }
    }
  }

  private blockAt(index: number): Block {
    const known = this.blocks[index];
    if (known) return known;
    if (!this.source) throw new LeastcostError("A part of a layer could not be read.");
    const block = toBlock(readArea(this.source, areaOfBlock(this, index)));
    this.blocks[index] = block;
    return block;
  }
}
