import { type Body, meanUnder } from "../grid/clearance.js";
import { type Layer, readArea } from "../grid/layer.js";
import { changed, constant, view } from "../grid/views.js";
import { negativeValue, type Rules } from "./rules.js";

/** A layer of costs that refuses a negative value, which a mean could hide. */
export const checkedCost = (layer: Layer): Layer =>
  changed(layer, (values, start, width, row, col) => {
    for (let c = 0; c < width; c++) {
      const value = Math.fround(values[start + c]);
      if (value < 0 && value > -Infinity) throw negativeValue(layer, row, col + c, value);
    }
  });

export const meanCost = (body: Body, { tiling }: Rules, layer: Layer): Layer =>
  meanUnder(body, checkedCost(layer), tiling.wraps);

/** The friction that a body feels: the mean under it, and none where any cell under it is blocked. */
export function clearedCost(body: Body, rules: Rules): Layer {
  const { tiling, cost, elevation, surcharge, flowEast, flowNorth, blocked } = rules;
  const plain = cost ?? constant(tiling, 1);
  const others = [elevation, surcharge, flowEast, flowNorth].flatMap((layer) => layer ?? []);
  const open = view(plain, [cost, blocked, ...others], (area, into, offset, stride) => {
    plain.read(area, into, offset, stride);
    const [needed, walls] = [others.map((layer) => readArea(layer, area)), blocked && readArea(blocked, area)];
    for (let r = 0, cell = 0; r < area.height; r++) {
      for (let c = 0, at = offset + r * stride; c < area.width; c++, at++, cell++) {
        let all = Math.fround(into[at]);
        for (const values of needed) all += Math.fround(values[cell]);
        if (!Number.isFinite(all) || (walls && walls[cell] !== 0)) into[at] = Number.NaN;
      }
    }
  });
  return Object.defineProperty(meanCost(body, rules, open), "least", { get: () => (cost ? cost.least : 1) });
}
