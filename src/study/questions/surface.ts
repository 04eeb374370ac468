import { asResult } from "../../analysis/derived-results.js";
import { LeastcostError } from "../../errors.js";
import { changed } from "../../grid/views.js";
import type { Job } from "../../job/job.js";
import { runGivingWay } from "../../search/task.js";
import type { ResultGrid, Surface } from "../../types/core.js";
import type { Ranked } from "../../types/studies.js";
import { type Answer, answerOf, markers, type Properties } from "../answer.js";
import type { Notify } from "../files.js";
import type { Site } from "../places.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { capitalised, costHeading } from "../words.js";
import { extentOf, levelsOf, withinOf } from "./extent.js";
import { nounOf, placesApart, regionsIn } from "./sites.js";

const ordinalOf = (rank: number) => ["", "", "second ", "third "][rank] ?? `${rank}th `;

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
  const { decay, rank = 1 } = job;
  const plan = { sources: regionsIn(sites), targets: [], backward: !job.from, within: within ?? Infinity };
  if (decay) return (await import("./decay.js")).decayAnswer(study, job, host, sites, { ...plan, decay });
  const numbers = numbersOfPlaces(sites, job.nearest ? study.notify : undefined);
  const count =
    job.population && (await (await import("../people/parts.js")).openCount(study, job, host, sites, within));

  const control = host.control("Searching");
  const ranking = rank > 1 && (await import("../../analysis/fold/rank.js"));
  const surface: Ranked = ranking
    ? await runGivingWay(ranking.rankedOf(study.graph, host.searches(study), { ...plan, rank }), control)
    : await study.router.async.surface({ ...(job.from ? { from: sites } : { to: sites }), within, ...control });
  const extent = extentOf(
    study,
    host,
    surface,
    rank > 1 ? `Reached by ${rank} places` : "Reached",
    within,
    job.levels ? levels : undefined,
  );
  const people = count ? await count(surface, levels) : undefined;
  const layers = people?.layers ?? [];
  if (job.catchments)
    layers.unshift(await catchmentLayer(study, host, people?.servedBy ?? surface.nearest(), sites, people?.byPlace));
  const end = role === "from" ? "start" : "end";
  const title = `${costHeading(unit)} ${role} the ${sites.length > 1 ? `${ordinalOf(rank)}nearest place` : end}`;
  const noun = nounOf(study, specs);
  // Words in capitals, as NHS, stay so.
  const called = noun?.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  const heading = called && rank === 1 ? title.replace(/ the .*/, () => ` ${called}`) : title;
  const nearest = () => {
    const indices = surface.nearest();
    const numbered = changed(indices, (values, start, width) => {
      for (let at = start; at < start + width; at++) if (values[at] < sites.length) values[at] = numbers[values[at]];
    });
    return asResult(numbered, indices);
  };
  const answer = answerOf(study, {
    title: job.capacity ? "People who are left unserved" : heading,
    result: surface,
    // Beside other features, the limit is outlined only on request.
    levels: layers.length && !job.levels ? [] : levels,
    shading: people?.shading ?? { title, levels },
    layers,
    places: people?.places ?? markers(role, sites),
    legend: people?.legend ?? { [role]: noun ?? (sites.length > 1 ? "Place" : capitalised(end)) },
    sheets: [...(people?.sheets ?? []), ...extent.sheets],
    rasters: {
      nearest,
      direction: () => (surface as Surface).direction(),
      unserved: () => people?.unserved as ResultGrid,
    },
    hasLongNumbers: numbers.some((number) => Math.fround(number) !== number),
    table: people?.table,
    figures: people?.figures,
    report: { ...extent.report, population: people?.report },
    summary: [...(people?.sentences ?? []), ...extent.summary, ...(people?.tables ?? [])],
  });
  return job.runs
    ? (await import("./runs.js")).withSurfaceRuns(answer, study, job, host, plan, people?.census)
    : answer;
}

/** Their own, where `id=` gives every place a whole number. */
function numbersOfPlaces(sites: Site[], notify?: Notify): number[] {
  const isWhole = ({ id = "" }: Site) => /^-?\d+(\.0*)?$/.test(id) && Number.isSafeInteger(Number(id));
  const other = sites.find((site) => !isWhole(site));
  if (other && sites.some(isWhole))
    notify?.(
      `The place "${other.name}" has no whole number for an id, so --nearest counts all places from 1.`,
      "nearest",
    );
  return sites.map(({ id, number }) => (other ? number : Number(id)));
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
