import type { Area } from "../../grid/layer.js";
import { type ByteRange, type ByteSource, damaged, viewOf } from "../bytes.js";
import { allocate } from "../stored.js";
import { createCodec } from "./codec.js";
import { compressionOf, loadCompressions } from "./compression.js";
import type { BlockCodec, Expander } from "./expanders.js";
import { type Image, rowSizeOf, rowsIn } from "./layout.js";
import { ARRAYS, isNative, type Samples, sampleReader, samplesOn } from "./samples.js";

/** Buffers for larger blocks are let go after each use. */
const KEPT_BYTES = 2 ** 24;

type Room = Record<"packed" | "spare" | "block", number>;
let common: { room: Room; codec: BlockCodec } | undefined;

/** All images share one codec, since each takes a WebAssembly memory and a mosaic has thousands of images. */
function codecWith(needed: Room): BlockCodec {
  if (needed.block > KEPT_BYTES) return createCodec(needed);
  const parts = ["packed", "spare", "block"] as const;
  const held = common?.room;
  if (!common || parts.some((part) => needed[part] > (held?.[part] ?? 0))) {
    const room = { ...needed };
    for (const part of parts) room[part] = Math.max(held?.[part] ?? 0, 2 ** Math.ceil(Math.log2(needed[part])));
    common = { room, codec: createCodec(room) };
  }
  return common.codec;
}

/** Turns the stored blocks of an image into cells. */
export class BlockDecoder {
  readonly source: ByteSource;
  readonly image: Image;
  private readonly expand: Expander;
  private readonly rowSize: number;

  static async open(source: ByteSource, image: Image): Promise<BlockDecoder> {
    await loadCompressions([image.compression]);
    return new BlockDecoder(source, image);
  }

  /** The image's compression has to be loaded. */
  constructor(source: ByteSource, image: Image) {
    this.source = source;
    this.image = image;
    this.expand = compressionOf(image.compression, source.name).expanderOf(image);
    this.rowSize = rowSizeOf(image);
  }

  /** The rows of the block whose top left cell is (row, col), each `blockWidth` long. They last until the next call. */
  decode(row: number, col: number): Samples {
    const { image, rowSize } = this;
    const { width, blockWidth, blockHeight, type, bits, stride, sample } = image;
    const block = (row / blockHeight) * Math.ceil(width / blockWidth) + col / blockWidth;
    const rows = Math.min(blockHeight, image.height - row);
    const fresh = () => allocate(this.source.name, () => new ARRAYS[type](rows * blockWidth));
    if (image.sizes[block] === 0) return fresh().fill(image.fill);
    const codec = this.unpack(block);
    if (!codec) throw damaged(this.source.name, `the block at row ${row}, column ${col} cannot be decoded`);
    const { bytes, at } = codec;

    if (isNative(type, bits)) {
      const samples = samplesOn(type, bytes.buffer, at.block, rows * blockWidth * stride);
      if (stride > 1) for (let i = 0; i < rows * blockWidth; i++) samples[i] = samples[i * stride + sample];
      return samples.subarray(0, rows * blockWidth);
    }
    const [read, samples] = [sampleReader(type, bits, viewOf(bytes)), fresh()];
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < blockWidth; c++)
        samples[r * blockWidth + c] = read(at.block + r * rowSize, c * stride + sample);
    }
    return samples;
  }

  /** Where in the file the blocks under `area` lie. */
  rangesOf({ row, col, width, height }: Area): ByteRange[] {
    const { blockWidth, blockHeight, offsets, sizes } = this.image;
    const across = Math.ceil(this.image.width / blockWidth);
    const ranges: ByteRange[] = [];
    for (let down = Math.floor(row / blockHeight); down * blockHeight < row + height; down++) {
      for (let right = Math.floor(col / blockWidth); right * blockWidth < col + width; right++) {
        const block = down * across + right;
        if (sizes[block]) ranges.push([offsets[block], sizes[block]]);
      }
    }
    return ranges;
  }

  /** Leaves the block's samples, little-endian, in the buffer of the codec that it returns. */
  private unpack(block: number): BlockCodec | undefined {
    const { image, rowSize } = this;
    const { offsets, sizes, predictor, stride, bits } = image;
    const capacity = rowSize * image.blockHeight;
    const packed = this.source.read(offsets[block], sizes[block]);
    const room = image.afterLerc ? 2 * capacity + 1024 : capacity;
    const codec = codecWith({ packed: Math.max(packed.length, capacity >> 1), spare: rowSize, block: room });
    const { run, at, bytes } = codec;
    const rows = rowsIn(image, block);
    bytes.set(packed, at.packed);
    if (this.expand(codec, sizes[block], capacity) < rows * rowSize) return undefined;

    const isSwapped = !image.isLittleEndian && [16, 32, 64].includes(bits);
    if (predictor === 3) run.undoFloatPredictor(at.block, rows, rowSize, stride, bits / 8, at.spare);
    else if (isSwapped) run.swapBytes(at.block, rows * rowSize, bits / 8);
    if (predictor === 2) run.undoDifferences(at.block, rows, rowSize, stride, bits / 8);
    for (const [low, high] of image.gaps ?? []) run.blank(at.block, rows * rowSize, low, high);
    return codec;
  }
}
