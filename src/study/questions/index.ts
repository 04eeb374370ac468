import type { Command } from "../../job/commands.js";
import type { Question } from "../question.js";

/** Each is loaded only when it is asked. */
const QUESTIONS: { [C in Command]: () => Promise<{ question: Question<C> }> } = {
  route: () => import("./route.js"),
  surface: () => import("./surface.js"),
  reach: () => import("./reach.js"),
  corridor: () => import("./corridor.js"),
  matrix: () => import("./matrix.js"),
  network: () => import("./network.js"),
};

export const questionOf = async (command: Command) => (await QUESTIONS[command]()).question as Question;
