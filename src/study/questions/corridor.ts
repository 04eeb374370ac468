import { LeastcostError } from "../../errors.js";
import { ascending, parseAmount, parseShare, splitLevels } from "../../job/units.js";
import type { Control } from "../../types.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { CorridorOptions } from "../options.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayRoute } from "../words.js";
import { checkLevels, extentOf } from "./extent.js";
import { noRoute } from "./no-route.js";

type Limit = number | { over: number };

export async function askCorridor(study: StudyArea, options: CorridorOptions, control: Control = {}): Promise<Answer> {
  const { unit } = study;
  const parseLimit = (text: string, flag: string): Limit =>
    text.endsWith("%") ? { over: parseShare(text, flag) } : parseAmount(text, unit, flag);
  const within = options.within === undefined ? undefined : parseLimit(options.within.trim(), "--within");
  const asked =
    options.levels === undefined ? undefined : splitLevels(options.levels).map((item) => parseLimit(item, "--levels"));
  const [from, to] = [await study.places(options.from), await study.places(options.to)];
  const corridor = await study.router.async.corridor({ from, to, within, ...control });
  if (!corridor) throw noRoute(study, options);
  if (!corridor.reached) {
    throw new LeastcostError(
      `No route fits --within ${options.within}: the best takes ${sayAmount(corridor.cost, unit)}, so give more, or a share such as +5%.`,
      "no-route",
    );
  }

  const costOf = (limit: Limit) => (typeof limit === "number" ? limit : corridor.cost * (1 + limit.over));
  const limit = within === undefined ? undefined : costOf(within);
  const levels = ascending(asked?.map(costOf) ?? (limit === undefined ? [] : [limit]));
  checkLevels(levels, limit, options.levels);
  const extent = extentOf(study, corridor, "lie on a route", limit, asked && levels);
  return answerOf(study, {
    title: "Best route through each cell",
    result: corridor,
    levels,
    routes: [named(study, "route", corridor.route)],
    places: [...markers("from", from), ...markers("to", to)],
    report: { cost: corridor.cost, ...extent.report, route: reportOf(corridor.route, unit) },
    summary: [`Best route: ${sayRoute(corridor.route, unit, Boolean(study.elevation))}`, ...extent.summary],
  });
}
