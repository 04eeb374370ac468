// A whole job as `leastcost/geo` runs it: from files in memory to files in memory.
import { LeastcostError } from "../errors.js";
import { MemorySink } from "../formats/bytes.js";
import type { JobInput } from "../job/job.js";
import { WORK } from "../job/options/work.js";
import { parseJob } from "../job/parse.js";
import { quotedKey, reword } from "../job/spelling.js";
import { Outputs } from "../outputs/outputs.js";
import { json } from "../study/exports/json.js";
import type { Files } from "../study/files.js";
import { HeldNotices } from "../study/notices.js";
import { plainHost } from "../study/plain-host.js";
import { questionOf } from "../study/questions/index.js";
import { openFirst } from "../study/study.js";
import { linesOf } from "../study/words.js";
import type { Control } from "../types/core.js";
import type { Hooks } from "./geo-study.js";

export interface JobResult {
  /** What `--json` prints. Its shape is the command's own. */
  // biome-ignore lint/suspicious/noExplicitAny: it is parsed JSON
  report: any;
  /** What the command line tells a person. */
  summary: string;
  /** The files that the job names as outputs, by those names. */
  outputs: Record<string, Uint8Array<ArrayBuffer>>;
}

export async function runJobOn(input: JobInput, files: Files, hooks: Hooks & Control): Promise<JobResult> {
  const { onNotice, onProgress, signal, slice } = hooks;
  const job = parseJob(input);
  const stray = ["saveJob", ...Object.keys(WORK)].find((key) => key in job);
  if (stray) throw new LeastcostError(`runJob does not take "${stray}", which is the command line's.`, "input", stray);
  const planned = new Outputs(job);
  const notices = new HeldNotices((notice) => onNotice?.(reword(notice, quotedKey)));
  const study = await openFirst(job, files, notices.add);
  await planned.check(study.grid);
  const host = plainHost({ onProgress, signal, slice }, planned.wants);
  const answer = await (await questionOf(job.command)).ask(study, job, host).finally(notices.flush);
  const outputs: JobResult["outputs"] = {};
  for (const output of planned.all) {
    const sink = new MemorySink();
    await planned.write(output, answer, sink, { runtime: study.graph.rules.runtime, signal });
    outputs[output.path] = sink.bytes;
  }
  notices.flush();
  const summary = reword(linesOf(answer.summary).join("\n"), quotedKey);
  return { report: JSON.parse([...json(answer)].join("")), summary, outputs };
}
