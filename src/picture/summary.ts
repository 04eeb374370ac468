import type { Summary, SummaryTable } from "../study/words.js";

/** A terminal's lines, sorted for a page, where indented lines run on from the one before. */
export function splitSummary(summary: Summary): { sentences: string[]; tables: SummaryTable[] } {
  const sentences = summary.filter((part) => typeof part === "string").join("\n");
  const runOn = sentences.replace(/(\n {2}.*)+/g, (items) => `\n${items.trim().split(/\n +/).join("; ")}`);
  return { sentences: runOn.split("\n").filter(Boolean), tables: summary.filter((part) => typeof part !== "string") };
}
