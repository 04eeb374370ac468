import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { MemoryLayer } from "../grid/layer.js";
import { type ByteSource, readAll } from "./bytes.js";
import { eachRow } from "./csv.js";
import { decodeIn } from "./encodings.js";
import { readPointGrid } from "./point-grid.js";
import { allocate, parseNumber, type Stored } from "./stored.js";
import { type Decimal, isTwoWays, readNumber, shownBy } from "./tables/numbers.js";

/** The longest string that every engine can hold. */
const MAX_BYTES = 500_000_000;
/** So many show a grid's decimal mark. */
const MARKED_CELLS = 10_000;
const POINT_HEADING = /^(x|lon\w*|east\w*),(y|lat\w*|north\w*),[^,]*$/i;
const NO_DATA = /^(|x|#|na|n\/a|#n\/a|null|none)$/i;

/** Rows of numbers with no header, as a spreadsheet or a map editor saves them. An empty cell has no data. */
export function readCsvGrid(source: ByteSource): Stored {
  const { name } = source;
  if (source.size > MAX_BYTES)
    throw new LeastcostError(`${name} is over 500 MB, too much for a CSV grid: save it as a GeoTIFF.`, "too-large");
  const { text, delimiter } = delimited(decodeIn(readAll(source)));
  const numberIn = gridNumbers(text, delimiter);
  const lines: { line: number; values: Float64Array; isEnded: boolean }[] = [];
  let hasHeading = false;
  eachRow(text, { delimiter, name }, ({ line, cells }) => {
    if (cells.length === 1 && !cells[0]) return;
    if (!lines.length && !hasHeading && POINT_HEADING.test(cells.join())) {
      hasHeading = true;
      return;
    }
    const values = Float64Array.from(cells, (cell) => {
      const value = NO_DATA.test(cell) ? Number.NaN : numberIn(cell);
      if (value !== undefined) return value;
      throw new LeastcostError(
        `${name}, line ${line}: "${excerpt(cell)}" is not a number, and a CSV grid holds only numbers, with no header.`,
      );
    });
    lines.push({ line, values, isEnded: cells.at(-1) === "" });
  });
  if (!lines.length)
    throw new LeastcostError(
      hasHeading ? `${name} holds no points.` : `${name} holds no numbers: give it one row of cells a line.`,
    );
  if (/^\s*?[,;\t]0[,;\t]1[,;\t]2\b.*\n+0[,;\t]/.test(text))
    throw new LeastcostError(
      `${name} starts with the numbers of its rows and columns: save it with no header and no index.`,
    );
  // Map editors end every line but the last with a comma.
  const areEnded = delimiter === "," && lines.slice(0, -1).every(({ isEnded }) => isEnded);
  const model = lines[areEnded ? lines.length - 1 : 0];
  const [width, height] = [model.values.length, lines.length];
  const rows = lines.map(({ line, values, isEnded }) => {
    if (values.length === width || (areEnded && isEnded && values.length === width + 1))
      return values.subarray(0, width);
    throw new LeastcostError(
      `${name}, line ${line}: it has ${values.length} cells, but line ${model.line} has ${width}.`,
    );
  });
  const points = width === 3 && readPointGrid(rows, name, hasHeading || /\.xyz(\.gz)?$/i.test(name));
  if (points) return points;
  const values = allocate(name, () => new Float64Array(width * height));
  for (const [r, row] of rows.entries()) values.set(row, r * width);
  return { format: "CSV grid", dataType: "Float64", bands: 1, cells: new MemoryLayer({ values, width, height, name }) };
}

/** Excel may name the delimiter on a line of its own. With none, cells lie between spaces. */
function delimited(saved: string): { text: string; delimiter: string } {
  const stated = /^"?sep=(.)/i.exec(saved)?.[1];
  const text = saved.replace(/\r\n?/g, "\n").replace(/^"?sep=.*/i, "");
  const delimiter = stated ?? [";", "\t", ","].find((mark) => text.includes(mark));
  return delimiter ? { text, delimiter } : { text: text.replace(/(?<=\S)[^\S\n]+(?=\S)/g, ","), delimiter: "," };
}

/** Only a grid with a comma in a cell can be read in two ways, and it is searched for its decimal mark only if it has to be. */
function gridNumbers(text: string, delimiter: string): (cell: string) => number | undefined {
  if (!text.includes(delimiter === "," ? '"' : ",")) return parseNumber;
  let decimal: Decimal | undefined;
  const findMark = () => {
    const marked = new Set<string>();
    eachRow(text, { delimiter }, ({ cells }) => {
      for (const cell of cells)
        if (marked.size < MARKED_CELLS && /[.,]/.test(cell) && !isTwoWays(cell)) marked.add(cell);
    });
    return shownBy(marked) ?? (delimiter === "," ? "usual" : ",");
  };
  return (cell) => {
    if (isTwoWays(cell)) decimal ??= findMark();
    const value = (isTwoWays(cell) ? undefined : parseNumber(cell)) ?? readNumber(cell, decimal);
    return Number.isNaN(value) ? parseNumber(cell) : value;
  };
}
