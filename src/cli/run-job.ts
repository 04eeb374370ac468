import { writeFileSync } from "node:fs";
import { LeastcostError } from "../errors.js";
import type { JobInput } from "../job/job.js";
import { forField } from "../job/option.js";
import { parseJob } from "../job/parse.js";
import { diskFiles } from "../node/disk.js";
import { questionOf } from "../study/questions/index.js";
import { openStudy } from "../study/study.js";
import { TerminalHost } from "./host.js";
import { Outputs } from "./outputs.js";
import { announce, notice, print, printJson } from "./terminal.js";

/** The course of every job: check it and its outputs, open the study, ask, write, and say what came out. */
export async function runJob(input: JobInput, jobFile?: string): Promise<void> {
  const job = parseJob(input);
  const { saveJob } = job;
  const question = await questionOf(job.command);
  const outputs = new Outputs(job);
  const { staging } = outputs;
  if (saveJob) forField("saveJob", () => staging.plan(saveJob, "saveJob"));
  if (jobFile) staging.protect(jobFile);

  const host = await TerminalHost.open(job, outputs.wants);
  try {
    const { runtime } = host;
    const files = diskFiles({ runtime, outputs: outputs.paths, onOpen: (path) => staging.protect(path) });
    const study = await openStudy(job, files, { onNotice: notice });
    await outputs.check(study.grid);
    if (question.coversAll?.(job)) runtime.helpers?.expect(study.graph.rules.tiling.count);
    const answer = await question.ask(study, job, host);

    await outputs.write(answer, runtime);
    if (saveJob) {
      const moves = input.moves ?? (job.command === "friction" ? undefined : study.recipe.rules.moves);
      const text = (await import("./save-job.js")).jobText({ ...input, moves }, saveJob);
      await staging.write(saveJob, (descriptor) => writeFileSync(descriptor, text));
    }
    const written = [...outputs.paths, ...(saveJob ? [saveJob] : [])];
    await staging.commit(async () => {
      await announce(answer);
      if (job.command === "matrix" && (job.json || !outputs.paths.length))
        await (await import("./pairs.js")).printPairs(answer, job.json);
      else if (job.json) await printJson(answer.report);
      else await print([...answer.summary, ...(written.length ? [`Wrote ${written.join(", ")}`] : [])]);
    });
  } catch (error) {
    // Bad input has to change, and then it is another job. After any other fault a queue keeps the work for a rerun.
    await host.close(error instanceof LeastcostError && error.code === "input");
    throw error;
  }
  await host.close(true);
}
