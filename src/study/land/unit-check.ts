import type { Layer } from "../../grid/layer.js";
import { view } from "../../grid/views.js";
import type { Notify } from "../files.js";

/** As a factor on walking, less would be over 25 km/h; as seconds a metre, over 18 km/h. */
const PACE_BELOW = 0.2;
const ENOUGH_CELLS = 50_000;

/**
 * Gives a notice if a cost with no unit, about to be taken for a time, looks like a pace, speeds or class codes. It is
 * judged by the first cells that a search reads, so that nothing is read for its sake. `takenAs` ends the sentence
 * "its values are taken as".
 */
export function withUnitCheck(cost: Layer, takenAs: string, notify: Notify): Layer {
  let [count, small, whole, most, isDone] = [0, 0, 0, 0, false];
  const enough = Math.min(200, (cost.width * cost.height) / 2);
  return view(cost, [cost], (area, into, offset, stride) => {
    cost.read(area, into, offset, stride);
    if (isDone || (area.width === 1 && cost.width > 1)) return;
    for (let r = 0; r < area.height; r++) {
      for (const value of into.subarray(offset + r * stride, offset + r * stride + area.width)) {
        if (!(value > 0 && value < Infinity)) continue;
        count++;
        small += Number(value < PACE_BELOW);
        whole += Number(Number.isInteger(value));
        most = Math.max(most, value);
      }
    }
    if (count < enough) return;
    const start = `The values of ${cost.name} are taken as ${takenAs}, but look like`;
    const [isPace, isClass] = [small > 0.9 * count, whole === count && most > 1];
    if (isPace) notify(`${start} a pace: if they are minutes a metre, add --cost-unit min/m.`, "costUnit");
    if (isClass)
      notify(`${start} class codes or speeds: if they are, add --classes TABLE or --cost-unit km/h.`, "classes");
    isDone = isPace || isClass || count > ENOUGH_CELLS;
  });
}
