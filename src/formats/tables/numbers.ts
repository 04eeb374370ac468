import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import type { Row, Table } from "./table.js";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** 1,234 or 1.234: a fraction in one country, over a thousand in another. */
const TWO_WAYS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = { ".": /^[+-]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/, ",": /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/ };
const MISSING = /^(|-|na|n\/a|#n\/a|nan|null|none|nodata)$/i;

type Mark = keyof typeof GROUPED;

export const isTwoWays = (text: string) => TWO_WAYS.test(text);

export const isMissing = (text = "") => MISSING.test(text);

/** A number with a decimal point and nothing else, or NaN. Unlike `Number`, it refuses "" and "0x10". */
export const plainNumber = (text: string) => (PLAIN.test(text) ? Number(text) : Number.NaN);

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/^'|^="(.*)"$/, "$1")
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/(?<=\d)[ '\u2019](?=\d{3}(\D|$))/g, "");
}

function parse(text: string, mark: Mark): number {
  const ungrouped = GROUPED[mark].test(text) ? text.replaceAll(mark === "." ? "," : ".", "") : text;
  if (mark === ".") return plainNumber(ungrouped);
  return ungrouped.includes(".") ? Number.NaN : plainNumber(ungrouped.replace(",", "."));
}

/** The decimal mark of some numbers. `usual` is a point that nothing shows: 1.234 is then a fraction, but 1,234 unclear. */
export type Decimal = Mark | "usual" | "mixed";

const marksOf = (text: string) => ([".", ","] as const).filter((mark) => !Number.isNaN(parse(text, mark)));

/** The mark of those that can be read only one way. */
export function shownBy(texts: Iterable<string>): Decimal | undefined {
  const shown = new Set<Mark>();
  for (const text of texts) {
    const marks = /[.,]/.test(text) ? marksOf(tidy(text)) : [];
    if (marks.length === 1) shown.add(marks[0]);
  }
  return shown.size > 1 ? "mixed" : [...shown][0];
}

/** By all its columns of numbers. A table split by commas or tabs comes from a place that writes points, unless it shows otherwise. */
export function decimalOf({ rows, delimiter }: Table): Decimal | undefined {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) => rows.map(({ cells }) => cells[column] ?? ""));
  const numeric = columns.filter((texts) => {
    const filled = texts.filter((text) => !isMissing(text));
    return 2 * filled.filter((text) => marksOf(tidy(text)).length).length >= filled.length;
  });
  const shown = shownBy(numeric.flat());
  // Between commas, "11,12" may as well be a list.
  return shown === "," && delimiter === "," ? "mixed" : (shown ?? (delimiter === ";" ? undefined : "usual"));
}

/** The one rule for a number that a person or a spreadsheet wrote. NaN if it is none, and undefined if it may be either of two. */
export function readNumber(written: string, decimal?: Decimal): number | undefined {
  const text = tidy(written).trim();
  if (!TWO_WAYS.test(text)) return [parse(text, "."), parse(text, ",")].find(Number.isFinite) ?? Number.NaN;
  if (decimal === "." || decimal === ",") return parse(text, decimal);
  return decimal === "usual" && text.includes(".") ? Number(text) : undefined;
}

const asFraction = (text: string) => Number(tidy(text).replace(",", "."));

/** Why `readNumber` gave nothing, and the mend. */
export const sayTwoWays = (text: string): string =>
  `could be ${asFraction(text)} or ${Math.round(asFraction(text) * 1000)}; write ${text}0 or ${text.replace(/[.,]/, "")}`;

export interface NumberStyle {
  /** A unit that may follow the number. */
  suffix?: RegExp;
  /** The values are under 1000, so that 1,234 can only be a fraction. */
  small?: boolean;
}

/** Reads the numbers of some columns, by the mark that they show, or else by the table's. */
export function numberReader(table: Table, columns: number[], { suffix, small }: NumberStyle = {}) {
  const textAt = (row: Row, column: number) =>
    tidy(row.cells[column] ?? "")
      .replace(suffix ?? "", "")
      .trim();
  const decimal =
    shownBy(table.rows.flatMap((row) => columns.map((column) => textAt(row, column)))) ?? decimalOf(table);

  return (row: Row, column: number): number => {
    const text = textAt(row, column);
    const value = small && TWO_WAYS.test(text) ? asFraction(text) : readNumber(text, decimal);
    if (value !== undefined && !Number.isNaN(value)) return value;
    const heading = table.header[column] ? ` (column ${excerpt(table.header[column])})` : "";
    const why = value === undefined ? sayTwoWays(text) : `is not a number${heading}`;
    throw new LeastcostError(`${table.name}, line ${row.line}: "${excerpt(row.cells[column] ?? "")}" ${why}.`);
  };
}
