import type { Value } from "../../formats/tables/write.js";
import type { Reached } from "../../study-types.js";
import { sayAmount, sayCount, sayNumber, sayShare } from "../words.js";
import type { AccessReport } from "./access.js";
import { percentOf, sayListed, sayOfAll, sayPart, sayPeople, shareOf } from "./words.js";

const countsOf = ({ levels, reached }: Reached) => [...levels.map(({ people }) => people), reached];

/** The sentences that lead a summary. */
export function sayAccess({ total, reached, levels, served, sources }: AccessReport, unit: string, within?: number) {
  const { level, people } =
    within === undefined ? (levels.at(-1) ?? { people: reached }) : { level: within, people: reached };
  const where = level === undefined ? "reached" : `within ${sayAmount(level, unit)} of a place`;
  const near = `${sayOfAll(people, total)} are ${where}.`;
  if (served === undefined) return [near];
  const full = sources.filter((source) => source.served === source.capacity).length;
  const filled = `${sayNumber(full)} of ${sayCount(sources.length, "place")} ${full === 1 ? "is" : "are"} full`;
  return [`${sayOfAll(served, total)} are served, and ${filled}.`, near];
}

/** By place, and then by zone. */
export function sayAccessTables(report: AccessReport, unit: string, within?: number): string[] {
  const { total, sources, zones, served } = report;
  // Those who are reached are then those within the last level, and wide tables have no room to say it twice.
  const isRepeat = (zones || served !== undefined) && within !== undefined && report.levels.at(-1)?.level === within;
  const shown = (counts: Reached) => countsOf(counts).slice(0, columns.length);
  const columns = [...report.levels.map(({ level }) => sayAmount(level, unit)), ...(isRepeat ? [] : ["reached"])];
  const ifServed = (...cells: string[]) => (served === undefined ? [] : cells);
  const line = (label: string, counts: Reached & { capacity?: number; served?: number }) => [
    label,
    ...shown(counts).map(sayPeople),
    ...ifServed(sayPeople(counts.served ?? 0), sayPeople(counts.capacity ?? 0)),
  ];
  const share = (count = 0) => sayShare(shareOf(count, total));
  const capacity = sources.reduce((sum, source) => sum + (source.capacity ?? 0), 0);
  const byPlace = sayListed(
    ["People within", ...columns, ...ifServed("served", "capacity")],
    sources.length > 1 ? sources.map((source) => line(source.name, source)) : [],
    "places",
    "-o FILE.csv",
    [
      line("All", { ...report, capacity }),
      [
        `Share of ${sayPeople(total)}`,
        ...shown(report).map(share),
        ...ifServed(share(served), sayShare(total ? capacity / total : 0)),
      ],
    ],
  );
  if (!zones) return byPlace;
  const rows = zones.map((zone) => [
    zone.name,
    sayPeople(zone.total),
    ...shown(zone).map((count) => sayPart(count, zone.total)),
    ...ifServed(sayPart(zone.served ?? 0, zone.total)),
  ]);
  return [
    ...byPlace,
    "",
    ...sayListed(["Zone", "people", ...columns, ...ifServed("served")], rows, "zones", "-o FILE.csv"),
  ];
}

/** A row for each level and one for all who are reached: of all places, of each, and of all in each zone. */
export function accessTable(report: AccessReport): Value[][] {
  const { sources, zones, served } = report;
  type Counts = Reached & Partial<Record<"total" | "capacity" | "served" | "unserved", number>>;
  const rowsOf = (source: number | undefined, name: string, counts: Counts, zone?: string) =>
    countsOf(counts).map((people, i) => {
      const level = counts.levels[i]?.level;
      const service =
        level === undefined ? [counts.capacity, counts.served, counts.unserved] : [undefined, undefined, undefined];
      return [
        ...[source, name, level, people],
        ...(zones ? [zone, counts.total, percentOf(people, counts.total ?? 0)] : []),
        ...(served === undefined ? [] : service),
      ];
    });
  return [
    [
      ...["source", "name", "level", "people"],
      ...(zones ? ["zone", "total (people)", "share (%)"] : []),
      ...(served === undefined ? [] : ["capacity (people)", "served (people)", "unserved (people)"]),
    ],
    ...rowsOf(undefined, "all", report),
    ...sources.flatMap((source) => rowsOf(source.number, source.name, source)),
    ...(zones ?? []).flatMap((zone) => rowsOf(undefined, "all", zone, zone.name)),
  ];
}
