import { LeastcostError } from "../../errors.js";
import type { Answer } from "../answer.js";
import { capitalised, sayCount, sayRoute } from "../words.js";

/** One of an answer's trade-offs or alternatives, counted from 1, as the answer of a plain route. */
export function onePicked(answer: Answer, number: number): Answer {
  const { routes, report, unit, elevation } = answer;
  const picked = routes[number - 1];
  if (!picked)
    throw new LeastcostError(
      `--pick ${number} is past the last of ${sayCount(routes.length, "route")}.`,
      "input",
      "pick",
    );
  return {
    ...answer,
    title: `${answer.title}: route ${number} of ${routes.length}`,
    routes: [{ ...picked, rank: undefined }],
    tradeoffs: undefined,
    table: undefined,
    report: (report.routes as Answer["report"][])[number - 1],
    summary: [capitalised(sayRoute(picked.route, unit, Boolean(elevation)))],
  };
}
