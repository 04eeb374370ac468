import { parseCount } from "../job/units.js";
import { diskFiles } from "../node/disk.js";
import { checkFits, memoryGuard } from "../node/memory.js";
import type { Answer } from "../study/answer.js";
import type { StudyOptions } from "../study/options.js";
import { openStudy, type StudyArea } from "../study/study.js";
import type { Control, Progress } from "../types.js";
import { type Offer, Outputs } from "./outputs.js";
import { notice, print, printJson, progressBar } from "./terminal.js";

export interface CommonOptions extends StudyOptions {
  output?: string[];
  json?: boolean;
  float64?: boolean;
  threads?: string;
}

export interface Question<Options> {
  name: string;
  ask(study: StudyArea, options: Options, control: Control): Promise<Answer>;
  /** What `-o` can write. */
  offer: Offer;
  /** The paths for the answer's further rasters. */
  rasters?: Record<string, string | undefined>;
  /** Whether the search will cover most of the grid. */
  readAhead?: boolean;
  /** What it holds for each cell, where it is sure to cover all that it can. */
  bytesPerCell?: number;
  /** Takes the place of the summary and of `--json`. */
  print?(answer: Answer): Promise<void> | void;
}

export const threadsOf = ({ threads }: Pick<CommonOptions, "threads">) =>
  threads === undefined ? undefined : parseCount(threads, "--threads");

/** Shows the progress of long work, and stops it before memory runs out. */
export function controlOf(label: string): Control {
  const [bar, guard] = [progressBar(label), memoryGuard()];
  const onProgress = (progress: Progress) => {
    guard();
    bar?.(progress);
  };
  return { onProgress };
}

/** The course of every command that searches: check the outputs, open the study, ask, write, and say what came out. */
export async function ask<Options extends CommonOptions>(
  options: Options,
  question: Question<NoInfer<Options>>,
): Promise<void> {
  const threads = threadsOf(options);
  const outputs = new Outputs({ float64: options.float64, threads });
  for (const path of options.output ?? []) outputs.add(path, question.name, question.offer);
  for (const [flag, path] of Object.entries(question.rasters ?? {}))
    if (path) outputs.add(path, `--${flag}`, { raster: true }, flag);

  const files = diskFiles({ threads, onOpen: (path) => outputs.staging.protect(path) });
  const study = await openStudy(options, files, { onNotice: notice, readAhead: question.readAhead });
  await outputs.check(study.grid);
  checkFits(study.grid, question.bytesPerCell ?? 0, (cell) => study.router.isOpen(cell));
  const answer = await question.ask(study, options, controlOf("Searching"));
  await outputs.write(answer);

  if (question.print) await question.print(answer);
  else if (options.json) printJson(answer.report);
  else print([...answer.summary, ...(outputs.paths.length ? [`Wrote ${outputs.paths.join(", ")}`] : [])]);
}
