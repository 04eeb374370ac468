// The course that `matrix` and `network` share.
import { LeastcostError } from "../errors.js";
import { checkFits, usableBytes } from "../node/memory.js";
import { Origin } from "../pool/job.js";
import { LocalCrew } from "../pool/local.js";
import { type Crew, CrewSearches } from "../pool/searches.js";
import type { Answer } from "../study/answer.js";
import type { SearchesFor } from "../study/questions/sites.js";
import type { StudyArea } from "../study/study.js";
import { ask, type CommonOptions, controlOf, type Question, threadsOf } from "./ask.js";
import { notice } from "./terminal.js";

export interface SitesQuestion extends Omit<Question<never>, "ask"> {
  ask(study: StudyArea, searchesFor: SearchesFor): Promise<Answer>;
}

export async function askSites(options: CommonOptions & { queue?: string }, question: SitesQuestion): Promise<void> {
  const hire = options.queue
    ? await queueAt(options.queue)
    : (origin: Origin) => new LocalCrew(origin, usableBytes(), threadsOf(options));
  let crew: Crew | undefined;
  const searchesOn = (study: StudyArea): SearchesFor => {
    // A queue is sent every cell of every layer.
    if (options.queue) checkFits(study.grid, 8);
    return (plan) => {
      const origin = new Origin(study, plan);
      crew = hire(origin);
      return new CrewSearches(origin, crew, controlOf);
    };
  };
  const search = async (study: StudyArea) => {
    const answer = await question.ask(study, searchesOn(study));
    // Threads can go now, but a queue keeps the results until they are safely written.
    if (!options.queue) await crew?.close(true);
    return answer;
  };
  try {
    await ask(options, { ...question, ask: search });
  } catch (error) {
    // Bad input has to change, and then it is another job. After any other fault the work is kept for a rerun.
    await crew?.close(error instanceof LeastcostError && error.code === "input");
    throw error;
  }
  await crew?.close(true);
}

async function queueAt(url: string): Promise<(origin: Origin) => Crew> {
  const { connect, QueueCrew } = await import("../queue/index.js");
  const server = await connect(url, notice);
  return (origin) => new QueueCrew(origin, server, notice);
}
