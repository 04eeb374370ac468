import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { MemoryLayer } from "../grid/layer.js";
import { type ByteSource, readAll } from "./bytes.js";
import { readPointGrid } from "./point-grid.js";
import { allocate, parseNumber, type Stored } from "./stored.js";
import { decodeText } from "./text.js";

/** The longest string that every engine can hold. */
const MAX_BYTES = 500_000_000;
const POINT_HEADING = /^(x|lon\w*|east\w*),(y|lat\w*|north\w*),[^,]*$/i;
const NO_DATA = /^(|x|#|na|n\/a|#n\/a|null|none)$/i;

/** Rows of numbers with no header, as a spreadsheet or a map editor saves them. An empty cell has no data. */
export function readCsvGrid(source: ByteSource): Stored {
  const { name } = source;
  if (source.size > MAX_BYTES)
    throw new LeastcostError(`${name} is over 500 MB, too much for a CSV grid: save it as a GeoTIFF.`, "too-large");
  const text = decodeText(readAll(source));
  const stated = /^"?sep=(.)/i.exec(text)?.[1];
  const separator = stated ?? [";", "\t", ","].find((mark) => text.includes(mark)) ?? /\s+/;
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ line: separator === "\t" ? line : line.trim(), number: i + 1 }))
    .filter(({ line }) => line !== "")
    .slice(stated ? 1 : 0);
  if (lines.length === 0) throw new LeastcostError(`${name} holds no numbers: give it one row of cells a line.`);
  if (/^[,;\t]0[,;\t]1[,;\t]2\b/.test(lines[0].line) && /^0[,;\t]/.test(lines[1]?.line)) {
    throw new LeastcostError(
      `${name} starts with the numbers of its rows and columns: save it with no header and no index.`,
    );
  }
  const hasHeading = POINT_HEADING.test(split(lines[0].line, separator).join());
  if (hasHeading) lines.shift();
  if (lines.length === 0) throw new LeastcostError(`${name} holds no points.`);
  // Map editors end every line but the last with a comma.
  const isEnded = separator === "," && lines.slice(0, -1).every(({ line }) => line.endsWith(","));
  const model = lines[isEnded ? lines.length - 1 : 0];
  const width = split(model.line, separator).length;
  const height = lines.length;
  const rows = lines.map(({ line, number }) => {
    const fields = split(line, separator);
    if (fields.length !== width && !(isEnded && fields.length === width + 1 && fields[width] === "")) {
      throw new LeastcostError(
        `${name}, line ${number}: it has ${fields.length} cells, but line ${model.number} has ${width}.`,
      );
    }
    return Float64Array.from(fields.slice(0, width), (field) => {
      const value = NO_DATA.test(field) ? Number.NaN : parseNumber(field);
      if (value !== undefined) return value;
      throw new LeastcostError(
        `${name}, line ${number}: "${excerpt(field)}" is not a number, and a CSV grid holds only numbers, with no header.`,
      );
    });
  });
  const points = width === 3 && readPointGrid(rows, name, hasHeading || /\.xyz(\.gz)?$/i.test(name));
  if (points) return points;
  const values = allocate(name, () => new Float64Array(width * height));
  for (const [r, row] of rows.entries()) values.set(row, r * width);
  return { format: "CSV grid", dataType: "Float64", bands: 1, cells: new MemoryLayer({ values, width, height, name }) };
}

function split(line: string, separator: string | RegExp): string[] {
  if (separator !== "," || !line.includes('"'))
    return line.split(separator).map((field) => field.replaceAll('"', "").trim());
  // A number with a decimal comma is in quotes. One that may as well have a comma for thousands keeps them, and is refused.
  const fields = [...`${line},`.matchAll(/(\s*"[^"]*"\s*|[^,]*),/g)].map(([, field]) => field.trim());
  return fields.map((field) => (/^"-?[1-9]\d{0,2},\d{3}"$/.test(field) ? field : field.replaceAll('"', "")));
}
