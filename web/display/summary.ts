import type { Scene } from "../../src/picture/scene.js";
import { splitSummary } from "../../src/picture/summary.js";
import { sayCount } from "../../src/study/words.js";
import { element } from "./dom.js";

export function sentencesOf({ summary, tracks, tradeoffs }: Scene, picked: number): HTMLElement[] {
  const { sentences } = splitSummary(summary);
  const which = tradeoffs
    ? `Number ${picked + 1} of ${sayCount(tracks.length, "best route")}. Pick one on the curve.`
    : `The best of ${sayCount(tracks.length, "route")}.`;
  // Routes that are compared have only a table.
  const lines = tracks.length && (tradeoffs || !sentences.length) ? [tracks[picked].caption, which] : sentences;
  return lines.map((line) => element("p", {}, line));
}

/** The answer's table. Routes between sites that have none of their own are listed. */
export function tableOf({ summary, tracks, tradeoffs, listsRoutes }: Scene): HTMLElement | undefined {
  const { table } = splitSummary(summary);
  if (table.length) return tradeoffs ? undefined : element("pre", {}, table.join("\n"));
  const rowOf = (name: string, caption: string) =>
    element("tr", {}, element("th", {}, name), element("td", {}, caption));
  return listsRoutes ? element("table", {}, ...tracks.map(({ name, caption }) => rowOf(name, caption))) : undefined;
}
