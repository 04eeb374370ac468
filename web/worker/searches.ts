import { type Answer, answerOf, markers } from "../../src/study/answer.js";
import { askCorridor } from "../../src/study/questions/corridor.js";
import { askReach } from "../../src/study/questions/reach.js";
import { askRoute } from "../../src/study/questions/route.js";
import type { Study } from "../../src/study/study.js";
import type { Control, Progress } from "../../src/types.js";
import type { Job } from "./messages.js";
import { Latest, studyKey } from "./studies.js";

export const SUPERSEDED = Symbol("superseded");

/** What each kind of search depends on. */
export const KEYS = {
  surface: (job: Job) => studyKey(job) + job.flags.from,
  answer: (job: Job) => studyKey(job) + JSON.stringify([job.command, job.flags]),
};

const ASK = { route: askRoute, reach: askReach, corridor: askCorridor };

/** Asks a study the command line's own questions, and keeps the latest answer of each kind. */
export class Searches {
  count = 0;
  private readonly latest = { surface: new Latest<Answer>(), answer: new Latest<Answer>() };
  private running?: { isWantedBy(job: Job): boolean; controller: AbortController };

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  /** The costs from the start, which hold the route to every cell. */
  surface(study: Study, job: Job): Promise<Answer> {
    return this.run("surface", job, async (control) => {
      const from = await study.places([String(job.flags.from)]);
      const result = await study.router.async.surface({ from, ...control });
      const title = `${study.unit === "s" ? "Time" : "Cost"} from the start`;
      return answerOf(study, { title, result, places: markers("from", from), report: {}, summary: [] });
    });
  }

  answer(study: Study, job: Job): Promise<Answer> {
    const { from, to, ...rest } = job.flags;
    const options = { ...rest, from: [from], to: [to] } as never;
    return this.run("answer", job, (control) => ASK[job.command](study, options, control));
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
