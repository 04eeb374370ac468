// What the values of --cost stand for: classes, a pace or a speed, or a friction as they are.

import { negativeValue } from "../../cost/rules.js";
import { LeastcostError } from "../../errors.js";
import type { ClassTable } from "../../formats/tables/classes.js";
import type { Layer } from "../../grid/layer.js";
import { changed } from "../../grid/views.js";
import type { Pace } from "../../job/units.js";

/** A class of 0.1 is stored in a Float32 raster as the nearest value that it has. */
export function byCode<Value>(
  { rows }: ClassTable,
  pick: (row: ClassTable["rows"][number]) => Value,
): Map<number, Value> {
  return new Map(
    [Math.fround, Number].flatMap((stored) =>
      rows.flatMap((row) => (row.code === undefined ? [] : [[stored(row.code), pick(row)] as const])),
    ),
  );
}

export function classified(cover: Layer, table: string, values: Map<number, number>, noData: number): Layer {
  return changed(cover, (cells, start, width, row, col) => {
    let [code, value]: [number, number | undefined] = [Number.NaN, noData];
    for (let c = 0; c < width; c++) {
      if (cells[start + c] !== code) {
        code = cells[start + c];
        value = Number.isFinite(code) ? values.get(code) : noData;
      }
      if (value === undefined) {
        throw new LeastcostError(
          `${cover.name} has class ${code} at cell:${row},${col + c}, which ${table} does not list: add a row for it, with an empty value to block it.`,
          "input",
          "classes",
        );
      }
      cells[start + c] = value;
    }
  });
}

/** The friction at which level ground takes the time that a raster of paces or speeds says. */
export function paced(cost: Layer, { seconds, isSpeed }: Pace, levelCost: number): Layer {
  const scale = seconds / levelCost;
  return changed(cost, (values, start, width, row, col) => {
    for (let at = start; at < start + width; at++) {
      const value = values[at];
      if (!Number.isFinite(value) || (isSpeed && !value)) values[at] = Number.NaN;
      else if (value < 0) throw negativeValue(cost, row, col + at - start, value);
      else values[at] = isSpeed ? scale / value : scale * value;
    }
  });
}
