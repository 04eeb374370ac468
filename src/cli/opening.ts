// What `view` tells the page to open on, and the files that it may then fetch.
import { readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type JobInput, OPTIONS, studyOptionsOf } from "../job/job.js";
import { line, place, raster } from "../job/kinds.js";
import { forField } from "../job/option.js";
import { parseStudy } from "../job/parse.js";
import { splitValue } from "../job/selection.js";
import { plainJobsOf } from "../job/variants.js";
import { diskFiles } from "../node/disk.js";
import { ifPresent } from "../node/file-bytes.js";
import { openFeatures } from "../study/features.js";
import { isRaster, readFile, select } from "../study/files.js";
import { openLines } from "../study/given-lines.js";
import { readingOf } from "../study/rasters.js";
import { openStudy, type StudyArea } from "../study/study.js";
import { PAGE, type Resource } from "./serve.js";

type Resources = Record<string, Resource>;

/** With where each file lies, so that the commands which the page gives run from any folder. */
function openingOf(opening: { addresses: Record<string, string> }, pathOf: (name: string) => string): Resources {
  const paths = Object.fromEntries(Object.keys(opening.addresses).map((name) => [name, pathOf(name)]));
  return { "/opening.json": { text: JSON.stringify({ ...opening, paths }) } };
}

export const exampleResources = (): Resources =>
  openingOf(JSON.parse(readFileSync(join(PAGE, "opening.json"), "utf8")), (name) => join(PAGE, basename(name)));

/** Opens the job's files here first, which finds their faults at once, and shows which the page will need. */
export async function resourcesOf(job: JobInput, isSaved: boolean): Promise<Resources> {
  const sought = new Set<string>();
  const files = diskFiles({ onOpen: (path) => sought.add(path), isForPage: true });
  for (const plain of plainJobsOf(job)) {
    const asked = Object.entries(plain).filter(([key, given]) => given !== null && !(key in studyOptionsOf(plain)));
    const study = await openStudy(parseStudy(studyOptionsOf(plain)), files);
    for (const [key, given] of asked) {
      for (const text of [given].flat().map(String))
        if (OPTIONS[key]?.kind.hasPath?.(text)) await forField(key, () => openInput(study, text, key));
    }
  }

  const names = [...sought].filter((path) => ifPresent(path, () => statSync(path))?.isFile());
  const addresses = Object.fromEntries(names.map((name, i) => [name, `files/${i}`]));
  const opening = { job, isSaved, addresses };
  return {
    ...openingOf(opening, resolve),
    ...Object.fromEntries(names.map((path) => [`/${addresses[path]}`, { path }])),
  };
}

/** One that a question would open. */
async function openInput(study: StudyArea, text: string, key: string): Promise<unknown> {
  const { kind } = OPTIONS[key];
  if (kind.output) return;
  if (kind === line) return openLines([text], study);
  if (kind === place) return study.places([text], key);
  const selection = select(kind.value ? splitValue(text)[0] : text, study.files);
  const { name } = selection;
  if (kind === raster || (await isRaster(selection, study.files)))
    return study.files.raster(name, readingOf(selection));
  return kind.choices || kind.value ? readFile(study.files, name) : openFeatures(selection, study);
}
