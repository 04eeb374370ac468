// What the library for workbooks would misread or stumble on is mended first, in their XML.
import { LeastcostError } from "../../errors.js";

/** The library holds every cell of a sheet's rectangle, full or empty. */
const MAX_CELLS = 20_000_000;
const MAX_ROWS = 2 ** 20;
/** The formats 0% and 0.00%, which a workbook need not spell out. */
const PERCENT_FORMATS = ["9", "10"];

export const tooLarge = (name: string) =>
  new LeastcostError(`${name} is too large a workbook: save the sheet as CSV.`, "too-large");

const attribute = (tag: string, key: string) => new RegExp(`\\s${key}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? "";
const tagsIn = (xml: string, name: string) => xml.match(new RegExp(`<(\\w+:)?${name}\\b[^<>]*`, "g")) ?? [];

/** A is 1. */
const columnOf = (letters: string) => [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
const lettersOf = (column: number): string =>
  column ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "";

/** The list of sheets with only those that have cells, and the path of each. */
export function withoutCharts(whole: string, relations: string): { book: string; paths: string[] } {
  const targets = new Map(
    tagsIn(relations, "Relationship")
      .filter((tag) => attribute(tag, "Type").endsWith("/worksheet"))
      .map((tag) => [attribute(tag, "Id"), attribute(tag, "Target").replace(/^(\/?xl\/|\.?\/)?/, "xl/")]),
  );
  const paths: string[] = [];
  const book = whole.replace(/<(\w+:)?sheet\s[^<>]*>(\s*<\/(\w+:)?sheet>)?/g, (tag) => {
    const path = targets.get(attribute(tag, "\\w+:id"));
    return path && paths.push(path) ? tag : "";
  });
  return { book, paths };
}

/** Rows and columns count from 0, and both ends are inside. */
export const mergesIn = (sheet: string) =>
  tagsIn(sheet, "mergeCell").flatMap((tag) => {
    const [, left, top, right, bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(attribute(tag, "ref")) ?? [];
    return left ? { top: +top - 1, left: columnOf(left) - 1, bottom: +bottom - 1, right: columnOf(right) - 1 } : [];
  });

/** Of each style in turn, whether it shows 0.1 as 10%. */
export function percentStyles(styles: string): boolean[] {
  const isPercent = (tag: string) => /%/.test(attribute(tag, "formatCode").replace(/&quot;[^&]*&quot;|\\./g, ""));
  const own = tagsIn(styles, "numFmt").filter(isPercent);
  const formats = new Set([...PERCENT_FORMATS, ...own.map((tag) => attribute(tag, "numFmtId"))]);
  const tags = tagsIn(styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? "", "xf");
  return tags.map((tag) => formats.has(attribute(tag, "numFmtId")));
}

interface Look {
  isPercent: boolean[];
  /** Whether its formulas wait to be worked out when it is opened. Programs that write it so leave 0 in them. */
  isStale: boolean;
}

/**
 * The library gives an error such as #DIV/0!, or a formula that was never worked out, as an empty cell, which would
 * block a class. It gives 10% as 0.1. And it needs every cell's address, which a workbook may leave out.
 */
export function asShown(sheet: string, { isPercent, isStale }: Look, name: string): string {
  let [row, column, rows, columns] = [0, 0, 1, 1];
  const pieces = sheet.split(/(?=<(?:\w+:)?(?:c|row)[\s/>])/).map((piece) => {
    const [tag, start, kind] = /^(<(?:\w+:)?(c|row))(?:[\s/][^>]*)?>/.exec(piece) ?? [];
    if (!tag) return piece;
    const [, letters, number] = /\sr=["']([A-Z]*)(\d+)/.exec(tag) ?? [];
    if (kind === "row") [row, column] = [number ? Number(number) : row + 1, 0];
    else [row, column] = number ? [Number(number), columnOf(letters)] : [row, column + 1];
    if (row > MAX_ROWS) throw tooLarge(name);
    const address = `r="${lettersOf(column)}${row}"`;
    const cell = number ? piece : `${start} ${address}${piece.slice(start.length)}`;
    if (kind === "row" || !/<(\w+:)?(v|is|f)[\s>/]/.test(cell)) return cell;
    [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    const type = attribute(tag, "t") || "n";
    if (type === "e") return cell.replace(/\st=["']e["']/, ' t="str"');
    if (type !== "n") return cell;
    const value = /<(?:\w+:)?v>([^<]+)/.exec(cell)?.[1];
    if (/<(\w+:)?f[\s>/]/.test(cell) && (!value || (isStale && !Number(value))))
      return `<c ${address} t="str"><v>a formula that was not worked out</v></c>${cell.replace(/^[\s\S]*?<\/(\w+:)?c>/, "")}`;
    return isPercent[Number(attribute(tag, "s"))] ? cell.replace(/<\/(\w+:)?v>/, "%$&") : cell;
  });
  if (rows * columns > MAX_CELLS) throw tooLarge(name);
  return pieces.join("");
}
