import { writeFileSync } from "node:fs";
import { LeastcostError } from "../errors.js";
import type { JobInput } from "../job/job.js";
import { forField } from "../job/option.js";
import { parseJob } from "../job/parse.js";
import { json } from "../study/exports/json.js";
import { questionOf } from "../study/questions/index.js";
import { openFirst } from "../study/study.js";
import { runtimeFor, TerminalHost } from "./host.js";
import { Inputs } from "./inputs.js";
import { OutputFiles } from "./output-files.js";
import { announce, print, writeAll } from "./terminal.js";

/** The course of every job: check it and its outputs, open the study, ask, write, and say what came out. */
export async function runJob(input: JobInput, jobFile?: string): Promise<void> {
  const job = parseJob(input);
  const { saveJob } = job;
  const question = await questionOf(job.command);
  const outputs = new OutputFiles(job);
  const { staging } = outputs;
  if (saveJob) forField("saveJob", () => staging.plan(saveJob, "saveJob"));
  if (jobFile) staging.protect(jobFile);

  const runtime = runtimeFor(job, outputs.wants);
  const inputs = new Inputs(runtime);
  const { files, notices } = inputs;
  inputs.keepFrom(outputs);
  const host = await TerminalHost.open(job, outputs.wants, { runtime, onProgress: notices.flush });
  try {
    const study = await openFirst(job, files, notices.add);
    await outputs.check(study.grid);
    if (question.coversAll?.(job)) runtime.helpers?.expect(study.graph.rules.tiling.count);
    const answer = await question.ask(study, job, host);

    await outputs.stage(answer, runtime);
    notices.flush();
    if (saveJob) {
      // Variants may differ in their default moves, and then each keeps its own.
      const differ = new Set(answer.variants?.map((each) => String(each.moves))).size > 1;
      const moves = input.moves ?? (job.command === "friction" || differ ? undefined : study.recipe.rules.moves);
      const text = (await import("./save-job.js")).jobText({ ...input, moves }, saveJob);
      await staging.write(saveJob, (descriptor) => writeFileSync(descriptor, text));
    }
    const written = [...outputs.paths, ...(saveJob ? [saveJob] : [])];
    await staging.commit(async () => {
      await announce(answer);
      if (job.json) await writeAll(json(answer));
      else if (job.command === "matrix" && !outputs.paths.length) await (await import("./pairs.js")).printPairs(answer);
      else
        await print([
          ...(job.title ? [job.title] : []),
          ...answer.summary,
          ...(written.length ? [`Wrote ${written.join(", ")}`] : []),
        ]);
    });
  } catch (error) {
    notices.flush();
    // Bad input has to change, and then it is another job. After any other fault a queue keeps the work for a rerun.
    await host.close(error instanceof LeastcostError && error.code === "input");
    throw error;
  }
  await host.close(true);
}
