import type { ByteSource } from "../formats/bytes.js";
import type { Image } from "../formats/tiff/layout.js";
import { PAGE_BYTES, type Pages } from "../formats/tiff/pages.js";
import { ARRAYS, type Samples, samplesOn } from "../formats/tiff/samples.js";
import { type ImageKey, newEntries, PageTable } from "./page-table.js";
import { ScratchFile, UNIT } from "./scratch-file.js";

/** 16 GiB. */
const DISK_PAGES = 2 ** 18;

/** Decoded cells that all threads share, since each reads a little way into its neighbours' ground. */
export const newPageCache = (bytes: number) => {
  const inMemory = newEntries(bytes / PAGE_BYTES);
  return {
    inMemory,
    data: new SharedArrayBuffer(new PageTable(inMemory).count * PAGE_BYTES),
    onDisk: newEntries(DISK_PAGES),
    file: new ScratchFile().state,
  };
};

export type PageCache = ReturnType<typeof newPageCache>;

/** Threads open files on their own, so an image is known by 64 bits of what tells it from the study's others. */
function keyOf({ name, size, id }: ByteSource, { offsets, sample, fill, gaps }: Image): ImageKey {
  let [high, low] = [0x811c9dc5 | 0, 0x2545f491];
  for (const letter of `${name}\n${size} ${id} ${offsets.find(Boolean)} ${sample} ${fill} ${gaps}`) {
    const code = letter.codePointAt(0) as number;
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ (low >>> 15) ^ code, 0x85ebca6b);
  }
  return [high, low];
}

const staged = new Uint8Array(PAGE_BYTES);

/** One image's pages in a cache. Those that are dear to decode again, as in wide strips, also go to disk. */
export class CachedPages implements Pages {
  private readonly key: ImageKey;
  private readonly inMemory: PageTable;
  private readonly onDisk: PageTable;
  private readonly file: ScratchFile;
  private readonly samples: Samples;
  private readonly staged: Samples;
  private readonly pageCells: number;
  private isStaged = false;

  constructor(cache: PageCache, source: ByteSource, image: Image) {
    this.key = keyOf(source, image);
    this.inMemory = new PageTable(cache.inMemory);
    this.onDisk = new PageTable(cache.onDisk);
    this.file = new ScratchFile(cache.file);
    this.samples = samplesOn(image.type, cache.data);
    this.staged = samplesOn(image.type, staged.buffer);
    this.pageCells = PAGE_BYTES / ARRAYS[image.type].BYTES_PER_ELEMENT;
  }

  find(page: number): Samples | undefined {
    const { key, inMemory, onDisk } = this;
    const entry = inMemory.find(key, page);
    this.isStaged = entry < 0;
    if (entry >= 0) return this.viewOf(entry);
    const spilled = onDisk.find(key, page);
    if (spilled < 0) return undefined;
    this.file.read(staged, UNIT * onDisk.placeOf(spilled));
    if (!onDisk.wasSteady()) return undefined;
    inMemory.put(key, page, (entry) => this.viewOf(entry).set(this.staged));
    return this.staged;
  }

  wasSteady(): boolean {
    return this.isStaged || this.inMemory.wasSteady();
  }

  put(page: number, _: number, fill: (samples: Samples) => void, isDear: boolean): void {
    const { key, inMemory, onDisk, file } = this;
    const spill = (entry: number) => {
      fill(this.staged);
      file.write(staged, UNIT * onDisk.placeOf(entry, () => file.reserve(PAGE_BYTES / UNIT)));
    };
    if (isDear) onDisk.put(key, page, spill);
    else inMemory.put(key, page, (entry) => fill(this.viewOf(entry)));
  }

  private viewOf(entry: number): Samples {
    const { samples, pageCells } = this;
    return samples.subarray(entry * pageCells, (entry + 1) * pageCells);
  }
}
