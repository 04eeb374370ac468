import type { Scene } from "../../src/picture/scene.js";
import { splitSummary } from "../../src/picture/summary.js";
import { type SummaryTable, sayCount } from "../../src/study/words.js";
import { element } from "./dom.js";

export function sentencesOf({ summary, tracks, tradeoffs }: Scene, picked: number): HTMLElement[] {
  const { sentences } = splitSummary(summary);
  const which = tradeoffs
    ? `Number ${picked + 1} of ${sayCount(tracks.length, "best route")}. Pick one on the curve.`
    : `The best of ${sayCount(tracks.length, "route")}.`;
  // Routes that are compared have only a table.
  const lines = tracks.length && (tradeoffs || !sentences.length) ? [tracks[picked].caption, which] : sentences;
  // The headline breaks between its figures, and not within one.
  const partsOf = (line: string) => line.split(/(?<=, )/).map((part) => element("span", {}, part));
  return lines.map((line, at) => element("p", {}, ...(at ? [line] : partsOf(line))));
}

/** The answer's tables. Routes between sites that have none of their own are listed. */
export function tablesOf({ summary, tracks, tradeoffs, listsRoutes }: Scene): HTMLElement[] {
  const { tables } = splitSummary(summary);
  if (tables.length) return tradeoffs ? [] : tables.map(tableOf);
  return listsRoutes ? [tableOf({ rows: tracks.map(({ name, caption }) => [name, caption]) })] : [];
}

function tableOf({ header, rows, totals = [], note }: SummaryTable): HTMLElement {
  // A name that is written from right to left keeps that to itself.
  const rowOf = ([name, ...figures]: string[], tag: "th" | "td" = "td") =>
    element("tr", {}, element("th", {}, element("bdi", {}, name)), ...figures.map((each) => element(tag, {}, each)));
  const part = (tag: "tbody" | "tfoot", some: string[][]) => element(tag, {}, ...some.map((row) => rowOf(row)));
  return element(
    "table",
    {},
    note ? element("caption", {}, note) : "",
    element("thead", {}, header ? rowOf(header, "th") : ""),
    part("tbody", rows),
    part("tfoot", totals),
  );
}
