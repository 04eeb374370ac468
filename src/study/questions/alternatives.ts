import type { Alternative } from "../../types/lines.js";
import { type Answer, answerOf, named, reportOf } from "../answer.js";
import type { StudyArea } from "../study.js";
import { costNoun, sayAmount, sayCost, sayCount } from "../words.js";

/** The share by which a cost is over the best. */
export const extraOver = (best: number, cost: number) => (best ? cost / best - 1 : 0);

export function alternativesAnswer(study: StudyArea, routes: Alternative[], asked: number, apart: number): Answer {
  const { unit, elevation } = study;
  const figures = routes.map(({ cost, shared }) => ({ extra: extraOver(routes[0].cost, cost), shared }));
  const rows = routes.map(({ cost, length, ascent, shared }, i) => [
    String(i + 1),
    sayCost(cost, unit),
    `${figures[i].extra < 0 ? "" : "+"}${(100 * figures[i].extra).toFixed(1)}%`,
    sayAmount(length, "m"),
    ...(elevation ? [sayAmount(ascent, "m up")] : []),
    i ? `${Math.round(100 * shared)}%` : "",
  ]);
  if (routes.length < asked) {
    study.notify(
      `Found ${sayCount(routes.length, "route")} of the ${asked} asked for: a smaller --apart than ${sayAmount(apart, "m")}, or more room under --within, may give others.`,
      "alternatives",
    );
  }
  return answerOf(study, {
    title: "Alternative routes",
    routes: routes.map((route, i) => ({ ...named(study, `route ${i + 1}`, route, figures[i]), rank: i + 1 })),
    hasProfiles: true,
    table: () => [
      ["route", "cost", "extra", "length", "ascent", "turns", "shared"],
      ...routes.map(({ cost, length, ascent, turns, shared }, i) => [
        i + 1,
        cost,
        figures[i].extra,
        length,
        ascent,
        turns,
        shared,
      ]),
    ],
    report: { unit, routes: routes.map((route, i) => ({ ...figures[i], ...reportOf(route, study) })) },
    summary: [
      { header: ["route", costNoun(unit), "extra", "length", ...(elevation ? ["ascent"] : []), "in common"], rows },
    ],
  });
}
