import { type Summary, type SummaryTable, sentencesOf } from "../study/words.js";

/** A terminal's lines, sorted for a page. */
export const splitSummary = (summary: Summary): { sentences: string[]; tables: SummaryTable[] } => ({
  sentences: sentencesOf(summary),
  tables: summary.filter((part) => typeof part !== "string"),
});
