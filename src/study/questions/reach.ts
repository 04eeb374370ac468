import type { Job } from "../../job/job.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import { openLayer } from "../masks.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayCell, sayNamedCost, sayNumber, sayRoute } from "../words.js";
import { extentOf, levelsOf, withinOf } from "./extent.js";
import { placesApart } from "./sites.js";

export const question: Question<"reach"> = { ask };

async function ask(study: StudyArea, job: Job<"reach">, host: Host): Promise<Answer> {
  const { unit } = study;
  const { best } = job;
  const within = withinOf(job, unit) as number;
  const levels = levelsOf(job, unit);
  const from = await placesApart(study, job.from, "from");
  const values = best && (await openLayer(best, "best", study, "values"));
  const reach = await study.router.async.reach({
    from,
    within,
    best: values || undefined,
    ...host.control("Searching"),
  });

  const answer = answerOf(study, {
    title: "Out and back",
    result: reach,
    levels,
    places: markers("from", from),
    ...extentOf(study, host, reach, "Reached out and back", within, job.levels ? levels : undefined),
  });
  if (!reach.best) return answer;

  const { cell, value, cost, out, back } = reach.best;
  const what = values ? `Best point: value ${sayNumber(value)}` : `Highest point: elevation ${sayNumber(value)} m`;
  answer.routes = [named(study, "out", out), named(study, "back", back)];
  answer.hasProfiles = true;
  answer.places.push({
    role: "best",
    name: "best",
    label: sayNumber(value),
    cells: [cell],
    properties: { value, cost, unit },
  });
  answer.report.best = { cell, value, cost, out: reportOf(out, study), back: reportOf(back, study) };
  answer.summary.unshift(
    `${what}; ${sayNamedCost(cost, unit)} out and back.`,
    `It is at ${sayCell(study.grid, cell)}.`,
    `Out:  ${sayRoute(out, unit, Boolean(study.elevation))}`,
    `Back: ${sayRoute(back, unit, Boolean(study.elevation))}`,
  );
  return answer;
}
