import { copyRows } from "../../grid/copy-rows.js";
import type { Area } from "../../grid/layer.js";
import { Slots } from "../../runtime/slots.js";
import { TileStore } from "../../runtime/tile-store.js";
import type { Cells, Gap } from "../stored.js";
import { type BlockDecoder, type Decoding, MAX_BLOCKS } from "./blocks.js";
import { linkCodec } from "./codec.js";
import { BYTE, FLOAT32, INT16, UINT16 } from "./job-layout.js";
import { ARRAYS, type Samples, type SampleType, samplesOn } from "./samples.js";

const WIDENED: Partial<Record<SampleType, number>> = { Float32: FLOAT32, Int16: INT16, UInt16: UINT16, Byte: BYTE };
const PAGE_BYTES = 2 ** 16;
const PAGE_WIDTH = 256;
/** A patch of more pages than this is slow to decode for the sake of one. */
const FEW_PAGES = 16;
/** Helpers decode the patches that lie within so many cells of what is read, unless they have more pages than this. */
const [AHEAD, MAX_PAGES_AHEAD] = [64, 64];

/**
 * An image's cells, decoded when they are read. A tile, or a few strips, are decoded together as a patch. A patch is
 * kept as pages, in the image's own type, so that a search holds only what lies under its front.
 */
export class TiffCells implements Cells {
  readonly width: number;
  readonly height: number;
  readonly load?: Cells["load"];
  readonly #patchWidth: number;
  readonly #patchHeight: number;
  readonly #patchesAcross: number;
  readonly #pageWidth: number;
  readonly #pageHeight: number;
  readonly #pageBytes: number;
  /** In one patch. */
  readonly #pagesAcross: number;
  readonly #pageCount: number;
  /** All of the runtime's memory. */
  readonly #memory: Samples;
  /** The codec's name for the type, or 0 if it has none. */
  readonly #widens: number;
  readonly #pages: Slots;
  /** The pages of large patches that have had to be decoded twice. They spill, and are not lost again. */
  #spilled?: TileStore;
  readonly #started = new Set<number>();
  readonly #underWay = new Map<number, Decoding>();

  constructor(readonly decoder: BlockDecoder) {
    const { source, image, runtime } = decoder;
    const { width, height, blockWidth, blockHeight, isTiled } = image;
    const bytesPerCell = ARRAYS[image.type].BYTES_PER_ELEMENT;
    const pageCells = PAGE_BYTES / bytesPerCell;
    this.width = width;
    this.height = height;
    this.#patchWidth = blockWidth;
    const tallest = Math.min(height, blockHeight * (isTiled ? 1 : MAX_BLOCKS));
    this.#pageHeight = Math.min(tallest, Math.floor(pageCells / Math.min(blockWidth, PAGE_WIDTH)));
    this.#pageWidth = Math.min(blockWidth, Math.floor(pageCells / this.#pageHeight));
    this.#pageBytes = 16 * Math.ceil((this.#pageWidth * this.#pageHeight * bytesPerCell) / 16);
    this.#patchHeight = blockHeight * Math.ceil(this.#pageHeight / blockHeight);
    this.#patchesAcross = Math.ceil(width / blockWidth);
    this.#pagesAcross = Math.ceil(blockWidth / this.#pageWidth);
    this.#pageCount = this.#pagesAcross * Math.ceil(this.#patchHeight / this.#pageHeight);
    this.#memory = samplesOn(image.type, runtime.f64.buffer);
    this.#widens = WIDENED[image.type] ?? 0;
    this.#pages = new Slots(runtime.memory, runtime.memory.pages, this.#pageBytes);
    if (source.load) this.load = (area) => source.load?.(decoder.rangesOf(this.#inWholePatches(area)));
  }

  read(area: Area, into: Float64Array, offset: number, stride: number): void {
    const { row, col, width, height } = area;
    const patchWidth = this.#patchWidth;
    const patchHeight = this.#patchHeight;
    const pageWidth = this.#pageWidth;
    const pageHeight = this.#pageHeight;
    const memory = this.#memory;
    const bytes = memory.BYTES_PER_ELEMENT;
    const { runtime } = this.decoder;
    const codec = this.#widens && into === runtime.f64 && runtime.once(linkCodec).run;
    // Each turn takes what one page holds of the area. (r, c) is that part's corner in its patch.
    for (let top = row, rows = 0; top < row + height; top += rows) {
      const r = top % patchHeight;
      rows = Math.min(pageHeight - (r % pageHeight), patchHeight - r, row + height - top);
      for (let left = col, cols = 0; left < col + width; left += cols) {
        const c = left % patchWidth;
        cols = Math.min(pageWidth - (c % pageWidth), patchWidth - c, col + width - left);
        const page = Math.floor(r / pageHeight) * this.#pagesAcross + Math.floor(c / pageWidth);
        const start = this.#addressOf(this.#patchAt(top, left), page);
        const from = start + bytes * ((r % pageHeight) * pageWidth + (c % pageWidth));
        const to = offset + (top - row) * stride + left - col;
        if (codec) codec.widen(this.#widens, from, bytes * pageWidth, 8 * to, 8 * stride, cols, rows);
        else copyRows(memory, from / bytes, pageWidth, into, to, stride, cols, rows);
      }
    }
    if (width > 1 && runtime.threads > 1) this.#decodeAhead(area);
  }

  takeGaps(gaps: Gap[]): boolean {
    const { image } = this.decoder;
    if (image.type !== "Float32") return false;
    image.gaps = gaps;
    if (gaps.some(([low, high]) => image.fill >= low && image.fill <= high)) image.fill = Number.NaN;
    return true;
  }

  #patchAt(row: number, col: number): number {
    return Math.floor(row / this.#patchHeight) * this.#patchesAcross + Math.floor(col / this.#patchWidth);
  }

  #addressOf(patch: number, page: number): number {
    const key = patch * this.#pageCount + page;
    return this.#pages.find(key) || this.#spilled?.addressOf(key) || this.#decode(patch, page);
  }

  #decode(patch: number, page: number): number {
    const isSlow = this.#pageCount > FEW_PAGES;
    const spills = isSlow && this.#started.has(patch) && !this.#underWay.has(patch);
    if (spills && !this.#spilled) {
      this.#spilled = new TileStore(this.decoder.runtime, this.#pageBytes / 8);
      this.#spilled.finite = undefined;
    }
    if (!this.#underWay.has(patch)) this.#start(patch);
    this.#finish(patch, page, spills ? this.#spilled : undefined);
    return this.#addressOf(patch, page);
  }

  #decodeAhead({ row, col, width, height }: Area): void {
    if (!this.decoder.isParallel || this.#pageCount > MAX_PAGES_AHEAD) return;
    for (let corner = 0; corner < 4; corner++) {
      const patch = this.#patchAt(
        corner & 1 ? Math.min(row + height + AHEAD, this.height - 1) : Math.max(row - AHEAD, 0),
        corner & 2 ? Math.min(col + width + AHEAD, this.width - 1) : Math.max(col - AHEAD, 0),
      );
      if (!this.#started.has(patch)) unlessFaulty(() => this.#start(patch));
    }
  }

  #start(patch: number): void {
    const top = Math.floor(patch / this.#patchesAcross) * this.#patchHeight;
    const left = (patch % this.#patchesAcross) * this.#patchWidth;
    const rows = Math.min(this.#patchHeight, this.height - top);
    const hurry = () => unlessFaulty(() => this.#finish(patch, 0));
    this.#started.add(patch);
    this.#underWay.set(patch, this.decoder.start(top, left, rows, hurry));
  }

  /** Cuts a patch into pages. The one that is `wanted` goes last, so that the others cannot push it out. */
  #finish(patch: number, wanted: number, store?: TileStore): void {
    const [patchWidth, pageWidth, pageHeight] = [this.#patchWidth, this.#pageWidth, this.#pageHeight];
    const [count, memory] = [this.#pageCount, this.#memory];
    const decoding = this.#underWay.get(patch) as Decoding;
    this.#underWay.delete(patch);
    // A front takes long to cross a wide strip, so all of its pages will be wanted.
    if (count > FEW_PAGES && !store) this.decoder.runtime.memory.pages.noteMiss(count * this.#pageBytes);
    decoding((samples) => {
      for (let turn = 1; turn <= count; turn++) {
        const page = (wanted + turn) % count;
        const key = patch * count + page;
        const [r, c] = [Math.floor(page / this.#pagesAcross) * pageHeight, (page % this.#pagesAcross) * pageWidth];
        const part = samples.subarray(r * patchWidth + c);
        if (!part.length || (!store && this.#pages.find(key))) continue;
        const start = (store?.addressToWrite(key) ?? this.#pages.add(key)) / memory.BYTES_PER_ELEMENT;
        const cols = Math.min(pageWidth, patchWidth - c);
        if (cols === patchWidth) memory.set(part.subarray(0, pageHeight * cols), start);
        for (let i = 0; cols < patchWidth && i < pageHeight; i++)
          memory.set(part.subarray(i * patchWidth, i * patchWidth + cols), start + i * pageWidth);
      }
    });
  }

  #inWholePatches({ row, col, width, height }: Area): Area {
    const [patchWidth, patchHeight] = [this.#patchWidth, this.#patchHeight];
    const [top, left] = [row - (row % patchHeight), col - (col % patchWidth)];
    const bottom = Math.min(this.height, patchHeight * Math.ceil((row + height) / patchHeight));
    const right = Math.min(this.width, patchWidth * Math.ceil((col + width) / patchWidth));
    return { row: top, col: left, width: right - left, height: bottom - top };
  }
}

/** A fault in what was not asked for matters only if it is read, and it is then met again. */
function unlessFaulty(work: () => void): void {
  try {
    work();
  } catch {}
}
