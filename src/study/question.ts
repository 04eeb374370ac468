import type { Searches } from "../analysis/searches.js";
import type { Command } from "../job/commands.js";
import type { Job } from "../job/job.js";
import type { Part } from "../job/writes.js";
import type { Control } from "../types/core.js";
import type { Answer } from "./answer.js";
import type { StudyArea } from "./study.js";

/** What one command asks of a study. */
export interface Question<C extends Command = Command> {
  /** Whether the search is sure to cover all that it can reach, so that threads may be started ahead of it. */
  coversAll?(job: Job<C>): boolean;
  ask(study: StudyArea, job: Job<C>, host: Host): Promise<Answer>;
}

/** What a front end lends to a question. */
export interface Host {
  /** Follows, and may stop, one stage of the work. */
  control(stage: string): Control;
  /** Whether an output will be made of this, where it takes work of its own. */
  wants(part: Part | "picture" | "sheets"): boolean;
  /** Where many searches run. `searchesHere` is the plainest answer. */
  searches(study: StudyArea): Searches;
}
