import { parseJob } from "../../src/job/parse.js";
import type { Part } from "../../src/job/writes.js";
import { type Answer, answerOf, markers } from "../../src/study/answer.js";
import { plainHost, prepareForAnother } from "../../src/study/plain-host.js";
import { questionOf } from "../../src/study/questions/index.js";
import type { Control, Progress, ResultGrid } from "../../src/types/core.js";
import { type OpenStudy, studyKey } from "./ground.js";
import { Latest } from "./latest.js";
import { type Query, withBarrier } from "./messages.js";

export const SUPERSEDED = Symbol("superseded");

/** What each kind of search depends on. */
export const KEYS = {
  surface: (query: Query) => studyKey(query) + JSON.stringify([query.job.from, query.isDraft]),
  answer: (query: Query) => studyKey(query) + JSON.stringify([Object.entries(query.job).sort(), query.isDraft]),
};

export type Noted = { value: Answer; notices: string[] };

export const parsed = ({ job, barrier }: Query) => parseJob(withBarrier(job, barrier));

/** Asks a study the command line's own questions, and keeps the latest answer of each kind. */
export class Searches {
  count = 0;
  private readonly latest = { surface: new Latest<Noted>(), answer: new Latest<Noted>() };
  /** What the latest answer's question asked whether to make. */
  private declined?: { key: string; parts: Set<string> };
  /** A surface that was just searched. A dragged start asks for one after another. */
  private fresh?: ResultGrid;
  private running?: { isWantedBy(query: Query): boolean; controller: AbortController };

  constructor(private readonly onProgress?: (progress: Progress) => void) {}

  /** The costs from the start, which hold the route to every cell. */
  surface(open: OpenStudy, query: Query): Promise<Noted> {
    const study = open.studyFor(query);
    return this.run("surface", open, query, async (control) => {
      const from = await study.places(parsed(query).from ?? [], "from");
      const result = await study.router.async.surface({ from, ...control });
      this.fresh = result;
      const title = `${study.unit === "s" ? "Time" : "Cost"} from the start`;
      return answerOf(study, { title, result, places: markers("from", from), report: {}, summary: [] });
    });
  }

  /** The answer for the map. It serves for a file too, unless the question asked if that `part` was wanted. */
  answer(open: OpenStudy, query: Query, part?: Part): Promise<Noted> {
    const isOwn = part && (this.declined?.key !== KEYS.answer(query) || this.declined.parts.has(part));
    const ask = async (control: Control) => {
      const job = parsed(query);
      const parts = new Set<string>();
      const wants = (each: string) => parts.add(each) && (each === "picture" || (Boolean(isOwn) && each === part));
      const answer = await (await questionOf(job.command)).ask(open.studyFor(query), job, plainHost(control, wants));
      if (!isOwn) this.declined = { key: KEYS.answer(query), parts };
      return answer;
    };
    return isOwn ? open.noting(() => ask({ onProgress: this.onProgress })) : this.run("answer", open, query, ask);
  }

  holds(kind: keyof typeof KEYS, query: Query): boolean {
    return this.latest[kind].has(KEYS[kind](query));
  }

  /** Uses the time while the page paints. */
  prepare(): void {
    if (this.fresh) prepareForAnother(this.fresh);
    this.fresh = undefined;
  }

  giveWayTo(query: Query): void {
    if (this.running && !this.running.isWantedBy(query)) this.running.controller.abort(SUPERSEDED);
  }

  private run(kind: keyof typeof KEYS, open: OpenStudy, query: Query, ask: (control: Control) => Promise<Answer>) {
    const key = KEYS[kind](query);
    return this.latest[kind].get(key, () => {
      const controller = new AbortController();
      this.running = { controller, isWantedBy: (other) => KEYS[kind](other) === key };
      this.count++;
      return open.noting(() => ask({ signal: controller.signal, onProgress: this.onProgress }));
    });
  }
}
