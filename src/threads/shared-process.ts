// A library shares its process with a program that goes on, so it takes little until a search needs it, and gives it back.
import type { ByteSource } from "../formats/bytes.js";
import type { PackAll } from "../formats/tiff/packer.js";
import { lendPages } from "../formats/tiff/pages.js";
import { spareBytes } from "../node/memory.js";
import { isLarge, pageBytesOf } from "../spill/budget.js";
import { CachedPages, newPageCache, type PageCache } from "../spill/page-cache.js";
import { ScratchFile } from "../spill/scratch-file.js";
import { shared } from "../spill/shared.js";
import { type Files, filesIn } from "../study/files.js";
import type { StudyArea } from "../study/study.js";
import { Machine } from "./machine.js";

/** Room for the decoded cells of a few layers. */
const PAGE_BYTES_A_TILE = 2 ** 14;

/** The garbage collector does not count shared memory. The ballast is never written, and makes it feel the weight. */
type Holding = { pages?: PageCache; ballast?: ArrayBuffer };

const holdings = new WeakMap<ByteSource, Holding>();
const forgotten = new FinalizationRegistry((file: PageCache["file"]) => new ScratchFile(file).close());

function inSharedMemory(files: Files, name: string): Uint8Array {
  const bytes = files.read(name) ?? new Uint8Array();
  const copy = shared(Uint8Array, bytes.length);
  copy.set(bytes);
  return copy;
}

/** The files to open a study on, which have these names, and what then lends that study threads and a disk. */
export function sharingProcess(
  files: Files,
  names: string[],
  threads?: number,
): [Files, (study: StudyArea) => PackAll | undefined] {
  const holding: Holding = {};
  const open = (path: string) => {
    const source = files.storage.open(path);
    if (source) holdings.set(source, holding);
    return source;
  };
  const before = process.memoryUsage.rss();

  function equip(study: StudyArea): PackAll | undefined {
    const { tiling } = study.graph.rules;
    if (!isLarge(tiling)) return undefined;
    const limit = spareBytes();
    const pages = newPageCache(Math.min(pageBytesOf(limit), tiling.count * PAGE_BYTES_A_TILE));
    Object.assign(holding, { pages, ballast: new ArrayBuffer(pages.data.byteLength) });
    forgotten.register(holding, pages.file);
    lendPages((source, image) => {
      const cache = holdings.get(source)?.pages;
      return cache && new CachedPages(cache, source, image);
    });
    const inputs = () => {
      const contents = Object.fromEntries(names.map((name) => [name, inSharedMemory(files, name)]));
      return { settings: study.settings, contents, pages };
    };
    const opening = process.memoryUsage.rss() - before;
    return new Machine(study, { limit, opening, threads, inputs, isLasting: true }).packAll;
  }

  return [filesIn({ ...files.storage, open }, files.read), equip];
}
