import type { Calls } from "./messages.js";
import type { Searches } from "./searches.js";
import { solve } from "./solve.js";
import { survey } from "./survey.js";

/** All but the first two are loaded only when they are used. */
export const callsOn = (searches: Searches): Calls => ({
  survey,
  solve: (input) => solve(searches, input),
  download: async (input) => (await import("./download.js")).download(searches, input),
  contest: async (input) => (await import("./contest.js")).contest(input),
  inspect: async (input) => (await import("./inspect.js")).inspect(input),
  fields: async (input) => (await import("./inspect.js")).fields(input),
  lay: async (input) => (await import("./lay.js")).lay(input),
});
