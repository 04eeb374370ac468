import { Groups } from "../../analysis/groups.js";
import { lengthOfAll } from "../../analysis/linkages/length.js";
import { linkagesOf } from "../../analysis/linkages/linkages.js";
import { LeastcostError } from "../../errors.js";
import { Georeference } from "../../geo/georeference.js";
import type { Cell } from "../../grid/layer.js";
import type { Job } from "../../job/job.js";
import { flagOf } from "../../job/option.js";
import type { Amount } from "../../job/units.js";
import { WRITES } from "../../job/writes.js";
import { runGivingWay } from "../../search/task.js";
import type { Linkages } from "../../types/studies.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import { pointLayer } from "../people/layers.js";
import type { Site } from "../places.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCount, sayNamedCost, sayNumber } from "../words.js";
import { extentOf, levelsOf, withinOf } from "./extent.js";
import { noRoute } from "./no-route.js";
import { restoringOf, withSavings } from "./restore.js";
import { joinAll, nameOfPair, nounOf, regionsIn, sitesOf } from "./sites.js";
import { turnsOf } from "./turns.js";

export const question: Question<"network"> = { ask };

const TITLES = { tree: "Cheapest network", neighbours: "Links between neighbours", all: "Links between all sites" };

/** A mosaic's values count from the best route, so 10min and +10min say the same. */
const asExtra = (amount: Amount): Amount => ({ ...amount, isOver: amount.unit === "%" });

/** Where no limit is given, a map shows the corridors up to about half of what a link costs. */
const shownOf = (links: readonly { cost: number }[]) =>
  Number((links.reduce((sum, { cost }) => sum + cost, 0) / (2 * links.length)).toPrecision(1));

async function ask(study: StudyArea, job: Job<"network">, host: Host): Promise<Answer> {
  const { unit } = study;
  const limits = { within: job.within && asExtra(job.within), levels: job.levels?.map((some) => some.map(asExtra)) };
  const [within, levels] = [withinOf(limits, unit), levelsOf(limits, unit)];
  const sites = await sitesOf(study, job.from, "from");
  if (sites.length < 2)
    throw new LeastcostError(
      `A network needs two sites or more, but ${job.from.join(" and ")} gives only one.`,
      "input",
      "from",
    );
  await joinAll(study, sites, sites, host);
  const turns = turnsOf(job, unit);
  const restore = restoringOf(job, study);
  // Savings take the corridors' place in rasters and pictures.
  const wants: Host["wants"] = (part) => !restore && host.wants(part);
  const hasMosaic = wantsMosaic(job, wants);
  // Only a raster needs the values past those that are outlined or drawn.
  const limit = within ?? (wants("raster") ? undefined : levels.at(-1));
  const query = {
    links: job.links,
    mosaic: hasMosaic,
    straighten: job.straighten,
    junctions: job.junctions,
    restore,
    ...turns,
    within: limit ?? (wants("raster") ? undefined : shownOf),
  };
  const linking = linkagesOf(study.graph, host.searches(study), regionsIn(sites), query);
  const {
    cost,
    mosaic,
    restoration,
    links: found,
    junctions: forks,
    exact,
  } = await runGivingWay(linking, host.control("Linking"));
  if (!found.length) {
    const there = { from: sites[0], to: sites.slice(1) };
    const ends = (await study.router.async.route(there)) ? { from: there.to, to: there.from } : there;
    const trip = { ...ends, ...turns };
    throw await noRoute(
      study,
      { from: [`any site of ${job.from.join(" and ")}`], to: ["another and back"] },
      trip,
      host,
    );
  }

  const junctions = junctionsAt(forks ?? [], sites);
  const nodes = [...sites, ...junctions];
  const geo = new Georeference(study.grid);
  const links = found.map((link) => ({
    name: nameOfPair(nodes[link.from], nodes[link.to]),
    route: link.route,
    through: link.through.map((site) => sites[site].name),
    figures: { from: nodes[link.from].name, to: nodes[link.to].name, cost: link.cost, ...ratiosOf(link) },
  }));
  const groups = countGroups(study, sites, found);
  const length = lengthOfAll(
    study.graph.rules,
    found.map(({ route }) => route),
  );
  const extent =
    mosaic && levels.length ? extentOf(study, host, mosaic, "In a corridor", limit, job.levels && levels) : undefined;
  const passing = links.filter(({ through }) => through.length).length;
  const perMetre = `(${unit}/m)`;
  const answer = answerOf(study, {
    title: forks ? "Branching network" : TITLES[job.links ?? "tree"],
    result: mosaic,
    levels: job.levels ? levels : [],
    shading: {
      title: `Extra ${unit === "s" ? "time" : "cost"} by way of each cell`,
      ...(levels.length ? { levels } : { levels: [shownOf(found)], upTo: shownOf(found) }),
    },
    routes: links.map(({ name, route, figures, through }) =>
      named(study, name, route, { ...figures, through: through.join("; ") }),
    ),
    places: [...markers("from", sites), ...markers("via", junctions)],
    layers: forks
      ? [
          pointLayer(
            "junctions",
            junctions,
            junctions.map(({ name }) => ({ name })),
          ),
        ]
      : [],
    legend: { from: nounOf(study, job.from) ?? "Site", via: "Junction" },
    sheets: extent?.sheets,
    table: () => [
      [
        "from",
        "to",
        "cost",
        "length",
        "straight (m)",
        `cost / straight ${perMetre}`,
        `cost / length ${perMetre}`,
        "length / straight",
        "through",
      ],
      ...links.map(({ figures: { from, to, cost, straight, ...ratios }, route, through }) => [
        from,
        to,
        cost,
        route.length,
        straight,
        ...Object.values(ratios),
        through.join("; "),
      ]),
    ],
    report: {
      cost,
      unit,
      length,
      groups,
      junctions: forks && junctions.map(({ name, cells: [cell] }) => ({ name, cell, coordinates: geo.centre(cell) })),
      exact,
      links: links.map(({ route, figures, through }) => ({
        ...figures,
        through,
        ...reportOf(route, study),
        cost: figures.cost,
      })),
      ...extent?.report,
    },
    summary: [
      `${sayCount(links.length, "link")} between ${sayNumber(sites.length)} sites: total ${sayNamedCost(cost, unit)}, total length ${sayAmount(length, "m")}.`,
      ...(forks
        ? [
            `They branch at ${sayCount(forks.length, "junction")}. ${exact ? "No network of two-way links on the grid is cheaper." : "A cheaper network may exist."}`,
          ]
        : []),
      ...(passing ? [`${sayNumber(passing)} of them ${passing === 1 ? "passes" : "pass"} through another site.`] : []),
      ...(extent?.summary ?? []),
    ],
  });
  return restoration ? withSavings(answer, study, job, restoration) : answer;
}

/** Corridors are those of plain routes from site to site. */
function wantsMosaic(job: Job<"network">, wants: Host["wants"]): boolean {
  const asker = job.within ? "--within" : job.levels ? "--levels" : wants("raster") && "a raster";
  const other = WRITES.network.raster?.excludes?.find((key) => key in job);
  if (asker && other)
    throw new LeastcostError(
      `${flagOf(other)} cannot go with ${asker}, since corridors are those of plain routes from site to site: leave one out.`,
      "input",
      other,
    );
  return Boolean(asker || (!other && job.links && wants("picture")));
}

/** J1, J2 and so on, but for the names that sites have. */
function junctionsAt(cells: Cell[], sites: Site[]): Site[] {
  const taken = new Set(sites.map(({ name }) => name));
  let count = 0;
  return cells.map((cell, at) => {
    while (taken.has(`J${++count}`));
    return { name: `J${count}`, number: sites.length + at + 1, cells: [cell] };
  });
}

/** To the precision of costs. Sites that share a cell have none. */
function ratiosOf({ cost, straight, route: { length } }: Linkages["links"][number]) {
  const ratio = (a: number, b: number) => (b > 0 ? Number((a / b).toPrecision(7)) : undefined);
  return {
    straight,
    costPerStraight: ratio(cost, straight),
    costPerLength: ratio(cost, length),
    lengthPerStraight: ratio(length, straight),
  };
}

/** How many groups of sites the links leave, with a notice if they are several. */
function countGroups({ notify }: StudyArea, sites: Site[], links: Linkages["links"]): number {
  const joined = new Groups();
  for (const { from, to } of links) joined.join(from, to);
  const leaderOf = (site: number) => joined.leaderOf(site);
  const groups = new Set(sites.map((_, site) => leaderOf(site))).size;
  const apart = sites.find((_, site) => leaderOf(site) !== leaderOf(0));
  if (apart)
    notify(
      `The sites fall into ${sayNumber(groups)} groups that no route joins both ways, such as those of "${sites[0].name}" and "${apart.name}".`,
    );
  return groups;
}
