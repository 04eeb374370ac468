import { zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { LeastcostError } from "../../errors.js";
import { damaged } from "../bytes.js";
import { chooseLayer } from "../features/feature.js";
import { unzip } from "../zip.js";
import { asShown, mergesIn, percentStyles, tooLarge, withoutCharts } from "./sheet-xml.js";

const MAX_XML_BYTES = 200e6;
/** How a file starts that is an .xls, or has a password. */
const COMPOUND_FILE = 0xd0;
const BOOK = "xl/workbook.xml";
/** The names of sheets that only explain the others. */
const NOTES = /^(read ?_?me|notes?|about|info|metadata)$/i;

/** One sheet of an .xlsx file as the bytes of a CSV file, a line for each row. It must be named where several hold a table. */
export async function sheetAsCsv(bytes: Uint8Array, name: string, sheetName?: string): Promise<Uint8Array> {
  if (bytes[0] === COMPOUND_FILE)
    throw new LeastcostError(
      `${name} has a password, or is in Excel's old format: save it as a plain .xlsx or as CSV.`,
    );
  const parts = unzip(bytes, name, /\.(xml|rels)$/i);
  if ([...parts.values()].reduce((sum, part) => sum + part.length, 0) > MAX_XML_BYTES) throw tooLarge(name);
  const textOf = (path: string) => new TextDecoder().decode(parts.get(path));
  const write = (path: string, text: string) => parts.set(path, new TextEncoder().encode(text));
  const { book, paths } = withoutCharts(textOf(BOOK), textOf("xl/_rels/workbook.xml.rels"));
  if (book) write(BOOK, book);
  const look = {
    isPercent: percentStyles(textOf("xl/styles.xml")),
    isStale: /\sfullCalcOnLoad=["'](1|true)/.test(book),
  };
  for (const path of parts.keys())
    if (/worksheets\/[^/]+\.xml$/i.test(path)) write(path, asShown(textOf(path), look, name));
  const read = async () => readSheets(zipSync(Object.fromEntries(parts), { level: 0 }), { parseNumber: spell });
  const sheets = await read().catch(() => {
    throw damaged(name, "it is not a whole workbook");
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (!filled.length) throw new LeastcostError(`${name} has only empty sheets.`);
  const tables = filled.filter(({ sheet, data }) => !NOTES.test(sheet) && data.some(isRecord));
  const choice = !sheetName && tables.length === 1 ? tables : filled;
  const names = choice.map(({ sheet }) => sheet);
  const chosen = choice[chooseLayer(names, name, sheetName, "sheets")];
  const data: unknown[][] = chosen.data;
  unmerge(data, textOf(paths[sheets.indexOf(chosen)]));
  const field = (cell: unknown) => {
    const text = cell instanceof Date ? cell.toISOString().replace("T00:00:00.000Z", "") : String(cell ?? "");
    return text && `"${text.replaceAll('"', '""').replace(/[\r\n]+/g, " ")}"`;
  };
  return new TextEncoder().encode(data.map((row) => row.map(field).join()).join("\n"));
}

const isNumber = (cell: unknown) => typeof cell === "string" && /^-?\d/.test(cell);
const isRecord = (row: unknown[]) => row.filter(Boolean).length > 1 && row.some(isNumber);

/** A merged cell's value holds for each of its rows. Across columns only a number does: not a title, nor a class in the first. */
function unmerge(data: unknown[][], sheet: string): void {
  for (const { top, left, bottom, right } of mergesIn(sheet)) {
    const value = data[top]?.[left];
    for (const row of data.slice(top, bottom + 1)) row.fill(value, left, (left && isNumber(value) ? right : left) + 1);
  }
}

/** A number as Excel shows it, to 15 digits, and so that no reader takes 1.234 for over a thousand. */
function spell(stored: string): string {
  const unit = stored.endsWith("%") ? "%" : "";
  const value = Number.parseFloat(stored) * (unit ? 100 : 1);
  return `${String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, "$&0")}${unit}`;
}
