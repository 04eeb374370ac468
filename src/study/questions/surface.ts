import { LeastcostError } from "../../errors.js";
import { changed } from "../../grid/views.js";
import type { Job } from "../../job/job.js";
import { runGivingWay } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import { type Answer, answerOf, asResult, markers, type Properties } from "../answer.js";
import type { Site } from "../places.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { extentOf, levelsOf, withinOf } from "./extent.js";
import { placesApart } from "./sites.js";

export const question: Question<"surface"> = { coversAll: (job) => !job.within, ask };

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
  const sites = await placesApart(study, specs, role);
  const count =
    job.population && (await (await import("../people/parts.js")).openCount(study, job, host, sites, within));

  const surface = await study.router.async.surface({
    ...(job.from ? { from: sites } : { to: sites }),
    within,
    ...host.control("Searching"),
  });
  const extent = extentOf(study, surface, "reached", within, job.levels ? levels : undefined);
  const people = count ? await count(surface, levels) : undefined;
  const layers = people?.layers ?? [];
  if (job.catchments)
    layers.unshift(await catchmentLayer(study, host, people?.servedBy ?? surface.nearest(), sites, people?.byPlace));
  const title = `${unit === "s" ? "Time" : "Cost"} ${role} ${sites.length > 1 ? "the nearest place" : role === "from" ? "the start" : "the end"}`;
  const nearest = () => {
    const indices = surface.nearest();
    const numbers = changed(indices, (values, start, width) => {
      for (let at = start; at < start + width; at++)
        if (values[at] < sites.length) values[at] = sites[values[at]].number;
    });
    return asResult(numbers, indices);
  };
  return answerOf(study, {
    title: job.capacity ? "People who are left unserved" : title,
    result: surface,
    // Beside other features, the limit is outlined only on request.
    levels: layers.length && !job.levels ? [] : levels,
    shading: people?.shading ?? { title, levels },
    layers,
    places: people?.places ?? markers(role, sites),
    legend: people?.legend,
    rasters: { nearest, direction: () => surface.direction(), unserved: () => people?.unserved as ResultGrid },
    table: people?.table,
    report: { ...extent.report, population: people?.report },
    summary: [...(people?.sentences ?? []), ...extent.summary, ...(people?.tables ?? [])],
  });
}

async function catchmentLayer(
  { graph }: StudyArea,
  host: Host,
  labels: ResultGrid,
  sites: Site[],
  rows?: Properties[],
) {
  const [{ outlinesByLabel }, { polygonLayer }] = await Promise.all([
    import("../../analysis/label-outlines.js"),
    import("../people/layers.js"),
  ]);
  const outlines = await runGivingWay(
    outlinesByLabel(graph.rules.tiling, labels, labels.bounds, sites.length),
    host.control("Outlining"),
  );
  return polygonLayer("catchments", () => outlines, rows ?? sites.map(({ number, name }) => ({ number, name })));
}
