import type { ByteSource } from "../bytes.js";
import { kept } from "../kept.js";
import type { Image } from "./layout.js";
import { ARRAYS, type Samples, type SampleType } from "./samples.js";

export const PAGE_BYTES = 2 ** 16;

/** Where the decoded cells of one image wait to be read again. Any page may be lost at any time. */
export interface Pages {
  find(page: number): Samples | undefined;
  /** Whether the page that was last found is still the same, so that what was read from it holds. */
  wasSteady(): boolean;
  /** `isDear` says that losing the page again would cost far more than a trip to a disk. */
  put(page: number, length: number, fill: (samples: Samples) => void, isDear: boolean): void;
}

type Lender = (source: ByteSource, image: Image) => Pages | undefined;
let lender: Lender | undefined;

/** Lets a platform hold pages where its threads can share them. */
export function lendPages(lend: Lender): void {
  lender = lend;
}

export const borrowPages: Lender = (source, image) => lender?.(source, image);

/** Pages for one thread. */
export class OwnPages implements Pages {
  private readonly held = new Map<number, Samples>();

  constructor(private readonly type: SampleType) {}

  find(page: number): Samples | undefined {
    const samples = this.held.get(page);
    if (samples) kept.touch(samples);
    return samples;
  }

  wasSteady = () => true;

  put(page: number, length: number, fill: (samples: Samples) => void): void {
    if (this.held.has(page)) return;
    const samples = new ARRAYS[this.type](length);
    fill(samples);
    this.held.set(page, samples);
    kept.add(samples, samples.byteLength, () => this.held.delete(page));
  }
}
