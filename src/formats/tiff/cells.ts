import { copyRows } from "../../grid/copy-rows.js";
import type { Area } from "../../grid/layer.js";
import { allocate, type Cells, type Gap } from "../stored.js";
import type { BlockDecoder } from "./blocks.js";
import { ARRAYS, type Samples, samplesOn } from "./samples.js";

/** What threads that decode the same image have in common. */
export interface SharedCells {
  bands: SharedArrayBuffer[];
  /** The state of each patch, and last the patch that a reader most lately had to ask for. */
  states: Int32Array;
}

const [WAITING, BUSY, READY] = [0, 1, 2];
const PATCH_CELLS = 65536;
/** After this many milliseconds, a thread that took a patch is no longer waited for. */
const PATIENCE = 2000;
/** A read this wide, of an image this large, is part of one pass from top to bottom: a search reads small squares. */
const [PASS_COLUMNS, PASS_CELLS] = [2048, 2 ** 24];

/**
 * An image's cells, decoded when first read and then kept in their own type. Small blocks are decoded together, as a
 * patch. A row of patches is a band, whose memory the system hands out only as it is written.
 */
export class TiffCells implements Cells {
  readonly width: number;
  readonly height: number;
  readonly decoder: BlockDecoder;
  readonly load?: Cells["load"];
  private readonly patchWidth: number;
  private readonly patchHeight: number;
  private readonly across: number;
  private readonly down: number;
  private readonly isReady: Uint8Array;
  private readonly wasDropped = new Set<number>();
  private bands: Samples[] = [];
  private passedBand?: number;
  private shared?: SharedCells;

  constructor(decoder: BlockDecoder, shared?: SharedCells) {
    const { width, height, blockWidth, blockHeight } = decoder.image;
    this.width = width;
    this.height = height;
    this.decoder = decoder;
    this.patchWidth = blockWidth * Math.ceil(256 / blockWidth);
    this.patchHeight =
      blockHeight * Math.ceil(Math.max(32, PATCH_CELLS / Math.min(width, this.patchWidth)) / blockHeight);
    this.across = Math.ceil(width / this.patchWidth);
    this.down = Math.ceil(height / this.patchHeight);
    this.isReady = new Uint8Array(this.across * this.down);
    if (shared) this.join(shared);
    const { source } = decoder;
    if (source.load) this.load = (area) => source.load?.(decoder.rangesOf(this.inWholePatches(area)));
  }

  read({ row, col, width, height }: Area, into: Float64Array, offset: number, stride: number): void {
    const { patchWidth, patchHeight } = this;
    for (let top = row; top < row + height; ) {
      const band = Math.floor(top / patchHeight);
      if (width >= PASS_COLUMNS) this.passTo(band);
      const rows = Math.min((band + 1) * patchHeight, row + height) - top;
      for (let across = Math.floor(col / patchWidth); across * patchWidth < col + width; across++) {
        if (!this.isReady[band * this.across + across]) this.fetch(band * this.across + across);
      }
      const from = (top - band * patchHeight) * this.width + col;
      if (width > 0)
        copyRows(this.bands[band], from, this.width, into, offset + (top - row) * stride, stride, width, rows);
      top += rows;
    }
  }

  takeGaps(gaps: Gap[]): boolean {
    const { image } = this.decoder;
    if (image.type !== "Float32") return false;
    image.gaps = gaps;
    if (gaps.some(([low, high]) => image.fill >= low && image.fill <= high)) image.fill = Number.NaN;
    return true;
  }

  /** Moves the cells to shared memory, for other threads to call `decodeAhead` on. */
  share(): SharedCells {
    if (this.shared) return this.shared;
    this.isReady.fill(0);
    return this.join({
      bands: Array.from({ length: this.down }, (_, band) => this.allocateBand(band, SharedArrayBuffer)),
      states: new Int32Array(new SharedArrayBuffer(4 * (this.isReady.length + 1))),
    });
  }

  /** Decodes every patch that no other thread has taken, up to the first that is damaged. */
  decodeAhead(): void {
    const { states } = this.share();
    while (this.decodeNearest(states));
  }

  private inWholePatches({ row, col, width, height }: Area): Area {
    const { patchWidth, patchHeight } = this;
    const [top, left] = [row - (row % patchHeight), col - (col % patchWidth)];
    const bottom = Math.min(this.height, patchHeight * Math.ceil((row + height) / patchHeight));
    const right = Math.min(this.width, patchWidth * Math.ceil((col + width) / patchWidth));
    return { row: top, col: left, width: right - left, height: bottom - top };
  }

  /** Lets go of the band that a pass has left, but only once, so that no cell is decoded more than twice. */
  private passTo(band: number): void {
    const left = this.passedBand ?? band;
    this.passedBand = band;
    if (left === band || this.shared || this.width * this.height < PASS_CELLS || this.wasDropped.has(left)) return;
    this.wasDropped.add(left);
    delete this.bands[left];
    this.isReady.fill(0, left * this.across, (left + 1) * this.across);
  }

  private join(shared: SharedCells): SharedCells {
    this.shared = shared;
    this.bands = shared.bands.map((buffer) => samplesOn(this.decoder.image.type, buffer));
    return shared;
  }

  private allocateBand<T>(band: number, Buffer: new (size: number) => T): T {
    const rows = Math.min(this.patchHeight, this.height - band * this.patchHeight);
    const size = rows * this.width * ARRAYS[this.decoder.image.type].BYTES_PER_ELEMENT;
    return allocate(this.decoder.source.name, () => new Buffer(size));
  }

  /** Decodes the waiting patch that is nearest to where the reader is. False if there is none, or it is damaged. */
  private decodeNearest(states: Int32Array): boolean {
    const patch = this.nearestWaiting(states);
    if (patch < 0) return false;
    try {
      if (Atomics.compareExchange(states, patch, WAITING, BUSY) === WAITING) this.decodeShared(patch, states);
      return true;
    } catch {
      return false;
    }
  }

  private nearestWaiting(states: Int32Array): number {
    const { across, patchWidth, patchHeight, isReady } = this;
    const focus = Atomics.load(states, isReady.length);
    let [nearest, least] = [-1, Number.POSITIVE_INFINITY];
    for (let patch = 0; patch < isReady.length; patch++) {
      if (states[patch] !== WAITING) continue;
      const rows = (Math.floor(patch / across) - Math.floor(focus / across)) * patchHeight;
      const cols = ((patch % across) - (focus % across)) * patchWidth;
      if (rows * rows + cols * cols >= least) continue;
      least = rows * rows + cols * cols;
      nearest = patch;
    }
    return nearest;
  }

  private fetch(patch: number): void {
    const states = this.shared?.states;
    if (!states) this.decode(patch);
    else if (Atomics.load(states, patch) !== READY) {
      Atomics.store(states, this.isReady.length, patch);
      if (Atomics.compareExchange(states, patch, WAITING, BUSY) === BUSY) {
        while (Atomics.load(states, patch) === BUSY && this.decodeNearest(states));
        Atomics.wait(states, patch, BUSY, PATIENCE);
      }
      if (Atomics.load(states, patch) !== READY) this.decodeShared(patch, states);
    }
    this.isReady[patch] = 1;
  }

  /** A patch that fails is left waiting, so that its error comes to whoever needs it. */
  private decodeShared(patch: number, states: Int32Array): void {
    try {
      this.decode(patch);
      Atomics.store(states, patch, READY);
    } finally {
      Atomics.compareExchange(states, patch, BUSY, WAITING);
      Atomics.notify(states, patch);
    }
  }

  private decode(patch: number): void {
    const { blockWidth, blockHeight, type } = this.decoder.image;
    const band = Math.floor(patch / this.across);
    const [top, left] = [band * this.patchHeight, (patch % this.across) * this.patchWidth];
    this.bands[band] ??= samplesOn(type, this.allocateBand(band, ArrayBuffer));
    for (let row = top; row < Math.min(top + this.patchHeight, this.height); row += blockHeight) {
      for (let col = left; col < Math.min(left + this.patchWidth, this.width); col += blockWidth) {
        this.decoder.decode(row, col, this.bands[band], (row - top) * this.width + col);
      }
    }
  }
}
