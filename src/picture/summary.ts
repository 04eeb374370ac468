import type { Summary } from "../study/words.js";

/** A terminal's lines, sorted for a page: tables need columns, and indented lines run on from the one before. */
export function splitSummary(summary: Summary): { sentences: string[]; table: string[] } {
  const sentences = summary.filter((part) => !Array.isArray(part)).join("\n");
  const runOn = sentences.replace(/(\n {2}.*)+/g, (items) => `\n${items.trim().split(/\n +/).join("; ")}`);
  // An empty line parts two tables.
  const table = summary.flatMap((part) => (Array.isArray(part) ? ["", ...part] : [])).slice(1);
  return { sentences: runOn.split("\n").filter(Boolean), table };
}
