/** A terminal's lines, sorted for a page: tables need columns, and indented lines run on from the one before. */
export function splitSummary(summary: string[]): { sentences: string[]; table: string[] } {
  const isRow = (line: string) => /[^:\s] {2}/.test(line);
  const sentences = summary.filter((line) => !isRow(line)).join("\n");
  const runOn = sentences.replace(/(\n {2}.*)+/g, (items) => `\n${items.trim().split(/\n +/).join("; ")}`);
  // An empty line parts two tables.
  const table = summary.filter((line, at) => isRow(line || (summary[at - 1] ?? "")));
  return { sentences: runOn.split("\n").filter(Boolean), table };
}
