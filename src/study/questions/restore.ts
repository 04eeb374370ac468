import { withZeros } from "../../analysis/derived-results.js";
import { Georeference } from "../../geo/georeference.js";
import type { Job } from "../../job/job.js";
import type { Restoration } from "../../types/studies.js";
import type { Answer } from "../answer.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCell } from "../words.js";

export const restoringOf = ({ restore: radius, restoreTo: friction }: Job) =>
  radius === undefined ? undefined : { radius, friction };

/** What --restore adds to a corridor or a network. */
export function withSavings(answer: Answer, study: StudyArea, job: Job, { savings, best }: Restoration): Answer {
  const { unit, grid, graph } = study;
  const disc = `Restoring the ground within ${sayAmount(Number(job.restore), "m")} of one cell`;
  const whom = job.command === "network" ? "a link" : "the route";
  const properties = { value: best?.saving, unit };
  return {
    ...answer,
    title: "Where restoring would help most",
    raster: { values: withZeros(graph.rules, savings), unit },
    shading: { title: `${unit === "s" ? "Time" : "Cost"} saved`, counts: savings, scale: "costs" },
    places: [
      ...answer.places,
      ...(best ? [{ role: "best" as const, name: "best", cells: [best.cell], properties }] : []),
    ],
    legend: answer.legend ?? { from: job.command === "network" ? "Site" : "From", to: "To", best: "Saves most" },
    report: {
      ...answer.report,
      restore: best ? { ...best, coordinates: new Georeference(grid).centre(best.cell) } : null,
    },
    summary: [
      best
        ? `${disc} saves ${whom} up to ${sayAmount(best.saving, unit)}, at ${sayCell(grid, best.cell)}.`
        : `${disc} saves nothing, wherever it is.`,
      ...answer.summary,
    ],
  };
}
