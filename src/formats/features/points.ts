import { LeastcostError } from "../../errors.js";
import { emptyShape } from "../../geo/shape.js";
import { decimalOf, isMissing, numberReader } from "../tables/numbers.js";
import { findColumn, type Row, readTable } from "../tables/table.js";
import type { Feature, FeatureSet } from "./feature.js";

const heading = (names: string) => new RegExp(`^(${names})( ?[([].*| dd| deg| wgs ?84)?$`);
/** Where a table has both pairs, longitude and latitude win, since they need no guess at a CRS. */
const PAIRS = [
  { x: heading("lon|lng|long|longitude"), y: heading("lat|latitude"), inDegrees: true },
  { x: heading("x|easting|point x|xcoord"), y: heading("y|northing|point y|ycoord"), inDegrees: false },
];
/** 37.25N, W 113.05 or 37°15'01.4"N. */
const ANGLE = /^([NSEW-])? ?([\d.]+) ?(?:[°º] ?(?:([\d.]+) ?['′’] ?(?:([\d.]+) ?(?:["″”]|''))?)?)? ?([NSEW])?$/i;

const pairIn = (cells: string[]) =>
  PAIRS.find(({ x, y }) => cells.some((cell) => x.test(cell)) && cells.some((cell) => y.test(cell)));

export const headsPoints = (cells: string[]) => pairIn(cells) !== undefined;

/** A table with a point on each row. A row with neither coordinate gives a feature with no shape. */
export function readPointTable(bytes: Uint8Array, name: string): FeatureSet {
  let pair: (typeof PAIRS)[number] | undefined;
  const table = readTable(bytes, name, (cells) => {
    pair = pairIn(cells);
    return pair !== undefined;
  });
  if (!table || !pair) throw new LeastcostError(`${name} needs a header with the columns x and y, or lon and lat.`);
  const columns = [findColumn(table, pair.x), findColumn(table, pair.y)];
  const numberAt = numberReader(table, columns, { small: pair.inDegrees });
  const coordinateAt = (row: Row, column: number) => angleOf(row.cells[column] ?? "") ?? numberAt(row, column);

  const decimal = decimalOf(table);
  const features = table.rows.map((row) => {
    const shape = emptyShape();
    if (!columns.every((column) => isMissing(row.cells[column])))
      shape.points.push(Float64Array.from(columns, (column) => coordinateAt(row, column)));
    return {
      shape,
      line: row.line,
      decimal,
      properties: Object.fromEntries(row.cells.map((cell, i) => [table.header[i], cell])),
    };
  });
  return { features: endsInTotal(features) ? features.slice(0, -1) : features };
}

/** A spreadsheet's last row of sums, which is told from a place called Total by its coordinates. */
function endsInTotal(features: Feature[]): boolean {
  const last = features.at(-1);
  if (!last || features.length < 3 || !Object.values(last.properties).some((cell) => /total|sum/i.test(String(cell))))
    return false;
  const xOf = ({ shape }: Feature) => shape.points[0]?.[0] ?? 0;
  const sum = features.slice(0, -1).reduce((total, feature) => total + xOf(feature), 0);
  return Math.abs(sum - xOf(last)) < 1e-6 * Math.abs(sum);
}

function angleOf(text: string): number | undefined {
  const match = /[NSEW°º]/i.test(text) ? ANGLE.exec(text.replaceAll(",", ".").replace("\u2212", "-")) : null;
  if (!match) return undefined;
  const [, before = "", degrees, minutes = 0, seconds = 0, after = ""] = match;
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  if (Number.isNaN(size)) return undefined;
  return /[SW-]/i.test(before + after) ? -size : size;
}
