// Results that are worked out from other layers as they are read.
import { openCellsOf } from "../cost/open-cells.js";
import type { Rules } from "../cost/rules.js";
import { type Layer, readArea, valueAt, wholeOf } from "../grid/layer.js";
import { checkCell } from "../grid/tiling.js";
import { view } from "../grid/views.js";
import type { ResultGrid } from "../types/core.js";

/** `layer` as a result that covers these cells. */
export function asResult(layer: Layer, { reached, bounds }: Pick<ResultGrid, "reached" | "bounds">): ResultGrid {
  const { width, height } = layer;
  return {
    ...view({ width, height }, [layer], (area, into, offset, stride) => layer.read(area, into, offset, stride)),
    reached,
    bounds,
    at: ([row, col]) => valueAt(layer, row, col),
    toArray: () => readArea(layer),
  };
}

/** The same values, and 0 in the open cells that have none. Those do not count as `reached`. */
export function withZeros(rules: Rules, grid: ResultGrid): ResultGrid {
  const open = openCellsOf(rules);
  const filled = view(grid, [open], (area, into, offset, stride) => {
    const values = readArea(grid, area);
    open.read(area, into, offset, stride);
    for (let r = 0, i = 0; r < area.height; r++)
      for (let at = offset + r * stride; at < offset + r * stride + area.width; at++, i++)
        if (values[i] < Infinity) into[at] = values[i];
  });
  const result = asResult(filled, { reached: grid.reached, bounds: wholeOf(grid) });
  return {
    ...result,
    at(cell) {
      checkCell(rules.tiling, cell, "The cell");
      return result.at(cell);
    },
  };
}
