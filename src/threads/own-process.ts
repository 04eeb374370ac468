// A command has its process to itself, so all of its memory can be divided up.
import { priceCache } from "../cost/plane-cache.js";
import { LeastcostError } from "../errors.js";
import { kept } from "../formats/kept.js";
import { lendPages } from "../formats/tiff/pages.js";
import { leastBytes, pageBytesOf } from "../spill/budget.js";
import { CachedPages, newPageCache } from "../spill/page-cache.js";
import type { StudyArea } from "../study/study.js";
import { Machine } from "./machine.js";
import { FLEETING, stampOf } from "./stamps.js";

/** `open` opens a study, and tells of each path that it looks at. `isStrict` refuses a limit that cannot be kept. */
export async function takeProcess(
  { limit, isStrict, threads }: { limit: number; isStrict: boolean; threads?: number },
  open: (onOpen: (path: string) => void) => Promise<StudyArea>,
): Promise<[StudyArea, Machine]> {
  const pages = newPageCache(pageBytesOf(limit));
  lendPages((source, image) => new CachedPages(pages, source, image));
  kept.limit = Math.min(kept.limit, limit / 16);
  const stamps = new Map<string, string>();
  const before = process.memoryUsage.rss();
  const study = await open((path) => stamps.set(path, stampOf(path)));
  const resident = process.memoryUsage.rss();
  if (isStrict && limit < leastBytes(resident)) {
    const least = 10 * Math.ceil(leastBytes(resident) / 1e7 + 1);
    throw new LeastcostError(`This job needs --max-memory ${least}MB or more.`, "too-large", "maxMemory");
  }
  const ground = () =>
    [...stamps.values()].includes(FLEETING) ? undefined : { settings: study.settings, stamps, pages };
  const machine = new Machine(study, { limit, threads, opening: Math.max(0, resident - before), ground });
  priceCache.maxSize = Math.min(priceCache.maxSize, machine.budget.planeBytes);
  kept.limit = machine.budget.keptBytes;
  return [study, machine];
}
