import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import type { Row, Table } from "./table.js";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** 1,234 or 1.234: a fraction in one country, over a thousand in another. */
const TWO_WAYS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = { ".": /^[+-]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/, ",": /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/ };
const MISSING = /^(|-|na|n\/a|#n\/a|nan|null|none|nodata)$/i;

type Mark = keyof typeof GROUPED;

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

export interface NumberStyle {
  /** A unit that may follow the number. */
  suffix?: RegExp;
  /** The values are under 1000, so that 1,234 can only be a fraction. */
  small?: boolean;
}

/** Reads the numbers of some columns. Whether a comma or a point is decimal is judged from all of them together. */
export function numberReader(table: Table, columns: number[], { suffix, small }: NumberStyle = {}) {
  const textAt = (row: Row, column: number) =>
    tidy(row.cells[column] ?? "")
      .replace(suffix ?? "", "")
      .trim();
  const marks = new Set<Mark>();
  for (const text of table.rows.flatMap((row) => columns.map((column) => textAt(row, column)))) {
    const possible = ([".", ","] as const).filter((mark) => !Number.isNaN(parse(text, mark)));
    if (possible.length === 1) marks.add(possible[0]);
  }
  // A table split by commas or tabs comes from a place that writes decimal points, unless it shows otherwise.
  const pointIsDecimal = marks.size === 0 && table.delimiter !== ";";

  return (row: Row, column: number): number => {
    const text = textAt(row, column);
    const fault = (why: string) =>
      new LeastcostError(`${table.name}, line ${row.line}: "${excerpt(row.cells[column] ?? "")}" ${why}.`);
    if (TWO_WAYS.test(text)) {
      const fraction = Number(text.replace(",", "."));
      if (small || (pointIsDecimal && text.includes("."))) return fraction;
      if (marks.size === 1) return parse(text, [...marks][0]);
      throw fault(
        `could be ${fraction} or ${Math.round(fraction * 1000)}; write ${text}0 or ${text.replace(/[.,]/, "")}`,
      );
    }
    const value = [parse(text, "."), parse(text, ",")].find(Number.isFinite);
    if (value === undefined)
      throw fault(`is not a number${table.header[column] ? ` (column ${excerpt(table.header[column])})` : ""}`);
    return value;
  };
}
