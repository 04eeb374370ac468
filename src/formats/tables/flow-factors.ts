import { LeastcostError } from "../../errors.js";
import type { FlowFactor } from "../../types/core.js";
import { isMissing, numberReader } from "./numbers.js";
import { findColumn, readTable } from "./table.js";

const ANGLE = /^angles?( ?[([].*| deg\w*)?$/;
const FACTOR = /^factors?( ?[([].*)?$/;

export const headsFlowFactors = (cells: string[]) =>
  cells.some((cell) => ANGLE.test(cell)) && cells.some((cell) => FACTOR.test(cell));

/** Rows of degrees from the flow, and what a step's cost is multiplied by there. An empty factor blocks. */
export function readFlowFactors(bytes: Uint8Array, name: string): FlowFactor[] {
  const table = readTable(bytes, name, headsFlowFactors);
  if (!table) throw new LeastcostError(`${name} needs a header with the columns angle and factor.`);
  const columns = [findColumn(table, ANGLE), findColumn(table, FACTOR)];
  const numberAt = numberReader(table, columns, { suffix: /°$/, small: true });
  const factors = new Map<number, number>();
  for (const row of table.rows) {
    const fault = (why: string) => new LeastcostError(`${name}, line ${row.line}: ${why}.`);
    const [angle, text] = [numberAt(row, columns[0]), row.cells[columns[1]]];
    const factor = isMissing(text) || /^\+?inf(inity)?$/i.test(text) ? Infinity : numberAt(row, columns[1]);
    if (!(angle >= 0 && angle <= 180))
      throw fault(`the angle ${angle} is not from 0, with the flow, to 180, against it; both sides count alike`);
    if (factor <= 0)
      throw fault(
        `the factor ${factor} multiplies the cost, so it must be above 0; leave it empty to block that angle`,
      );
    if ((factors.get(angle) ?? factor) !== factor) throw fault("this angle is listed twice, with different factors");
    factors.set(angle, factor);
  }
  const lacking = [0, 180].filter((angle) => !factors.has(angle));
  if (lacking.length)
    throw new LeastcostError(
      `${name} must cover 0 to 180 degrees: add a row for ${lacking.join(" and ")}, with an empty factor if that is blocked.`,
    );
  return [...factors].map(([angle, factor]) => ({ angle, factor }));
}
