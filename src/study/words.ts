import { excerpt } from "../excerpt.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import type { Cell } from "../grid/layer.js";
import type { Route } from "../types/core.js";

/** With commas between thousands. `Intl` would do it, but takes longer to load than a small search does to run. */
export function sayNumber(value: number): string {
  const rounded = Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4));
  return Math.abs(rounded) >= 1000 ? String(rounded).replace(/\B(?=(\d{3})+$)/g, ",") : String(rounded);
}

export const sayCount = (count: number, noun: string) => `${sayNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Of `count` things, one has been named. */
export const andOthers = (count: number) => (count > 1 ? `, like ${sayCount(count - 1, "other")}` : "");

/** a, b and c; or with more than `most`, a, b and 7 more. */
export function sayList(
  items: readonly string[],
  most = 6,
  last = "and",
  say: (item: string) => string = excerpt,
): string {
  const shown = items.slice(0, most).map((item) => say(item));
  if (items.length > most) shown.push(`${sayNumber(items.length - most)} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${last} ${shown.at(-1)}` : shown.join("");
}

/** Only the whole is 100%. */
export function sayShare(share: number): string {
  const percent = Number((100 * share).toPrecision(3));
  return `${percent === 100 && share < 1 - 1e-9 ? 99.9 : percent}%`;
}

function sayTime(seconds: number): string {
  if (seconds < 59.5) return `${Number(seconds.toPrecision(2))} s`;
  const pair = (count: number, large: string, small: string) =>
    [count >= 60 && `${sayNumber(Math.floor(count / 60))} ${large}`, count % 60 && `${count % 60} ${small}`]
      .filter(Boolean)
      .join(" ");
  return seconds < 600 ? pair(Math.round(seconds), "min", "s") : pair(Math.round(seconds / 60), "h", "min");
}

const sayMetres = (metres: number) =>
  `${sayNumber(metres < 10 ? Number(metres.toPrecision(2)) : Math.round(metres))} m`;

/** An amount as a person would say it: 2 h 10 min, 7.4 km. The unit `m up` is a climb, which stays in metres. */
export function sayAmount(value: number, unit: string): string {
  if (unit === "s") return sayTime(value);
  if (unit === "m") return value < 999.5 ? sayMetres(value) : `${sayNumber(Math.round(value / 100) / 10)} km`;
  if (unit === "m up") return `${sayMetres(value)} up`;
  if (unit === "J/kg") return value < 1000 ? `${sayNumber(value)} J/kg` : `${sayNumber(value / 1000)} kJ/kg`;
  return unit === "turns" ? sayCount(value, "turn") : `cost ${sayNumber(value)}`;
}

/** The same, for a column that is headed as costs. */
export const sayCost = (cost: number, unit: string) => (unit === "cost" ? sayNumber(cost) : sayAmount(cost, unit));

/** What costs of a unit are. */
export const costNoun = (unit: string) => ({ s: "time", "J/kg": "energy" })[unit] ?? "cost";

/** The same, at the head of a map. */
export const costHeading = (unit: string) => (unit === "s" ? "Travel time" : capitalised(costNoun(unit)));

/** time 2 h 10 min, or cost 7.4 km. */
export const sayNamedCost = (cost: number, unit: string) => `${costNoun(unit)} ${sayCost(cost, unit)}`;

export const capitalised = (text: string) => text.replace(/^./u, (first) => first.toUpperCase());

export const sayArea = (metres: number) =>
  metres < 1e4 ? `${sayNumber(metres)} m²` : `${sayNumber(metres / 1e6)} km²`;

/** As it can be given back as a place. */
export function sayCell(grid: Grid, cell: Cell): string {
  const point = new Georeference(grid).centre(cell).map((each) => Number(each.toPrecision(9)));
  return grid.transform ? `${point} (cell:${cell})` : `cell:${cell}`;
}

/** time 2 h 10 min, length 7.4 km, ascent 620 m. */
export function sayRoute({ cost, length, ascent }: Route, unit: string, hasElevation: boolean): string {
  const total = cost < Infinity ? sayNamedCost(cost, unit) : "cannot be travelled";
  return [total, `length ${sayAmount(length, "m")}`, ...(hasElevation ? [`ascent ${sayMetres(ascent)}`] : [])].join(
    ", ",
  );
}

/** Words in columns. Each row starts with its name, and the others are figures. */
export interface SummaryTable {
  header?: string[];
  rows: string[][];
  totals?: string[][];
  /** Says where the rest of its rows are. */
  note?: string;
}

/** For a person to read: lines and tables. */
export type Summary = (string | SummaryTable)[];

export const MAX_LISTED = 20;

/** A table of the first few rows of a list. `where` says what writes them all. */
export function sayListed(
  header: string[],
  rows: string[][],
  noun: string,
  where: string,
  totals?: string[][],
  count = rows.length,
): Summary {
  const note = `These are the first ${MAX_LISTED} of ${sayNumber(count)} ${noun}; ${where} writes them all.`;
  return [{ header, rows: rows.slice(0, MAX_LISTED), totals, note: count > MAX_LISTED ? note : undefined }];
}

/** A terminal's lines as sentences, where indented lines run on from the one before. */
export function sentencesOf(summary: Summary): string[] {
  const lines = summary.filter((part) => typeof part === "string").join("\n");
  const runOn = lines.replace(/(\n {2}.*)+/g, (items) => `\n${capitalised(items.trim().split(/\n +/).join("; "))}`);
  return runOn.split("\n").filter(Boolean);
}

/** As a terminal shows it. */
export const linesOf = (summary: Summary) =>
  summary.flatMap((part) => (typeof part === "string" ? part : inColumns(part)));

function inColumns({ header, rows, totals = [], note }: SummaryTable): string[] {
  const all = [...(header ? [header] : []), ...rows, ...totals];
  const widthOf = (column: number) => all.reduce((most, row) => Math.max(most, row[column].length), 0);
  const widths = all[0]?.map((_, column) => widthOf(column));
  const padded = (cell: string, i: number) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]));
  return [...all.map((row) => row.map(padded).join("  ").trimEnd()), ...(note ? [note] : [])];
}
