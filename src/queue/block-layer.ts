import { LeastcostError } from "../errors.js";
import { copyRows } from "../grid/copy-rows.js";
import { type Area, type Layer, readArea, type Size } from "../grid/layer.js";

const BITS = 8;
const SIDE = 1 << BITS;

/** Up to 256 x 256 cells, as float32 where that loses nothing. */
export type Block = Float32Array | Float64Array;

export const blockCount = ({ width, height }: Size) => Math.ceil(width / SIDE) * Math.ceil(height / SIDE);

export function areaOfBlock({ width, height }: Size, index: number): Area {
  const across = Math.ceil(width / SIDE);
  const [row, col] = [Math.floor(index / across) * SIDE, (index % across) * SIDE];
  return { row, col, width: Math.min(SIDE, width - col), height: Math.min(SIDE, height - row) };
}

/** A block with a fault stays empty, since that matters only if a search goes there. */
export const blocksOf = (layer: Layer): (Block | undefined)[] =>
  Array.from({ length: blockCount(layer) }, (_, index) => {
    try {
      const values = readArea(layer, areaOfBlock(layer, index));
      const narrow = new Float32Array(values);
      return values.some((value, at) => Math.abs(narrow[at] - value) > 0) ? values : narrow;
    } catch (error) {
      if (error instanceof LeastcostError) return undefined;
      throw error;
    }
  });

/** A layer as plain blocks of numbers, which a queue can carry. */
export class BlockLayer implements Layer {
  readonly width: number;
  readonly height: number;

  constructor(
    { width, height }: Size,
    private readonly blocks: (Block | undefined)[],
  ) {
    this.width = width;
    this.height = height;
  }

  read({ row, col, width, height }: Area, into: Float64Array, offset: number, stride: number): void {
    const across = Math.ceil(this.width / SIDE);
    for (let top = row & -SIDE; top < row + height; top += SIDE) {
      for (let left = col & -SIDE; left < col + width; left += SIDE) {
        const block = this.blocks[(top >> BITS) * across + (left >> BITS)];
        if (!block) throw new LeastcostError("A part of a layer could not be read.");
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
}
