import { Georeference } from "../../geo/georeference.js";
import { parseAmount } from "../../job/units.js";
import type { Control } from "../../types.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import { openLayer } from "../masks.js";
import type { ReachOptions } from "../options.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayNumber, sayRoute } from "../words.js";
import { extentOf, levelsWithin } from "./extent.js";

export async function askReach(study: StudyArea, options: ReachOptions, control: Control = {}): Promise<Answer> {
  const { unit } = study;
  const within = parseAmount(options.within, unit, "--within");
  const levels = levelsWithin(options.levels, within, unit);
  const from = await study.places(options.from);
  const values = options.best === undefined ? undefined : await openLayer(options.best, study);
  const reach = await study.router.async.reach({ from, within, best: values, ...control });

  const answer = answerOf(study, {
    title: "Out and back",
    result: reach,
    levels,
    places: markers("from", from),
    ...extentOf(study, reach, "reached out and back", within, options.levels ? levels : undefined),
  });
  if (!reach.best) return answer;

  const { cell, value, cost, out, back } = reach.best;
  const point = new Georeference(study.grid).centre(cell).map((each) => Number(each.toPrecision(9)));
  const what = values ? `Best point: ${sayNumber(value)}` : `Highest point: ${sayNumber(value)} m`;
  answer.routes = [named(study, "out", out), named(study, "back", back)];
  answer.places.push({ role: "best", name: "best", cells: [cell], properties: { value, cost, unit } });
  answer.report.best = { cell, value, cost, out: reportOf(out, unit), back: reportOf(back, unit) };
  answer.summary.push(
    `${what} at ${study.grid.transform ? `${point} (cell:${cell})` : `cell:${cell}`}, ${sayAmount(cost, unit)} out and back.`,
    `Out:  ${sayRoute(out, unit, Boolean(study.elevation))}`,
    `Back: ${sayRoute(back, unit, Boolean(study.elevation))}`,
  );
  return answer;
}
