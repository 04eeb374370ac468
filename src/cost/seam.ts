// Where a grid wraps, the steps between its last columns and its first are priced on a narrow grid of their own:
//
//     +-----------------+        +-----+
//     |B               A|   ->   | A|B |    A and B are each as wide as the longest move
//     +-----------------+        +-----+
import type { Layer } from "../grid/layer.js";
import { TILE } from "../grid/tile-layout.js";
import { Tiling } from "../grid/tiling.js";
import { LAYERS, type Rules } from "./rules.js";

/** A layer's columns from `left` on, round the seam. It can be read past its own sides too. */
export const roundFrom = (layer: Layer, tiling: Tiling, left: number, width: number): Layer => ({
  width,
  height: tiling.height,
  read(area, into, offset, stride) {
    for (let c = 0; c < area.width; c++)
      layer.read({ ...area, col: tiling.column(area.col + c + left), width: 1 }, into, offset + c, stride);
  },
});

export const touchesSeam = ({ tiling, halo }: Rules, tile: number): boolean =>
  tiling.wraps && (tiling.left(tile) === 0 || tiling.left(tile) + TILE + halo > tiling.width);

/** The rules of that grid, or of any other strip of `width` columns from the whole grid's column `left`. */
export function seamRules(rules: Rules, left = -rules.halo, width = 2 * rules.halo): Rules {
  const { tiling, edgeCost, crossings } = rules;
  const { height } = tiling;
  const onGrid = (col: number) => tiling.column(col + left);
  const joined = (layer: Layer) => roundFrom(layer, tiling, left, width);
  return {
    ...rules,
    watch: {},
    isStrip: true,
    ...Object.fromEntries(LAYERS.map((name) => [name, rules[name] && joined(rules[name])])),
    tiling: new Tiling(width, height),
    edgeCost: edgeCost && ((row, col, toRow, toCol) => edgeCost(row, onGrid(col), toRow, onGrid(toCol))),
    crossings: crossings?.seenFrom(onGrid(0)),
    shortcuts: undefined,
  };
}
