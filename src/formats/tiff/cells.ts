import { copyRows } from "../../grid/copy-rows.js";
import type { Area } from "../../grid/layer.js";
import { allocate, type Cells, type Gap } from "../stored.js";
import type { BlockDecoder } from "./blocks.js";
import { borrowPages, OwnPages, PAGE_BYTES, type Pages } from "./pages.js";
import { ARRAYS, type Samples, samplesOn } from "./samples.js";

const PAGE_WIDTH = 256;
/** A patch of more pages than this is dear to decode for the sake of one. */
const FEW_PAGES = 16;

/** Where blocks are put together, for all images. */
let workspace = new ArrayBuffer(0);

/**
 * An image's cells, decoded when they are read. Small blocks and strips are decoded together, as a patch. A patch is
 * kept as pages, in the image's own type, so that a search holds only what lies under its front.
 */
export class TiffCells implements Cells {
  readonly width: number;
  readonly height: number;
  readonly load?: Cells["load"];
  private readonly bytesPerCell: number;
  private readonly patchWidth: number;
  private readonly patchHeight: number;
  private readonly pageWidth: number;
  private readonly pageHeight: number;
  private readonly patchesAcross: number;
  /** In one patch. */
  private readonly pagesAcross: number;
  private readonly pageCount: number;
  private readonly decoded = new Set<number>();
  private pages: Pages;

  constructor(readonly decoder: BlockDecoder) {
    const { source, image } = decoder;
    const { width, height, blockWidth, blockHeight } = image;
    this.width = width;
    this.height = height;
    this.bytesPerCell = ARRAYS[image.type].BYTES_PER_ELEMENT;
    const pageCells = PAGE_BYTES / this.bytesPerCell;
    const covering = (cells: number, block: number) => block * Math.ceil(cells / block);
    this.patchWidth = covering(Math.min(width, PAGE_WIDTH), blockWidth);
    this.pageHeight = Math.min(height, Math.floor(pageCells / Math.min(this.patchWidth, PAGE_WIDTH)));
    this.pageWidth = Math.min(this.patchWidth, Math.floor(pageCells / this.pageHeight));
    this.patchHeight = covering(this.pageHeight, blockHeight);
    this.patchesAcross = Math.ceil(width / this.patchWidth);
    this.pagesAcross = Math.ceil(this.patchWidth / this.pageWidth);
    this.pageCount = this.pagesAcross * Math.ceil(this.patchHeight / this.pageHeight);
    this.pages = new OwnPages(image.type);
    if (source.load) this.load = (area) => source.load?.(decoder.rangesOf(this.inWholePatches(area)));
  }

  read({ row, col, width, height }: Area, into: Float64Array, offset: number, stride: number): void {
    const { patchWidth, patchHeight, pageWidth, pageHeight } = this;
    // Each turn takes what one page holds of the area. (r, c) is that part's corner in its patch.
    for (let top = row, rows = 0; top < row + height; top += rows) {
      const r = top % patchHeight;
      rows = Math.min(pageHeight - (r % pageHeight), patchHeight - r, row + height - top);
      for (let left = col, cols = 0; left < col + width; left += cols) {
        const c = left % patchWidth;
        cols = Math.min(pageWidth - (c % pageWidth), patchWidth - c, col + width - left);
        const patch = ((top - r) / patchHeight) * this.patchesAcross + (left - c) / patchWidth;
        const page = Math.floor(r / pageHeight) * this.pagesAcross + Math.floor(c / pageWidth);
        const to = offset + (top - row) * stride + left - col;
        const held = this.find(patch * this.pageCount + page);
        if (held)
          copyRows(held, (r % pageHeight) * pageWidth + (c % pageWidth), pageWidth, into, to, stride, cols, rows);
        if (held && this.pages.wasSteady()) continue;
        const samples = this.decode(top - r, left - c);
        copyRows(samples, r * patchWidth + c, patchWidth, into, to, stride, cols, rows);
        this.keep(patch, samples);
      }
    }
  }

  takeGaps(gaps: Gap[]): boolean {
    const { image } = this.decoder;
    if (image.type !== "Float32") return false;
    image.gaps = gaps;
    if (gaps.some(([low, high]) => image.fill >= low && image.fill <= high)) image.fill = Number.NaN;
    return true;
  }

  private find(page: number): Samples | undefined {
    const held = this.pages.find(page);
    const lent = !held && this.pages instanceof OwnPages && borrowPages(this.decoder.source, this.decoder.image);
    if (lent) this.pages = lent;
    return lent ? lent.find(page) : held;
  }

  private inWholePatches({ row, col, width, height }: Area): Area {
    const { patchWidth, patchHeight } = this;
    const [top, left] = [row - (row % patchHeight), col - (col % patchWidth)];
    const bottom = Math.min(this.height, patchHeight * Math.ceil((row + height) / patchHeight));
    const right = Math.min(this.width, patchWidth * Math.ceil((col + width) / patchWidth));
    return { row: top, col: left, width: right - left, height: bottom - top };
  }

  /** The cells of the patch with this corner, until the next is decoded. */
  private decode(top: number, left: number): Samples {
    const { patchWidth, patchHeight, decoder } = this;
    const { blockWidth, blockHeight, type } = decoder.image;
    if (patchWidth === blockWidth && patchHeight === blockHeight) return decoder.decode(top, left);
    const bytes = patchWidth * patchHeight * this.bytesPerCell;
    if (workspace.byteLength < bytes) workspace = allocate(decoder.source.name, () => new ArrayBuffer(bytes));
    const patch = samplesOn(type, workspace, 0, patchWidth * patchHeight);
    for (let r = 0; r < Math.min(patchHeight, this.height - top); r += blockHeight) {
      for (let c = 0; c < Math.min(patchWidth, this.width - left); c += blockWidth) {
        const block = decoder.decode(top + r, left + c);
        moveRows(block, blockWidth, patch.subarray(r * patchWidth + c), patchWidth, blockWidth, blockHeight);
      }
    }
    return patch;
  }

  private keep(patch: number, samples: Samples): void {
    const { patchWidth, pageWidth, pageHeight, pagesAcross, pageCount, pages } = this;
    const isDear = pageCount > FEW_PAGES && this.decoded.has(patch);
    if (pageCount > FEW_PAGES) this.decoded.add(patch);
    for (let page = 0; page < pageCount; page++) {
      const [r, c] = [Math.floor(page / pagesAcross) * pageHeight, (page % pagesAcross) * pageWidth];
      const part = samples.subarray(r * patchWidth + c);
      const cols = Math.min(pageWidth, patchWidth - c);
      const fill = (into: Samples) => moveRows(part, patchWidth, into, pageWidth, cols, pageHeight);
      if (part.length) pages.put(patch * pageCount + page, pageWidth * pageHeight, fill, isDear);
    }
  }
}

/** Copies up to `rows` rows, as far as `from` goes. */
function moveRows(from: Samples, fromStride: number, to: Samples, toStride: number, cols: number, rows: number): void {
  if (fromStride === cols && toStride === cols) to.set(from.subarray(0, rows * cols));
  else for (let r = 0; r < rows; r++) to.set(from.subarray(r * fromStride, r * fromStride + cols), r * toStride);
}
