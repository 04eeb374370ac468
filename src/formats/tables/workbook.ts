import { zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { LeastcostError } from "../../errors.js";
import { damaged } from "../bytes.js";
import { chooseLayer } from "../features/feature.js";
import { unzip } from "../zip.js";

/** The library holds every cell of a sheet's rectangle, full or empty. */
const MAX_CELLS = 20_000_000;
const MAX_ROWS = 2 ** 20;
const MAX_XML_BYTES = 200e6;
/** The formats 0% and 0.00%, which a workbook need not spell out. */
const PERCENT_FORMATS = ["9", "10"];
/** How a file starts that is an .xls, or has a password. */
const COMPOUND_FILE = 0xd0;

/** One sheet of an .xlsx file as the bytes of a CSV file, a line for each row. It must be named where several hold anything. */
export async function sheetAsCsv(bytes: Uint8Array, name: string, sheetName?: string): Promise<Uint8Array> {
  if (bytes[0] === COMPOUND_FILE)
    throw new LeastcostError(
      `${name} has a password, or is in Excel's old format: save it as a plain .xlsx or as CSV.`,
    );
  const parts = unzip(bytes, name, /\.(xml|rels)$/i);
  if ([...parts.values()].reduce((sum, part) => sum + part.length, 0) > MAX_XML_BYTES) throw tooLarge(name);
  const textOf = (path: string) => new TextDecoder().decode(parts.get(path));
  const isPercent = percentStyles(textOf("xl/styles.xml"));
  for (const path of parts.keys()) {
    if (!/worksheets\/[^/]+\.xml$/i.test(path)) continue;
    parts.set(path, new TextEncoder().encode(asShown(textOf(path), isPercent, name)));
  }
  const sheets = await readSheets(zipSync(Object.fromEntries(parts), { level: 0 }), { parseNumber: spell }).catch(
    () => {
      throw damaged(name, "it is not a whole workbook");
    },
  );
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (!filled.length) throw new LeastcostError(`${name} has only empty sheets.`);
  const { data } =
    filled[
      chooseLayer(
        filled.map(({ sheet }) => sheet),
        name,
        sheetName,
        "sheets",
      )
    ];
  const field = (cell: unknown) => {
    const text = cell instanceof Date ? cell.toISOString().replace("T00:00:00.000Z", "") : String(cell ?? "");
    return text && `"${text.replaceAll('"', '""').replace(/[\r\n]+/g, " ")}"`;
  };
  return new TextEncoder().encode(data.map((row) => row.map(field).join()).join("\n"));
}

const tooLarge = (name: string) =>
  new LeastcostError(`${name} is too large a workbook: save the sheet as CSV.`, "too-large");

/** Of each style in turn, whether it shows 0.1 as 10%. */
function percentStyles(styles: string): boolean[] {
  const attribute = (tag: string, key: string) => new RegExp(`\\s${key}="([^"]*)"`).exec(tag)?.[1] ?? "";
  const isPercent = (tag: string) => /%/.test(attribute(tag, "formatCode").replace(/&quot;[^&]*&quot;|\\./g, ""));
  const own = (styles.match(/<(\w+:)?numFmt\s[^<>]*/g) ?? []).filter(isPercent);
  const formats = new Set([...PERCENT_FORMATS, ...own.map((tag) => attribute(tag, "numFmtId"))]);
  const tags = styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1]?.match(/<(\w+:)?xf\b[^<>]*/g) ?? [];
  return tags.map((tag) => formats.has(attribute(tag, "numFmtId")));
}

/**
 * The library gives an error such as #DIV/0!, or a formula that was never worked out, as an empty cell, which would
 * block a class. It gives 10% as 0.1. So such cells are first marked in the sheet's XML.
 */
function asShown(sheet: string, isPercent: boolean[], name: string): string {
  let [rows, columns] = [1, 1];
  const cells = sheet.split(/(?=<(?:\w+:)?(?:c|row)[\s>])/).map((cell) => {
    const tag = cell.slice(0, cell.indexOf(">") + 1);
    const [, letters = "", row = 0] = /\sr=["']([A-Z]*)(\d+)/.exec(tag) ?? [];
    if (Number(row) > MAX_ROWS) throw tooLarge(name);
    if (!/<(\w+:)?(v|is|f)[\s>/]/.test(cell)) return cell;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
    const type = /\st=["'](\w+)/.exec(tag)?.[1] ?? "n";
    if (type === "e") return cell.replace(/\st=["']e["']/, ' t="str"');
    if (type !== "n") return cell;
    if (/<(\w+:)?f[\s>/]/.test(cell) && !/<(\w+:)?v>[^<]/.test(cell))
      return `<c r="${letters}${row}" t="str"><v>a formula that was not worked out</v></c>${cell.replace(/^[\s\S]*?<\/(\w+:)?c>/, "")}`;
    return isPercent[Number(/\ss=["'](\d+)/.exec(tag)?.[1] ?? 0)] ? cell.replace(/<\/(\w+:)?v>/, "%$&") : cell;
  });
  if (rows * columns > MAX_CELLS) throw tooLarge(name);
  return cells.join("");
}

/** A number as Excel shows it, to 15 digits, and so that no reader takes 1.234 for over a thousand. */
function spell(stored: string): string {
  const unit = stored.endsWith("%") ? "%" : "";
  const value = Number.parseFloat(stored) * (unit ? 100 : 1);
  return `${String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, "$&0")}${unit}`;
}
