import type { Command } from "../../job/commands.js";
import { flagOf, forField } from "../../job/option.js";
import { checkBareTime } from "../../job/units.js";
import type { Question } from "../question.js";

/** Each is loaded only when it is asked. */
const QUESTIONS: { [C in Command]: () => Promise<{ question: Question<C> }> } = {
  route: () => import("./route.js"),
  surface: () => import("./surface.js"),
  reach: () => import("./reach.js"),
  corridor: () => import("./corridor.js"),
  matrix: () => import("./matrix.js"),
  network: () => import("./network.js"),
  price: () => import("./price.js"),
  locate: () => import("./locate.js"),
  friction: () => import("./friction.js"),
};

export async function questionOf(command: Command): Promise<Question> {
  const question = (await QUESTIONS[command]()).question as Question;
  const ask: Question["ask"] = async (study, job, host) => {
    if (job.variants) return (await import("../variants/ask.js")).askVariants(study, job, host, ask);
    const limits = { within: job.within, levels: job.levels?.flat().at(-1) };
    for (const [key, limit] of Object.entries(limits))
      if (limit) forField(key, () => checkBareTime(limit, study.unit, flagOf(key)));
    const answer = await question.ask(study, job, host);
    return job.stations === undefined && !job.minRadius
      ? answer
      : (await import("./setting-out.js")).setOut(answer, study, job);
  };
  const titled: Question["ask"] = async (study, job, host) => {
    const answer = await ask(study, job, host);
    // The colours are still those of what was asked.
    return job.title ? { ...answer, title: job.title, shading: answer.shading ?? { title: answer.title } } : answer;
  };
  return { ...question, ask: titled };
}
