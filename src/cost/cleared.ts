import { type Body, meanUnder } from "../grid/clearance.js";
import { type Layer, readArea, type Size } from "../grid/layer.js";
import { constant, view } from "../grid/views.js";
import { negativeValue } from "./rules.js";

/** What can block a cell. */
export type Obstacles = Partial<Record<"cost" | "elevation" | "surcharge" | "blocked", Layer>>;

/** The friction that a body feels: the mean under it, and none where any cell under it is blocked. */
export function clearedCost(
  body: Body,
  size: Size,
  { cost, elevation, surcharge, blocked }: Obstacles,
  wraps?: boolean,
): Layer {
  const plain = cost ?? constant(size, 1);
  const open = view(plain, [cost, elevation, surcharge, blocked], (area, into, offset, stride) => {
    plain.read(area, into, offset, stride);
    const [heights, extras, walls] = [elevation, surcharge, blocked].map((layer) => layer && readArea(layer, area));
    for (let r = 0, cell = 0; r < area.height; r++) {
      for (let c = 0, at = offset + r * stride; c < area.width; c++, at++, cell++) {
        const all = Math.fround(into[at]) + Math.fround(heights?.[cell] ?? 0) + Math.fround(extras?.[cell] ?? 0);
        if (!Number.isFinite(all) || (walls && walls[cell] !== 0)) into[at] = Number.NaN;
        else if (into[at] < 0) throw negativeValue(plain, area.row + r, area.col + c, into[at]);
      }
    }
  });
  return Object.defineProperty(meanUnder(body, open, wraps), "least", { get: () => (cost ? cost.least : 1) });
}
