import { LeastcostError } from "../../errors.js";
import { changed } from "../../grid/views.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { type Answer, answerOf, asResult, markers } from "../answer.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { extentOf, levelsOf, withinOf } from "./extent.js";

export const question: Question<"surface"> = {
  offer: (job) => ({
    raster: true,
    shapes: job.levels || job.within ? true : "--levels",
    table: job.population ? true : "--population",
  }),
  coversAll: (job) => !job.within,
  bytesPerCell: (job) => (job.nearest || job.direction || job.population ? 14 : 8),
  ask,
};

async function ask(study: StudyArea, job: Job<"surface">, host: Host): Promise<Answer> {
  const { unit } = study;
  const specs = job.from ?? job.to;
  if (!specs || (job.from && job.to))
    throw new LeastcostError(
      "A surface needs either --from or --to; for both, use route or corridor.",
      "input",
      specs ? "to" : "from",
    );
  const role = job.from ? "from" : "to";
  const within = withinOf(job, unit);
  const levels = levelsOf(job, unit);
  const sites = await study.places(specs, role);
  const { population } = job;
  const count = population
    ? await forField("population", async () => (await import("./population.js")).openPopulation(population, study))
    : undefined;

  const surface = await study.router.async.surface({
    ...(job.from ? { from: sites } : { to: sites }),
    within,
    ...host.control("Searching"),
  });
  const extent = extentOf(study, surface, "reached", within, job.levels ? levels : undefined);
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
