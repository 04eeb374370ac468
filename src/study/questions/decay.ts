// A surface with --decay: the places' weights, or their supply for each person, summed in each cell.
import { coverageOf } from "../../analysis/access/coverage.js";
import { Headcount } from "../../analysis/access/headcount.js";
import { withZeros } from "../../analysis/derived-results.js";
import { DECAYED, type DecayPlan, decayedOf } from "../../analysis/fold/decay.js";
import { rangeOf } from "../../grid/views.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { runGivingWay, type Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import { type Answer, answerOf, markers } from "../answer.js";
import { pointLayer, zoneLayer } from "../people/layers.js";
import { countBlocked, noteOutsiders, openPeople, type People, unreached } from "../people/open.js";
import { peopleFigure, sayBlocked, sayOfAll, sayPart, sayPeople } from "../people/words.js";
import type { Site } from "../places.js";
import type { Host } from "../question.js";
import { sheetOf } from "../sheets/sheet.js";
import { numbersOf } from "../site-numbers.js";
import type { StudyArea } from "../study.js";
import { andOthers, capitalised, sayAmount, sayListed, sayNumber } from "../words.js";
import { extentOf } from "./extent.js";
import { nounOf } from "./sites.js";

export async function decayAnswer(study: StudyArea, job: Job, host: Host, sites: Site[], plan: DecayPlan) {
  const { graph, unit } = study;
  const run = <T>(stage: string, task: Task<T>) => runGivingWay(task, host.control(stage));
  const [key, field] = job.supply ? ["supply", job.supply] : ["weight", job.weight ?? "1"];
  const weights = numbersOf(sites, field, key);
  const opened = job.population && (await openPeople(study, job, host));
  const people =
    opened && (await forField("population", () => run("Reading people", Headcount.of(graph, opened.census))));
  const weighing = { weights, people, isSupply: key === "supply" };
  const { sums, demands } = await run(DECAYED.stage, decayedOf(graph, host.searches(study), plan, weighing));

  const noun = Number.isNaN(Number(field)) ? field : key;
  const what = job.supply ? `${noun} for each person` : job.weight ? `${noun} in reach` : "places in reach";
  const title = capitalised(what);
  const { max } = sums.reached ? rangeOf(sums, sums.bounds) : { max: 0 };
  const extent = extentOf(study, host, sums, "Reached", plan.within);
  const sources = sites.map(({ number, name }, i) => ({
    ...{ number, name, [key]: weights[i] },
    demand: people && demands[i],
    ratio: job.supply && demands[i] ? weights[i] / demands[i] : undefined,
  }));
  const answer = answerOf(study, {
    title: `${title}, ${plan.decay === "step" ? "within" : "fading out at"} ${sayAmount(plan.within, unit)}`,
    raster: { values: withZeros(graph.rules, sums), unit: job.supply ? "for each person" : "weight" },
    shading: { title, counts: sums, scale: "amounts" },
    places: markers(plan.backward ? "to" : "from", sites),
    legend: { [plan.backward ? "to" : "from"]: nounOf(study, job.to ?? job.from) ?? "Place" },
    sheets: extent.sheets,
    layers: [pointLayer("places", sites, sources)],
    report: { ...extent.report, max },
    summary: [`${title}: ${sayNumber(max)} at most.`, ...extent.summary],
  });
  if (!opened || !people) return answer;
  const idle = sources.filter((_, i) => job.supply && weights[i] && !demands[i]);
  if (idle.length)
    study.notify(
      `Nobody is in reach of "${idle[0].name}"${andOthers(idle.length)}, so its supply is unused.`,
      "supply",
    );
  return withPeople(answer, study, job, host, { ...opened, census: people.census }, sums, sources, what);
}

type Source = { number: number; name: string; weight?: number; supply?: number; demand?: number; ratio?: number };

async function withPeople(
  answer: Answer,
  study: StudyArea,
  job: Job,
  host: Host,
  people: People,
  sums: ResultGrid,
  sources: Source[],
  what: string,
): Promise<Answer> {
  const run = <T>(task: Task<T>) => runGivingWay(task, host.control("Counting people"));
  const counting = { surface: sums, sourceCount: 1, levels: [], zones: people.zones?.layer };
  const counted = await run(coverageOf(study.graph.rules.tiling, people.census, counting));
  // Those whom no place reaches have none, and count too.
  const figuresOf = ({ total = 0, reached = 0, mean = 0 } = {}) => ({
    ...{ total, reached },
    mean: total ? (mean * reached) / total : undefined,
  });
  const byNumber = new Map(counted.zones.map((zone) => [zone.zone, zone]));
  const [all, { blocked }] = [figuresOf(counted), await run(countBlocked(study, people, sums))];
  const zones = people.zones?.names.map((name, i) => ({ name, ...figuresOf(byNumber.get(i + 1)) }));
  if (zones) noteOutsiders(study, all.total, zones);
  const unserved = job.unserved ? await run(unreached(study, people.census, sums)) : undefined;

  const key = job.supply ? "supply" : "weight";
  const sayMaybe = (value?: number) => (value === undefined ? "" : sayNumber(value));
  const placeRows = sources.map((each) => [
    ...[each.name, sayMaybe(each[key]), sayPeople(each.demand ?? 0)],
    ...(job.supply ? [sayMaybe(each.ratio)] : []),
  ]);
  const zoneRows = zones?.map(({ name, total, reached, mean }) => [
    ...[name, sayPeople(total), sayPart(reached, total), sayMaybe(mean)],
  ]);
  const areas = [{ name: "All", ...all }, ...(zones ?? [])];
  const gap = (count: number) => Array.from({ length: count }, () => undefined);
  return {
    ...answer,
    layers: [...(people.zones && zones ? [zoneLayer(study, people.zones, zones)] : []), ...(answer.layers ?? [])],
    rasters: { unserved: () => unserved as ResultGrid },
    table: () => [
      ["source", "name", key, "demand (people)", "ratio", "zone", "total (people)", "people", "mean"],
      [undefined, "all", ...gap(4), all.total, all.reached, all.mean],
      ...sources.map((each) => [each.number, each.name, each[key], each.demand, each.ratio, ...gap(4)]),
      ...(zones ?? []).map((zone) => [undefined, "all", ...gap(3), zone.name, zone.total, zone.reached, zone.mean]),
    ],
    tableUnit: answer.raster?.unit,
    sheets: [
      sheetOf(
        zones ? "Zones" : "People",
        [...(zones ?? []), areas[0]],
        [
          ["Zone", ({ name }) => name],
          ["People", ({ total }) => total, "whole"],
          ["People in reach", ({ reached }) => reached, "whole"],
          ["In reach", ({ reached, total }) => reached / total, "share"],
          [capitalised(what), ({ mean }) => mean],
        ],
      ),
      sheetOf("Places", sources, [
        ["Place", ({ name }) => name],
        [capitalised(key), (each) => each[key]],
        ["Demand (people)", ({ demand }) => demand, "whole"],
        ["Supply for each person", ({ ratio }) => ratio],
      ]),
      ...(answer.sheets ?? []),
    ],
    figures: areas.map(({ name, total, reached, mean }) => [
      peopleFigure(`${name}, in reach`, reached, total),
      { name: `${name}, ${what}`, value: mean, say: sayNumber },
    ]),
    report: { ...answer.report, population: { ...all, blocked, moved: people.moved, sources, zones } },
    summary: [
      `${sayOfAll(all.reached, all.total)} are in reach. Over all people, the mean of the ${what} is ${sayNumber(all.mean ?? 0)}.`,
      ...sayBlocked(blocked, people.moved),
      ...answer.summary,
      ...sayListed(
        ["Place", key, "demand (people)", ...(job.supply ? ["for each person"] : [])],
        placeRows,
        "places",
        "-o FILE.csv",
      ),
      ...(zoneRows ? ["", ...sayListed(["Zone", "people", "in reach", what], zoneRows, "zones", "-o FILE.csv")] : []),
    ],
  };
}
