import { discOf, restorationOf } from "../../analysis/fold/restore.js";
import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { ascending, overOptimum } from "../../job/units.js";
import { allCells } from "../../search/places.js";
import { runGivingWay } from "../../search/task.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { Site } from "../places.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayRoute } from "../words.js";
import { checkLevels, extentOf, overWithin, withinOrOver } from "./extent.js";
import { noRoute } from "./no-route.js";
import { restoringOf, withSavings } from "./restore.js";
import { joined, regionsIn } from "./sites.js";

export const question: Question<"corridor"> = { coversAll: (job) => !job.within, ask };

async function ask(study: StudyArea, job: Job<"corridor">, host: Host): Promise<Answer> {
  const { unit } = study;
  const limitOf = forField("within", () => job.within && overOptimum(job.within, unit, "--within"));
  const asked = forField("levels", () => job.levels?.flat().map((level) => overOptimum(level, unit, "--levels")));
  const within = withinOrOver(job, unit);
  const restoring = restoringOf(job, study);
  if (restoring) discOf(study.graph, restoring);
  const [from, to] = [await study.places(job.from, "from"), await study.places(job.to, "to")];
  const corridor = await joined(study, [from, to], host, () => {
    checkApart(study, from, to);
    return study.router.async.corridor({ from, to, within, ...host.control("Searching") });
  });
  if (!corridor) throw await noRoute(study, job, { from, to }, host);
  if (!corridor.reached) throw overWithin(job, corridor.cost, unit);

  const limit = limitOf?.(corridor.cost);
  const levels = ascending(asked?.map((costOf) => costOf(corridor.cost)) ?? (limit === undefined ? [] : [limit]));
  checkLevels(levels, limit, job);
  const extent = extentOf(study, host, corridor, "On a route", limit, asked && levels);
  const answer = answerOf(study, {
    title: "Best route through each cell",
    result: corridor,
    levels,
    sheets: extent.sheets,
    routes: [named(study, "route", corridor.route)],
    places: [...markers("from", from), ...markers("to", to)],
    report: { cost: corridor.cost, ...extent.report, route: reportOf(corridor.route, study) },
    summary: [`Best route: ${sayRoute(corridor.route, unit, Boolean(study.elevation))}`, ...extent.summary],
  });
  if (!restoring) return answer;
  const [sources, targets] = [from, to].map((sites) => [allCells(regionsIn(sites))]);
  const plan = { sources, targets, backward: false };
  const saving = restorationOf(study.graph, host.searches(study), plan, [{ from: 0, to: 0 }], restoring);
  return withSavings(answer, study, job, await runGivingWay(saving, host.control("Restoring")));
}

/** The best route between places that share a cell goes nowhere, and its corridor would mean nothing. */
function checkApart({ grid }: StudyArea, from: Site[], to: Site[]): void {
  const starts = new Set<number>();
  for (const { cells } of from) for (const [row, col] of cells) starts.add(row * grid.width + col);
  for (const { cells } of to) {
    const shared = cells.find(([row, col]) => starts.has(row * grid.width + col));
    if (!shared) continue;
    const mend =
      from.length > 1
        ? "for the corridors between several sites, use network --links neighbours"
        : "give two that lie apart, or use reach for a round trip";
    throw new LeastcostError(
      `--from and --to have the same place, at cell:${shared}, so no corridor lies between them: ${mend}.`,
      "input",
      "to",
    );
  }
}
