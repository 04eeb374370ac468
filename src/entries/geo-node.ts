// `leastcost/geo` in Node: the same, and large asynchronous searches use all cores and may spill to disk.
import { checkAtLeast } from "../check.js";
import { sharingProcess } from "../threads/shared-process.js";
import { filesOf, type GivenFiles, type Hooks, type Study, type StudyInput, studyOn } from "./geo-study.js";

export * from "./geo.js";

/** Takes the command line's flags in camelCase, and the files that they name. A raster may also be named by its URL. */
export async function openStudy(options: StudyInput, files?: GivenFiles, hooks: Hooks = {}): Promise<Study> {
  checkAtLeast(1, hooks.threads, "threads");
  const [watched, equip] = sharingProcess(filesOf(files, hooks), Object.keys(files ?? {}), hooks.threads);
  return studyOn(options, watched, hooks, equip);
}
