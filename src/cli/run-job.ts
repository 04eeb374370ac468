import { writeFileSync } from "node:fs";
import { LeastcostError } from "../errors.js";
import type { JobInput } from "../job/job.js";
import { forField } from "../job/option.js";
import { parseJob } from "../job/parse.js";
import { diskFiles } from "../node/disk.js";
import { json } from "../study/exports/json.js";
import { questionOf } from "../study/questions/index.js";
import { openFirst } from "../study/study.js";
import { TerminalHost } from "./host.js";
import { OutputFiles } from "./output-files.js";
import { announce, notice, print, writeAll } from "./terminal.js";

const MOVES_BY = ["moves", "per", "charge"] as const;

/** The course of every job: check it and its outputs, open the study, ask, write, and say what came out. */
export async function runJob(input: JobInput, jobFile?: string): Promise<void> {
  const job = parseJob(input);
  const { saveJob } = job;
  const question = await questionOf(job.command);
  const outputs = new OutputFiles(job);
  const { staging } = outputs;
  if (saveJob) forField("saveJob", () => staging.plan(saveJob, "saveJob"));
  if (jobFile) staging.protect(jobFile);

  const host = await TerminalHost.open(job, outputs.wants);
  try {
    const { runtime } = host;
    const files = diskFiles({ runtime, outputs: outputs.paths, onOpen: (path) => staging.protect(path) });
    const study = await openFirst(job, files, notice);
    await outputs.check(study.grid);
    if (question.coversAll?.(job)) runtime.helpers?.expect(study.graph.rules.tiling.count);
    const answer = await question.ask(study, job, host);

    await outputs.stage(answer, runtime);
    if (saveJob) {
      // Variants that differ in these may differ in their default moves.
      const isOpen = job.variants?.some((each) => MOVES_BY.some((key) => each.job[key] !== job[key]));
      const moves = input.moves ?? (job.command === "friction" || isOpen ? undefined : study.recipe.rules.moves);
      const text = (await import("./save-job.js")).jobText({ ...input, moves }, saveJob);
      await staging.write(saveJob, (descriptor) => writeFileSync(descriptor, text));
    }
    const written = [...outputs.paths, ...(saveJob ? [saveJob] : [])];
    await staging.commit(async () => {
      await announce(answer);
      if (job.json) await writeAll(json(answer));
      else if (job.command === "matrix" && !outputs.paths.length) await (await import("./pairs.js")).printPairs(answer);
      else await print([...answer.summary, ...(written.length ? [`Wrote ${written.join(", ")}`] : [])]);
    });
  } catch (error) {
    // Bad input has to change, and then it is another job. After any other fault a queue keeps the work for a rerun.
    await host.close(error instanceof LeastcostError && error.code === "input");
    throw error;
  }
  await host.close(true);
}
