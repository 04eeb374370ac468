import { LeastcostError } from "../../errors.js";
import { type Layer, readArea, valueAt } from "../../grid/layer.js";
import { changed } from "../../grid/views.js";
import { parseAmount } from "../../job/units.js";
import type { Control, ResultGrid } from "../../types.js";
import { type Answer, answerOf, markers } from "../answer.js";
import type { SurfaceOptions } from "../options.js";
import type { StudyArea } from "../study.js";
import { extentOf, levelsWithin } from "./extent.js";

export async function askSurface(study: StudyArea, options: SurfaceOptions, control: Control = {}): Promise<Answer> {
  const { unit } = study;
  const specs = options.from ?? options.to;
  if (!specs || (options.from && options.to))
    throw new LeastcostError("A surface needs either --from or --to; for both, use route or corridor.");
  const role = options.from ? "from" : "to";
  const within = options.within === undefined ? undefined : parseAmount(options.within, unit, "--within");
  const levels = levelsWithin(options.levels, within, unit);
  const sites = await study.places(specs);
  const count =
    options.population === undefined
      ? undefined
      : await (await import("./population.js")).openPopulation(options.population, study);

  const surface = await study.router.async.surface({
    ...(options.from ? { from: sites } : { to: sites }),
    within,
    ...control,
  });
  const extent = extentOf(study, surface, "reached", within, options.levels ? levels : undefined);
  const people = count?.(surface, sites, levels);
  const nearest = () => {
    const indices = surface.nearest();
    const numbers = changed(indices, (values, start, width) => {
      for (let at = start; at < start + width; at++)
        if (values[at] < sites.length) values[at] = sites[values[at]].number;
    });
    return asResult(numbers, indices);
  };
  return answerOf(study, {
    title: `${unit === "s" ? "Time" : "Cost"} ${role} ${sites.length > 1 ? "the nearest place" : role === "from" ? "the start" : "the end"}`,
    result: surface,
    levels,
    places: markers(role, sites),
    rasters: { nearest, direction: () => surface.direction() },
    table: people?.table,
    report: { ...extent.report, population: people?.report },
    summary: [...extent.summary, ...(people?.summary ?? [])],
  });
}

/** `layer` as a result that covers the same cells as `like`. */
function asResult(layer: Layer, { reached, bounds }: ResultGrid): ResultGrid {
  return { ...layer, reached, bounds, at: ([row, col]) => valueAt(layer, row, col), toArray: () => readArea(layer) };
}
