import { interpolate } from "../../cost/slope-table.js";
import { LeastcostError } from "../../errors.js";
import type { SlopeFunction } from "../../types/core.js";
import { numberReader } from "./numbers.js";
import { fold, readTable, type Table } from "./table.js";

const SLOPE = /^(s|slope|grade|gradient|angle|percent|deg|degrees)(\b|$)/;
const PERCENT = /%|percent|pct/;
const DEGREES = /°|deg/;

export const headsSlopes = (cells: string[]) =>
  cells.filter(Boolean).length > 1 && cells.some((cell) => SLOPE.test(cell));

/** Rows of slope and the cost of a metre, joined by straight lines and blocked outside their range. */
export function readSlopeTable(bytes: Uint8Array, name: string): { model: SlopeFunction; unit: string } {
  const isNumber = (cell: string) => /^[-+\u2212]?[\d.,]+(e[+-]?\d+)? ?[%°]?$/.test(cell);
  const table =
    readTable(bytes, name, headsSlopes) ??
    readBare(bytes, name, (cells) => cells.length === 2 && cells.every(isNumber));
  if (!table)
    throw new LeastcostError(`${name} needs two columns, slope and cost, such as "slope,cost" and then "0.1,1.2".`);
  const headings = table.header.map(fold);
  const slopeColumn = Math.max(
    0,
    headings.findIndex((heading) => SLOPE.test(heading)),
  );
  const others = headings.flatMap((heading, i) => (heading && i !== slopeColumn ? [i] : []));
  const costColumn = others.find((i) => /^cost/.test(headings[i])) ?? others[0] ?? 1;
  const costHeading = headings[costColumn] ?? "";
  if (/^speed/.test(costHeading))
    throw new LeastcostError(
      `${name} lists speeds: give the cost of a metre instead, which in seconds is 3.6 / (km/h).`,
    );

  const slopeAt = numberReader(table, [slopeColumn, costColumn], { suffix: /[%°]$/, small: true });
  const costAt = numberReader(table, [slopeColumn, costColumn]);
  const points = table.rows.map((row) => {
    const fault = (why: string) => new LeastcostError(`${name}, line ${row.line}: ${why}.`);
    const [given, cost] = [slopeAt(row, slopeColumn), costAt(row, costColumn)];
    const unit = /[%°]$/.exec(row.cells[slopeColumn])?.[0] ?? headings[slopeColumn] ?? "";
    if (cost < 0) throw fault(`the cost ${cost} is negative, and a model's costs must be 0 or more`);
    if (DEGREES.test(unit) && Math.abs(given) > 90) throw fault(`a slope of ${given} degrees is past the vertical`);
    const slope = DEGREES.test(unit) ? Math.tan((given * Math.PI) / 180) : PERCENT.test(unit) ? given / 100 : given;
    return { slope, cost, fault };
  });
  points.sort((a, b) => a.slope - b.slope);
  if (points.length < 2) throw new LeastcostError(`${name} needs at least two rows of slope and cost.`);
  const twice = points.find((point, i) => point.slope === points[i - 1]?.slope && point.cost !== points[i - 1].cost);
  if (twice) throw twice.fault("this slope is listed twice, with different costs");

  const unit = /\b(s|sec|seconds|s\/m)\b/.test(costHeading) ? "s" : /j\/kg/.test(costHeading) ? "J/kg" : "cost";
  return {
    model: interpolate({ slopes: points.map((p) => p.slope), costs: points.map((p) => p.cost) }),
    unit,
  };
}

/** A table with no header. */
function readBare(bytes: Uint8Array, name: string, isRow: (cells: string[]) => boolean): Table | undefined {
  const table = readTable(bytes, name, isRow, { headed: false });
  const long = table?.rows.find((row) => row.cells.length > 2);
  if (long)
    throw new LeastcostError(
      `${name}, line ${long.line}: a row needs two values, slope and cost, not ${long.cells.length}.`,
    );
  return table;
}
