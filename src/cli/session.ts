// One study, kept open for a program that asks it many questions. docs/reference.md has the requests.
import { closeSync, openSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { LeastcostError } from "../errors.js";
import { isTileName } from "../formats/names.js";
import { type JobInput, OF_A_SESSION, optionsOf, studyOptionsOf } from "../job/job.js";
import { flagOf, pick } from "../job/option.js";
import { parseJob, parseOptions, parseStudy } from "../job/parse.js";
import { NodePlatform } from "../node/platform.js";
import { Runtime } from "../runtime/runtime.js";
import { type Answer, answerOf } from "../study/answer.js";
import { json } from "../study/exports/json.js";
import { questionOf } from "../study/questions/index.js";
import { routeOnSurface } from "../study/questions/way-back.js";
import { openStudy, type StudyArea } from "../study/study.js";
import { TerminalHost } from "./host.js";
import { Inputs } from "./inputs.js";
import { OutputFiles } from "./output-files.js";
import { movePaths } from "./save-job.js";
import { announce } from "./terminal.js";

export interface Request {
  /** The folder that its paths start from. */
  folder?: string;
  open?: JobInput;
  job?: JobInput;
  /** A place, whose route on `surface` is wanted. */
  route?: string[];
  /** The number under which a job's surface is kept, or was. */
  surface?: number;
  /** Those that are no longer wanted. */
  forget?: number[];
  /** The file that takes what `--json` would print. */
  report?: string;
}

interface Open {
  ground: JobInput;
  study: StudyArea;
  inputs: Inputs;
  runtime: Runtime;
  begin(): void;
}

export class Session {
  readonly #surfaces = new Map<number | undefined, Answer["result"]>();
  readonly #said = new Set<string>();
  #open?: Open;

  async serve(request: Request, signal: AbortSignal): Promise<void> {
    if (request.folder) process.chdir(request.folder);
    for (const number of request.forget ?? []) this.#surfaces.delete(number);
    this.#said.clear();
    const answer = await this.#answer(request, signal).finally(() => this.#open?.inputs.notices.flush());
    if (request.report) {
      const file = openSync(request.report, "w");
      for (const piece of json(answer)) writeFileSync(file, piece);
      closeSync(file);
    }
    await announce(answer);
  }

  async #answer({ open, job, route, surface }: Request, signal: AbortSignal): Promise<Answer> {
    if (open && !this.#open) return this.#start(open);
    if (!this.#open || !(job || route)) throw new LeastcostError("A session takes one open, and then jobs and routes.");
    this.#open.begin();
    if (!job) return routeOnSurface(this.#open.study, this.#surfaces.get(surface), route ?? []);
    const answer = await this.#run(job, this.#open, signal);
    if (surface !== undefined) this.#surfaces.set(surface, answer.result);
    return answer;
  }

  async #start(given: JobInput): Promise<Answer> {
    const runtime = new Runtime(new NodePlatform(parseOptions(OF_A_SESSION, given, "A study")));
    // Rasters are read later, perhaps from another folder.
    const ground = movePaths(given, (path) => resolve(path));
    const inputs = new Inputs(runtime);
    const hooks = { onNotice: inputs.notices.add, said: this.#said };
    const study = await openStudy(parseStudy(studyOptionsOf(ground)), inputs.files, hooks);
    this.#open = { ground, study, inputs, runtime, begin: inputs.hold() };
    runtime.memory.planes.expectReuse();
    const { width, height } = study.grid;
    return answerOf(study, { title: "", report: { width, height, unit: study.unit }, summary: [] });
  }

  async #run(input: JobInput, { ground, study, inputs, runtime }: Open, signal: AbortSignal) {
    const fixed = Object.keys(input).find((key) => key in OF_A_SESSION || key === "saveJob");
    if (fixed) throw new LeastcostError(`A job of an open study cannot have ${flagOf(fixed)}.`, "input", fixed);
    const job = parseJob({ ...pick(ground, optionsOf(input.command)), ...input });
    const outputs = new OutputFiles(job);
    const host = await TerminalHost.open(job, outputs.wants, { runtime, signal, onProgress: inputs.notices.flush });
    try {
      inputs.keepFrom(outputs);
      // That refuses an output which would lie among the ground's tiles.
      if (outputs.paths.some(isTileName)) await study.reopen(study.settings);
      await outputs.check(study.grid);
      const answer = await (await questionOf(job.command)).ask(study, job, host);
      await outputs.stage(answer, runtime, signal);
      await outputs.staging.commit();
      await host.close(true);
      return answer;
    } catch (error) {
      outputs.staging.abandon();
      await host.close(false);
      throw error;
    }
  }
}
