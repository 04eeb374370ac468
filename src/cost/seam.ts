// Where a grid wraps, the steps between its last columns and its first are priced on a narrow grid of their own:
//
//     +-----------------+        +-----+
//     |B               A|   ->   | A|B |    A and B are each as wide as the longest move
//     +-----------------+        +-----+
import type { Layer } from "../grid/layer.js";
import { Tiling } from "../grid/tiling.js";
import { LAYERS, type Rules } from "./rules.js";

/** The rules of that grid, or of any other strip of `width` columns from the whole grid's column `left`. */
export function seamRules(rules: Rules, left = -rules.halo, width = 2 * rules.halo): Rules {
  const { tiling, edgeCost, crossings } = rules;
  const { height } = tiling;
  const onGrid = (col: number) => tiling.column(col + left);
  const joined = (layer: Layer): Layer => ({
    width,
    height,
    read(area, into, offset, stride) {
      for (let c = 0; c < area.width; c++) {
        layer.read({ ...area, col: onGrid(area.col + c), width: 1 }, into, offset + c, stride);
      }
    },
  });
  return {
    ...rules,
    watch: {},
    ...Object.fromEntries(LAYERS.map((name) => [name, rules[name] && joined(rules[name])])),
    tiling: new Tiling(width, height),
    edgeCost: edgeCost && ((row, col, toRow, toCol) => edgeCost(row, onGrid(col), toRow, onGrid(toCol))),
    crossings: crossings?.seenFrom(onGrid(0)),
    shortcuts: undefined,
  };
}
