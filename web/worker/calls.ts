import type { Calls } from "./messages.js";
import type { Searches } from "./searches.js";
import { solve } from "./solve.js";

/** All but the first are loaded only when they are used. */
export const callsOn = (searches: Searches): Calls => ({
  solve: (input) => solve(searches, input),
  download: async (input) => (await import("./download.js")).download(searches, input),
  contest: async (input) => (await import("./contest.js")).contest(input),
  inspect: async (input) => (await import("./inspect.js")).inspect(input),
});
