import type { Value } from "../../formats/tables/write.js";
import type { Reached } from "../../types/studies.js";
import type { Figure } from "../answer.js";
import { type Reading, type Sheet, sheetOf } from "../sheets/sheet.js";
import {
  capitalised,
  costNoun,
  type Summary,
  sayAmount,
  sayCost,
  sayCount,
  sayListed,
  sayNumber,
  sayShare,
} from "../words.js";
import type { AccessReport } from "./access.js";
import { peopleFigure, percentOf, sayBlocked, sayOfAll, sayPart, sayPeople, shareOf } from "./words.js";

const countsOf = ({ levels = [], reached }: Partial<Reached>) => [...levels.map(({ people }) => people), reached];

/** The sentences that lead a summary. */
export function sayAccess(report: AccessReport, unit: string, within?: number, rank = 1) {
  const { total, reached, levels, served, sources } = report;
  const { level, people } =
    within === undefined ? (levels.at(-1) ?? { people: reached }) : { level: within, people: reached };
  const where =
    level === undefined
      ? `reached${rank > 1 ? ` by ${rank} places` : ""}`
      : `within ${sayAmount(level, unit)} of ${rank > 1 ? `${rank} places` : "a place"}`;
  const near = [`${sayOfAll(people, total)} are ${where}.`, ...sayBlocked(report.blocked, report.moved)];
  if (served === undefined) return near;
  const full = sources.filter((source) => source.served === source.capacity).length;
  const filled = `${sayNumber(full)} of ${sayCount(sources.length, "place")} ${full === 1 ? "is" : "are"} full`;
  return [
    `${sayOfAll(served, total)} are served, and ${filled}.`,
    `Left unserved: ${sayPeople(report.unserved ?? 0)} people.`,
    ...near,
  ];
}

/** By place, and then by zone. */
export function sayAccessTables(report: AccessReport, unit: string, within?: number): Summary {
  const { zones, served, levels } = report;
  const columns = [...levels.map(({ level }) => sayAmount(level, unit)), "reached"];
  const byPlace = served === undefined ? sayNearest(report, columns) : sayServed(report.sources, served);
  if (!zones) return byPlace;
  // Those who are reached are then those within the last level, and this table has no room to say it twice.
  const shown = columns.slice(0, within !== undefined && levels.at(-1)?.level === within ? -1 : undefined);
  const rows = zones.map((zone) => [
    zone.name,
    sayPeople(zone.total),
    ...[...countsOf(zone).slice(0, shown.length), ...(served === undefined ? [] : [zone.served])].map((count = 0) =>
      sayPart(count, zone.total),
    ),
    zone.mean === undefined ? "" : sayCost(zone.mean, unit),
  ]);
  const header = [
    "Zone",
    "people",
    ...shown.map((name) => (name === "reached" ? name : `within ${name}`)),
    ...(served === undefined ? [] : ["served"]),
    `mean ${costNoun(unit)} if reached`,
  ];
  return [...byPlace, "", ...sayListed(header, rows, "zones", "-o FILE.csv")];
}

function sayNearest(report: AccessReport, columns: string[]): Summary {
  const { total, sources } = report;
  const line = (label: string, counts: Partial<Reached>) => [
    label,
    ...countsOf(counts).map((count = 0) => sayPeople(count)),
  ];
  const shares = countsOf(report).map((count = 0) => sayShare(shareOf(count, total)));
  const rows = sources.length > 1 ? sources.map((source) => line(source.name, source)) : [];
  const totals = [line("All", report), [`Share of ${sayPeople(total)}`, ...shares]];
  return sayListed(["People within", ...columns], rows, "places", "-o FILE.csv", totals);
}

function sayServed(sources: AccessReport["sources"], served: number): Summary {
  const line = ({ name, capacity = 0, served = 0 }: Omit<(typeof sources)[number], "number">) => [
    name,
    sayPeople(capacity),
    sayPart(served, capacity),
  ];
  const capacity = sources.reduce((sum, source) => sum + (source.capacity ?? 0), 0);
  return sayListed(["Place", "capacity", "served (share of capacity)"], sources.map(line), "places", "-o FILE.csv", [
    line({ name: "All", capacity, served }),
  ]);
}

/** A row for each level and one for all who are reached: of all places, of each, and of all in each zone. */
export function accessTable(report: AccessReport): Value[][] {
  const { sources, zones, served } = report;
  type Counts = Partial<Reached & Record<"total" | "blocked" | "capacity" | "served" | "unserved", number>>;
  const rowsOf = (source: number | undefined, name: string, counts: Counts, zone?: string) =>
    countsOf(counts).map((people, i) => {
      const level = counts.levels?.[i]?.level;
      const service =
        level === undefined ? [counts.capacity, counts.served, counts.unserved] : [undefined, undefined, undefined];
      return [
        ...[source, name, level, people],
        ...(zones ? [zone, counts.total, percentOf(people ?? 0, counts.total ?? 0)] : []),
        ...(served === undefined ? [] : service),
        ...(zones ? (level === undefined ? [counts.mean, counts.blocked] : [undefined, undefined]) : []),
      ];
    });
  return [
    [
      ...["source", "name", "level", "people"],
      ...(zones ? ["zone", "total (people)", "share (%)"] : []),
      ...(served === undefined ? [] : ["capacity (people)", "served (people)", "unserved (people)"]),
      ...(zones ? ["mean", "blocked (people)"] : []),
    ],
    ...rowsOf(undefined, "all", report),
    ...sources.flatMap((source) => rowsOf(source.number, source.name, source)),
    ...(zones ?? []).flatMap((zone) => rowsOf(undefined, "all", zone, zone.name)),
  ];
}

/** Of all, and then of each zone. */
export const accessFigures = ({ zones = [], ...all }: AccessReport, unit: string): Figure[][] =>
  [{ ...all, name: "All" }, ...zones].map(({ name, total, levels, reached, served, mean }) => {
    const people = (what: string, value: number) => peopleFigure(`${name}, ${what}`, value, total);
    return [
      ...levels.map(({ level, people: count }) => people(`within ${sayAmount(level, unit)}`, count)),
      people("not reached", Math.max(0, total - reached)),
      ...(served === undefined ? [] : [people("served", served)]),
      { name: `${name}, mean ${costNoun(unit)} of those reached`, value: mean, say: (cost) => sayCost(cost, unit) },
    ];
  });

/** A row for each zone, and then for each place, with a column for each level. */
export function accessSheets({ zones, sources, ...all }: AccessReport, unit: string): Sheet[] {
  type Row = Partial<AccessReport> & { name: string; capacity?: number };
  const counts: [string, (row: Row) => number | undefined][] = [
    ...all.levels.map(({ level }, at): (typeof counts)[number] => [
      `within ${sayAmount(level, unit)}`,
      (row) => row.levels?.[at].people,
    ]),
    ["reached", (row) => row.reached],
    ["served", (row) => row.served],
  ];
  const mean: Reading<Row> = [`Mean ${costNoun(unit)} of those reached`, (row) => row.mean, "cost"];
  const byZone = counts.flatMap(([what, read]): Reading<Row>[] => [
    [`People ${what}`, read, "whole"],
    [
      capitalised(what),
      (row) => (row.total && read(row) !== undefined ? Number(read(row)) / row.total : undefined),
      "share",
    ],
  ]);
  const byPlace = counts.map(([what, read]): Reading<Row> => [`People ${what}`, read, "whole"]);
  return [
    sheetOf<Row>(
      zones ? "Zones" : "People",
      [...(zones ?? []), { name: "All", ...all }],
      [
        ["Zone", (row) => row.name],
        ["People", (row) => row.total, "whole"],
        ...byZone,
        mean,
        ["People on blocked cells", (row) => (all.blocked >= 0.5 ? row.blocked : undefined), "whole"],
      ],
      unit,
    ),
    sheetOf<Row>(
      "Places",
      sources,
      [["Place", (row) => row.name], ["Capacity", (row) => row.capacity, "whole"], ...byPlace, mean],
      unit,
    ),
  ];
}
