import { LeastcostError } from "../../errors.js";
import type { ResultGrid, Surface } from "../../types/core.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { StudyArea } from "../study.js";
import { capitalised, sayRoute } from "../words.js";

/** The route between a place and the nearest of a surface's own, read off the surface with no new search. */
export async function routeOnSurface(
  study: StudyArea,
  result: ResultGrid | undefined,
  specs: string[],
  field?: string,
): Promise<Answer> {
  if (!result || !("direction" in result))
    throw new LeastcostError(
      "Only a surface to the nearest place has routes, and none with --rank, --decay or variants.",
    );
  const surface = result as Surface;
  const sites = await study.places(specs, field);
  const cells = sites.flatMap((site) => site.cells);
  if (!cells.length) throw new LeastcostError("A route needs a place.", "input", field);
  const route = surface.route(cells.reduce((a, b) => (surface.at(b) < surface.at(a) ? b : a)));
  if (!route) throw new LeastcostError(`No route of the surface reaches ${specs.join(" or ")}.`, "no-route");
  return answerOf(study, {
    title: "Cheapest route",
    routes: [named(study, "route", route)],
    places: markers("to", sites),
    report: reportOf(route, study),
    summary: [capitalised(sayRoute(route, study.unit, Boolean(study.elevation)))],
  });
}
