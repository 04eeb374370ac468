import { TILE_CELLS } from "../../src/grid/tile-layout.js";
import { parseJob } from "../../src/job/parse.js";
import { MemoryStore } from "../../src/search/tile-store.js";
import { type Answer, answerOf, markers } from "../../src/study/answer.js";
import type { Host } from "../../src/study/question.js";
import { questionOf } from "../../src/study/questions/index.js";
import type { StudyArea } from "../../src/study/study.js";
import type { Control, Progress } from "../../src/types.js";
import type { Job } from "./messages.js";
import { Latest, studyKey } from "./studies.js";

export const SUPERSEDED = Symbol("superseded");

/** What each kind of search depends on. */
export const KEYS = {
  surface: (job: Job) => studyKey(job) + job.flags.from,
  answer: (job: Job) => studyKey(job) + JSON.stringify([job.command, job.flags]),
};

const MAX_PREPARED = 4_000_000;

/** Asks a study the command line's own questions, and keeps the latest answer of each kind. */
export class Searches {
  count = 0;
  private surfaceCells = 0;
  private readonly latest = { surface: new Latest<Answer>(), answer: new Latest<Answer>() };
  private running?: { isWantedBy(job: Job): boolean; controller: AbortController };

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  /** The costs from the start, which hold the route to every cell. */
  surface(study: StudyArea, job: Job): Promise<Answer> {
    return this.run("surface", job, async (control) => {
      const from = await study.places([String(job.flags.from)]);
      const result = await study.router.async.surface({ from, ...control });
      this.surfaceCells = Math.min(MAX_PREPARED, result.bounds.width * result.bounds.height * 1.1);
      const title = `${study.unit === "s" ? "Time" : "Cost"} from the start`;
      return answerOf(study, { title, result, places: markers("from", from), report: {}, summary: [] });
    });
  }

  answer(study: StudyArea, job: Job): Promise<Answer> {
    const { command, options, flags } = job;
    return this.run("answer", job, async (control) => {
      const asked = parseJob({ command, ...options, ...flags });
      return (await questionOf(command)).ask(study, asked, { control: (_) => control } as Host);
    });
  }

  /**
   * A browser is slow to hand out fresh memory. While the page paints, this takes what the next surface will need and
   * leaves it among the engine's spares.
   */
  prepare(): void {
    const store = new MemoryStore();
    for (let tile = 0; tile * TILE_CELLS < this.surfaceCells; tile++) store.edit(tile);
    store.release();
    this.surfaceCells = 0;
  }

  giveWayTo(job: Job): void {
    if (this.running && !this.running.isWantedBy(job)) this.running.controller.abort(SUPERSEDED);
  }

  private run(kind: keyof typeof KEYS, job: Job, ask: (control: Control) => Promise<Answer>): Promise<Answer> {
    const key = KEYS[kind](job);
    return this.latest[kind].get(key, () => {
      const controller = new AbortController();
      this.running = { controller, isWantedBy: (other) => KEYS[kind](other) === key };
      this.count++;
      return ask({ signal: controller.signal, onProgress: this.onProgress });
    });
  }
}
