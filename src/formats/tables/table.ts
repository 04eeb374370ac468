import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { eachRow, type Row } from "../csv.js";
import { decodeIn } from "../encodings.js";

export type { Row };

export interface Table {
  name: string;
  delimiter: string;
  /** Empty where the table starts with its values. */
  header: string[];
  rows: Row[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_TITLE_ROWS = 100;
/** A row of these under the header is part of it. */
const UNIT = /^[([]?(|-|%|percent|°|deg|degrees|m|s|s\/m|m\/s|km\/h|mph|j\/kg)[)\]]?$/i;

/** A heading or label as it is compared: without case, stray spaces or differences of Unicode form. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();
}

/**
 * A table as a spreadsheet saves it, or undefined if no row passes `startsTable`, which sees folded cells.
 * That row also settles the delimiter. Titles above it, comments, empty rows and repeats of it are dropped.
 */
export function readTable(
  bytes: Uint8Array,
  name: string,
  startsTable: (cells: string[]) => boolean,
  { headed = true } = {},
): Table | undefined {
  const text = textOf(bytes, name);
  const starts = ({ cells }: Row) => startsTable(cells.map(fold));
  const delimiter = DELIMITERS.find((each) => split(text, each, MAX_TITLE_ROWS).some(starts));
  if (!delimiter) return undefined;

  const all = split(text, delimiter, 0, name);
  const first = all.findIndex(starts);
  if (!headed) return { name, delimiter, header: [], rows: all.slice(first) };
  const header = all[first].cells;
  const isRepeat = ({ cells }: Row) => cells.length === header.length && cells.every((cell, i) => cell === header[i]);
  const isNote = ({ cells }: Row) => cells[0].startsWith("#") && (cells.length === 1 || /^#\s/.test(cells[0]));
  const rows = all.slice(first + 1).filter((row) => !isRepeat(row) && !isNote(row));
  // A heading that is merged over two rows stands in each.
  if (rows[0] && !/\d/.test(rows[0].cells.join()))
    rows[0].cells = rows[0].cells.map((cell, i) => (cell === header[i] ? "" : cell));
  const units = rows[0]?.cells.every((cell) => UNIT.test(cell)) ? rows.shift()?.cells : undefined;
  const long = rows.find((row) => row.cells.length > header.length);
  if (long) {
    throw new LeastcostError(
      `${name}, line ${long.line}: ${long.cells.length} values stand under ${header.length} headings; ` +
        `put quotes around values that hold ${delimiter === "\t" ? "a tab" : `"${delimiter}"`}.`,
    );
  }
  const withUnit = (heading: string, i: number) =>
    /[^-]/.test(units?.[i] ?? "") ? `${heading} (${units?.[i]})` : heading;
  return { name, delimiter, header: header.map(withUnit), rows };
}

/** The folded cells of the first row that could start a table. */
export function findHeader(bytes: Uint8Array, name: string, startsTable: (cells: string[]) => boolean) {
  const text = textOf(bytes, name);
  const rows = DELIMITERS.flatMap((each) => split(text, each, MAX_TITLE_ROWS)).sort((a, b) => a.line - b.line);
  return rows.map(({ cells }) => cells.map(fold)).find(startsTable);
}

function textOf(bytes: Uint8Array, name: string): string {
  const text = decodeIn(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\ufeff\u200e\u200f]|\cZ\s*$/g, "");
  if (!text.startsWith("PK\x03\x04")) return text;
  throw new LeastcostError(`${name} is a workbook, not text: save it as CSV, or end its name in .xlsx.`);
}

/** The rows that hold anything, without their empty last cells. With a `name`, an open quote is an error. */
function split(text: string, delimiter: string, preview: number, name?: string): Row[] {
  const rows: Row[] = [];
  eachRow(text, { delimiter, preview, name }, (row) => {
    const { cells } = row;
    while (cells.at(-1) === "") cells.pop();
    if (cells.length && !cells[0].startsWith("```")) rows.push(row);
  });
  return rows;
}

/** The one column whose folded heading matches, or -1. */
export function findColumn({ name, header }: Table, pattern: RegExp): number {
  const found = header.flatMap((heading, i) => (pattern.test(fold(heading)) ? [i] : []));
  if (found.length > 1) {
    const [first, second] = found.map((i) => excerpt(header[i]));
    throw new LeastcostError(`${name} has both "${first}" and "${second}" as columns: keep one.`);
  }
  return found[0] ?? -1;
}
