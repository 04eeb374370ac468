import { withZeros } from "../../analysis/derived-results.js";
import { levelCostOf } from "../../cost/level.js";
import { LeastcostError } from "../../errors.js";
import { Georeference } from "../../geo/georeference.js";
import type { Job } from "../../job/job.js";
import type { Restoration } from "../../types/studies.js";
import type { Answer } from "../answer.js";
import type { StudyArea } from "../study.js";
import { capitalised, costNoun, sayAmount, sayCell, sayCost } from "../words.js";

export function restoringOf({ restore: radius, restoreTo }: Job, { unit, graph: { rules } }: StudyArea) {
  if (radius === undefined) return undefined;
  if (restoreTo?.kmh === undefined) return { radius, friction: restoreTo?.friction };
  if (unit === "s" && restoreTo.kmh)
    return { radius, friction: 3.6 / restoreTo.kmh / levelCostOf(rules.slopes, rules.runtime) };
  throw new LeastcostError(
    "A speed in --restore-to needs to be above 0, among costs that are times.",
    "input",
    "restoreTo",
  );
}

/** What --restore adds to a corridor or a network. */
export function withSavings(answer: Answer, study: StudyArea, job: Job, { savings, best }: Restoration): Answer {
  const { unit, grid, graph } = study;
  const disc = `Restoring${study.elevation ? " and levelling" : ""} the ground within ${sayAmount(Number(job.restore), "m")} of one cell`;
  const whom = job.command === "network" ? "a link" : "the route";
  const properties = { value: best?.saving, unit };
  return {
    ...answer,
    title: "Where restoring would help most",
    raster: { values: withZeros(graph.rules, savings), unit },
    shading: { title: `${capitalised(costNoun(unit))} saved`, counts: savings, scale: "costs" },
    places: [
      ...answer.places,
      ...(best
        ? [{ role: "best" as const, name: "best", label: sayCost(best.saving, unit), cells: [best.cell], properties }]
        : []),
    ],
    legend: { from: "From", to: "To", ...answer.legend, best: "Saves most" },
    report: {
      ...answer.report,
      restore: best ? { ...best, coordinates: new Georeference(grid).centre(best.cell) } : null,
    },
    summary: [
      best
        ? `${disc} cuts the ${costNoun(unit)} of ${whom} by up to ${sayCost(best.saving, unit)}, at ${sayCell(grid, best.cell)}.`
        : `${disc} saves nothing, wherever it is.`,
      ...answer.summary,
    ],
  };
}
