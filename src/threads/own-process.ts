// A command has its process to itself, so all of its memory can be divided up.
import { priceCache } from "../cost/plane-cache.js";
import { LeastcostError } from "../errors.js";
import { kept } from "../formats/kept.js";
import { lendPages } from "../formats/tiff/pages.js";
import { leastBytes, pageBytesOf } from "../spill/budget.js";
import { CachedPages, newPageCache } from "../spill/page-cache.js";
import type { StudyArea } from "../study/study.js";
import { Machine, type MachineOptions } from "./machine.js";
import { FLEETING, stampOf } from "./stamps.js";

/** Refuses a limit on the whole process that leaves a search no room, once some is set `aside`. */
export function checkLimit(limit: number, aside: number): void {
  const least = aside + leastBytes(process.memoryUsage.rss());
  if (limit >= least) return;
  const rounded = 10 * Math.ceil(least / 1e7 + 1);
  throw new LeastcostError(`This job needs --max-memory ${rounded}MB or more.`, "too-large", "maxMemory");
}

/** `paths` are all that opening the study looked at. */
export function takeProcess(study: StudyArea, paths: Iterable<string>, options: MachineOptions): Machine {
  const pages = newPageCache(pageBytesOf(options.limit));
  lendPages((source, image) => new CachedPages(pages, source, image));
  const stamps = new Map(Array.from(paths, (path) => [path, stampOf(path)]));
  const isFleeting = [...stamps.values()].includes(FLEETING);
  const inputs = () => (isFleeting ? undefined : { settings: study.settings, stamps, pages });
  const machine = new Machine(study, { ...options, inputs });
  priceCache.maxSize = Math.min(priceCache.maxSize, machine.budget.planeBytes);
  kept.limit = machine.budget.keptBytes;
  return machine;
}
