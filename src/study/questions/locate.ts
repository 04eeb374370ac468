import { sitingOf } from "../../analysis/access/locate.js";
import { Georeference } from "../../geo/georeference.js";
import { isOnEarth } from "../../geo/lonlat.js";
import type { Job } from "../../job/job.js";
import { forField } from "../../job/option.js";
import { runGivingWay } from "../../search/task.js";
import type { Siting } from "../../types/studies.js";
import { type Answer, answerOf, markers } from "../answer.js";
import { positioner } from "../exports/positions.js";
import { middleOf } from "../open-cell.js";
import { compareZones } from "../people/access.js";
import { pointLayer, zoneLayer } from "../people/layers.js";
import { countBlocked, noteOutsiders, openPeople } from "../people/open.js";
import { percentOf, sayBlocked, sayOfAll, sayPart, sayPeople } from "../people/words.js";
import type { Site } from "../places.js";
import type { Host, Question } from "../question.js";
import { type Reading, sheetOf } from "../sheets/sheet.js";
import type { StudyArea } from "../study.js";
import { costHeading, sayAmount, sayCount, sayListed, sayNumber } from "../words.js";
import { withinOf } from "./extent.js";
import { placesApart, regionsIn, sitesOf } from "./sites.js";

export const question: Question<"locate"> = { ask };

async function ask(study: StudyArea, job: Job<"locate">, host: Host): Promise<Answer> {
  const { unit, grid } = study;
  const within = Number(withinOf(job, unit));
  const existing = job.existing ? await placesApart(study, job.existing, "existing") : [];
  const candidates = job.candidates && (await sitesOf(study, job.candidates, "candidates"));
  const opened = await openPeople(study, job, host);
  const { census, zones, moved } = opened;
  const problem = {
    count: job.count,
    within,
    census,
    existing: regionsIn(existing),
    candidates: candidates && regionsIn(candidates),
  };
  const choosing = sitingOf(study.graph, host.searches(study), problem);
  const siting = await forField("population", () => runGivingWay(choosing, host.control("Choosing places")));
  const { total, before, after, bound, unserved } = siting;
  const { blocked } = await runGivingWay(countBlocked(study, opened), host.control("Counting people"));
  const chosen = siting.sites.map(
    ({ candidate, cell }, i): Site => candidates?.[candidate] ?? { name: `New ${i + 1}`, number: i + 1, cells: [cell] },
  );
  if (chosen.length < job.count)
    study.notify(
      `--count is ${job.count}, but after ${sayCount(chosen.length, "place")} no candidate adds anyone.`,
      "count",
    );

  const surfaceTo = (to: Site[]) => study.router.async.surface({ to, within, ...host.control("Searching") });
  const result =
    zones || host.wants("raster") || host.wants("picture") ? await surfaceTo([...existing, ...chosen]) : undefined;
  const byZone = zones && result && (await compareZones(study, host, census, zones, await surfaceTo(existing), result));
  if (byZone) noteOutsiders(study, total, byZone);

  const [geo, position] = [new Georeference(grid), isOnEarth(grid) ? await positioner(grid) : undefined];
  let covered = before;
  const sites = chosen.map(({ name, cells }, i) => {
    const [cell, { people }] = [middleOf(cells), siting.sites[i]];
    covered += people;
    return { order: i + 1, name, cell, coordinates: geo.centre(cell), people, covered };
  });
  const limit = sayAmount(within, unit);
  const placeRows = sites.map(({ name, people, covered }) => [name, sayPeople(people), sayPart(covered, total)]);
  const zoneRows = byZone?.map((zone) => [
    zone.name,
    sayPeople(zone.total),
    sayPart(zone.before, zone.total),
    sayPart(zone.after, zone.total),
  ]);
  return answerOf(study, {
    title: `Where ${chosen.length === 1 ? "a new place reaches" : "new places reach"} the most people`,
    result,
    shading: {
      title: `${costHeading(unit)} to the nearest place`,
      levels: [within],
    },
    places: [...markers("to", chosen), ...markers("via", existing)],
    legend: { to: "New", via: "Existing" },
    layers: [
      ...(zones && byZone ? [zoneLayer(study, zones, byZone)] : []),
      pointLayer(
        "sites",
        chosen,
        sites.map(({ cell, coordinates, ...figures }) => figures),
      ),
    ],
    rasters: { unserved: () => unserved },
    table: () => [
      [
        "order",
        "name",
        "added (people)",
        `within ${limit} (people)`,
        "share (%)",
        "x",
        "y",
        "lon",
        "lat",
        "row",
        "col",
      ],
      ...sites.map(({ order, name, cell, coordinates, people, covered }) => [
        ...[order, name, people, covered, percentOf(covered, total)],
        ...[
          ...coordinates.map((value) => Number(value.toPrecision(12))),
          ...(position?.(cell) ?? [undefined, undefined]),
          ...cell,
        ],
      ]),
    ],
    sheets: byZone && [
      sheetOf("Zones", byZone, [
        ["Zone", ({ name }) => name],
        ["People", (zone) => zone.total, "whole"],
        ...(["before", "after"] as const).flatMap((key): Reading<(typeof byZone)[number]>[] => [
          [`People within ${limit}, ${key}`, (zone) => zone[key], "whole"],
          [`Within ${limit}, ${key}`, (zone) => zone[key] / zone.total, "share"],
        ]),
      ]),
    ],
    report: {
      method: "greedy",
      unit,
      within,
      total,
      blocked,
      moved,
      before,
      after,
      bound,
      candidates: siting.candidates,
      sites,
      zones: byZone,
    },
    summary: [
      `${sayOfAll(after, total)} are within ${limit} with ${sayCount(chosen.length, "new place")}${existing.length ? `, up from ${sayPart(before, total)}` : ""}.`,
      ...sayBlocked(blocked, moved),
      ...sayBound(siting, job.count, Boolean(candidates)),
      ...(sites.length
        ? sayListed(["New place", "people added", `all within ${limit}`], placeRows, "places", "-o FILE.csv")
        : []),
      ...(zoneRows
        ? ["", ...sayListed(["Zone", "people", `within ${limit} before`, "after"], zoneRows, "zones", "-o FILE.gpkg")]
        : []),
    ],
  });
}

function sayBound({ after, bound, candidates }: Siting, count: number, areGiven: boolean): string[] {
  if (!candidates) return [];
  if (bound === null) return ["The choice is greedy, and any open cell could be chosen."];
  const among = areGiven ? sayCount(candidates, "candidate") : "open cells";
  // Rounded up, so that it stays a bound.
  const most = bound - after <= 1e-9 * after ? "does better" : `covers more than ${sayNumber(Math.ceil(bound))} people`;
  return [`The choice is greedy. No choice of ${sayNumber(count)} among the ${among} ${most}.`];
}
