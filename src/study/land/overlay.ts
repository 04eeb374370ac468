import type { Area, Size } from "../../grid/layer.js";

const BITS = 6;
const SIDE = 1 << BITS;
export const MAX_MARK = 0xffff;

/** Marks on a few of a grid's cells, held only for the blocks that have any. The higher mark wins a cell. */
export class Overlay {
  private readonly blocks = new Map<number, Uint16Array>();
  private readonly across: number;

  constructor({ width }: Size) {
    this.across = Math.ceil(width / SIDE);
  }

  paint(row: number, first: number, last: number, mark: number): void {
    for (let left = first & -SIDE; left <= last; left += SIDE) {
      const key = (row >> BITS) * this.across + (left >> BITS);
      const block = this.blocks.get(key) ?? new Uint16Array(SIDE * SIDE);
      this.blocks.set(key, block);
      const start = (row % SIDE) * SIDE - left;
      for (let col = Math.max(first, left); col <= Math.min(last, left + SIDE - 1); col++) {
        if (block[start + col] < mark) block[start + col] = mark;
      }
    }
  }

  /** Puts `values[mark]` in each marked cell of `area`, which is laid out as `Layer.read` does. */
  stamp(
    { row, col, width, height }: Area,
    into: Float64Array,
    offset: number,
    stride: number,
    values: Float64Array,
  ): void {
    for (let top = row & -SIDE; top < row + height; top += SIDE) {
      for (let left = col & -SIDE; left < col + width; left += SIDE) {
        const block = this.blocks.get((top >> BITS) * this.across + (left >> BITS));
        if (!block) continue;
        const [first, end] = [Math.max(col, left), Math.min(col + width, left + SIDE)];
        for (let r = Math.max(row, top); r < Math.min(row + height, top + SIDE); r++) {
          const [from, to] = [(r - top) * SIDE - left, offset + (r - row) * stride - col];
          for (let c = first; c < end; c++) if (block[from + c]) into[to + c] = values[block[from + c]];
        }
      }
    }
  }
}
