import type { Gap } from "../stored.js";
import type { SampleType } from "./samples.js";

/** Where and how one band of an image is stored. It is plain data, so that a worker can take it. */
export interface Image {
  width: number;
  height: number;
  /** A block is a tile, or a strip as wide as the image. */
  blockWidth: number;
  blockHeight: number;
  isTiled: boolean;
  offsets: Float64Array;
  /** 0 for a block that a sparse file leaves out. */
  sizes: Float64Array;
  /** The value of every cell in such a block. */
  fill: number;
  /** Float32 values that are decoded as NaN. */
  gaps?: Gap[];
  compression: number;
  /** The compression that LERC's output went through. */
  afterLerc: number;
  predictor: number;
  isLittleEndian: boolean;
  type: SampleType;
  bits: number;
  /** How many samples a cell has in a block, and which of them is this band's. */
  stride: number;
  sample: number;
}

export const rowSizeOf = ({ blockWidth, stride, bits }: Image): number => Math.ceil((blockWidth * stride * bits) / 8);

/** The rows that a block stores: the last strip stops at the image's end, but tiles are padded. */
export function rowsIn({ isTiled, blockHeight, height }: Image, block: number): number {
  return isTiled ? blockHeight : Math.min(blockHeight, height - block * blockHeight);
}
