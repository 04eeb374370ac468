import type { Area } from "../../grid/layer.js";
import { BUFFER_BYTES } from "../../runtime/buffers.js";
import type { Runtime } from "../../runtime/runtime.js";
import { RECORD_BYTES } from "../../runtime/threads.js";
import { type ByteRange, type ByteSource, damaged, runtimeOf, viewOf } from "../bytes.js";
import { allocate } from "../stored.js";
import { type Codec, codecWithOwnMemory, layOut, linkCodec, OWN_START } from "./codec.js";
import { compressionOf } from "./compression.js";
import type { Expander } from "./expanders.js";
import * as job from "./job-layout.js";
import { type Image, rowSizeOf, rowsIn } from "./layout.js";
import { ARRAYS, isNative, type Samples, sampleReader, samplesOn } from "./samples.js";

/** A job's record lists the size of each. */
export const MAX_BLOCKS = 512;

/** Shows `use` the decoded rows, each `blockWidth` long, which last until it returns. To be called once. */
export type Decoding = (use: (samples: Samples) => void) => void;

type Places = Record<"packed" | "spare" | "block", number>;

/** Turns the stored blocks of an image into cells. */
export class BlockDecoder {
  readonly runtime: Runtime;
  /** A method of the codec, or what expands a block on this thread. */
  readonly #method: number | Expander;
  readonly #rowSize: number;

  /** The image's compression has to be loaded. */
  constructor(
    readonly source: ByteSource,
    readonly image: Image,
  ) {
    this.runtime = runtimeOf(source);
    this.#method = compressionOf(image.compression, source.name).methodOf(image);
    this.#rowSize = rowSizeOf(image);
  }

  /** Whether other threads can do all of the work. */
  get isParallel(): boolean {
    return typeof this.#method === "number" && !this.source.load;
  }

  /**
   * Starts on `rows` rows from the cell (row, col): a tile, or some strips. `hurry` is called, and must finish the
   * decoding, if its buffer is needed for other work.
   */
  start(row: number, col: number, rows: number, hurry: () => void): Decoding {
    const { image, runtime } = this;
    const { jobs, buffers } = runtime;
    const first = (row / image.blockHeight) * Math.ceil(image.width / image.blockWidth) + col / image.blockWidth;
    const sizes = image.sizes.subarray(first, first + Math.ceil(rows / image.blockHeight));
    const capacity = this.#rowSize * image.blockHeight;
    const room = {
      record: RECORD_BYTES,
      packed: sizes.reduce((sum, size) => sum + size),
      spare: this.#rowSize,
      block: capacity * sizes.length + (image.afterLerc ? capacity + 1024 : 0),
    };
    const finish = (codec: Codec, at: Places, damage: number, use: Parameters<Decoding>[0]) => {
      if (damage >= 0) throw this.#damaged(first + damage);
      use(this.#samplesAt(codec, at.block, rows, sizes));
    };

    if (layOut(room).end > BUFFER_BYTES) {
      const at = layOut(room, OWN_START);
      runtime.budget.require(
        at.end,
        `Decoding ${this.source.name}`,
        "save it in small tiles (gdal_translate -co TILED=YES)",
      );
      const codec = allocate(this.source.name, () => codecWithOwnMemory(at.end));
      const record = new Float64Array(codec.bytes.buffer, at.record, RECORD_BYTES / 8);
      this.#load(codec, at, first, sizes);
      this.#describe(record, 0, at, rows, sizes);
      codec.run.decode(at.record);
      return (use) => finish(codec, at, record[job.DAMAGED], use);
    }

    const codec = runtime.once(linkCodec);
    const lease = buffers.take(hurry);
    const at = layOut(room, lease.address);
    try {
      this.#load(codec, at, first, sizes);
    } catch (error) {
      buffers.give(lease);
      throw error;
    }
    this.#describe(runtime.f64, jobs.nextRecord(), at, rows, sizes);
    const decoding = jobs.post("decode", codec.run.decode);
    return (use) => {
      try {
        decoding.finish();
        finish(codec, at, decoding.record[decoding.at + job.DAMAGED], use);
      } finally {
        decoding.isClosed = true;
        buffers.give(lease);
      }
    };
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

  /** Reads the stored bytes, and expands them unless the codec can. */
  #load(codec: Codec, at: Places, first: number, sizes: Float64Array): void {
    const { image } = this;
    const method = this.#method;
    const capacity = this.#rowSize * image.blockHeight;
    let { packed } = at;
    sizes.forEach((size, index) => {
      if (!size) return;
      codec.bytes.set(this.source.read(image.offsets[first + index], size), packed);
      const places = { packed, block: at.block + index * capacity };
      const needed = rowsIn(image, first + index) * this.#rowSize;
      if (typeof method !== "number" && method(codec, places, size, capacity) < needed)
        throw this.#damaged(first + index);
      packed += size;
    });
  }

  #describe(record: Float64Array, start: number, at: Places, rows: number, sizes: Float64Array): void {
    const { isTiled, blockHeight, stride, bits, predictor, isLittleEndian, gaps = [] } = this.image;
    record[start + job.SOURCE] = at.packed;
    record[start + job.TARGET] = at.block;
    record[start + job.SPARE] = at.spare;
    record[start + job.SAMPLE_BYTES] = bits / 8;
    record[start + job.METHOD] = typeof this.#method === "number" ? this.#method : job.EXPANDED;
    record[start + job.ROWS] = isTiled ? blockHeight : rows;
    record[start + job.ROW_SIZE] = this.#rowSize;
    record[start + job.BLOCK_ROWS] = blockHeight;
    record[start + job.SAMPLES] = stride;
    record[start + job.PREDICTOR] = predictor;
    record[start + job.IS_SWAPPED] = Number(!isLittleEndian && [16, 32, 64].includes(bits));
    for (let end = 0; end < 4; end++) record[start + job.GAPS + end] = gaps[end >> 1]?.[end & 1] ?? Number.NaN;
    record.set(sizes, start + job.SIZES);
  }

  /** One band, in an array of its type. */
  #samplesAt({ bytes }: Codec, start: number, rows: number, sizes: Float64Array): Samples {
    const { blockWidth, blockHeight, type, bits, stride, sample, fill } = this.image;
    let samples: Samples;
    if (isNative(type, bits)) {
      samples = samplesOn(type, bytes.buffer, start, rows * blockWidth * stride);
      if (stride > 1) for (let i = 0; i < rows * blockWidth; i++) samples[i] = samples[i * stride + sample];
    } else {
      const read = sampleReader(type, bits, viewOf(bytes));
      samples = allocate(this.source.name, () => new ARRAYS[type](rows * blockWidth));
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < blockWidth; c++)
          samples[r * blockWidth + c] = read(start + r * this.#rowSize, c * stride + sample);
      }
    }
    const cells = blockWidth * blockHeight;
    for (const [index, size] of sizes.entries()) if (!size) samples.fill(fill, index * cells, (index + 1) * cells);
    return samples.subarray(0, rows * blockWidth);
  }

  #damaged(block: number): Error {
    const { width, blockWidth, blockHeight } = this.image;
    const across = Math.ceil(width / blockWidth);
    const [row, col] = [Math.floor(block / across) * blockHeight, (block % across) * blockWidth];
    return damaged(this.source.name, `the block at row ${row}, column ${col} cannot be decoded`);
  }
}
