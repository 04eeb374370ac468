// What the values of --cost are in. Where a raster does not say, and they look like something else than costs, it is refused.
import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import type { Layer } from "../grid/layer.js";
import { view } from "../grid/views.js";
import type { StudySettings } from "../job/job.js";
import { type Pace, paceIn } from "../job/units.js";

/** Undefined where the values are costs, or classes. */
export function paceOf(cost: Raster, { costUnit, classes }: StudySettings): Pace | undefined {
  if (classes) return undefined;
  const pace = paceIn(costUnit ?? cost.unit ?? "");
  if (pace || costUnit || !cost.hasClasses) return pace;
  throw new LeastcostError(
    `${cost.name} has a colour table or names for its values, so they seem to be classes: price them with --classes TABLE, or add --cost-unit factor if they are costs.`,
    "input",
    "classes",
  );
}

/** As factors on walking, these are over 25 km/h, and under 0.5 km/h. */
const [TOO_QUICK, TOO_SLOW] = [0.2, 10];
const MOST = 0.9;
const ENOUGH_CELLS = 50_000;

/** Factors on a time, which are judged by the first cells that a search reads, so that nothing is read for their sake. */
export function plausibleFactors(cost: Layer): Layer {
  let [count, paces, codes] = [0, 0, 0];
  const enough = Math.min(200, (cost.width * cost.height) / 2);
  const judge = () => {
    if (count < enough || Math.max(paces, codes) <= MOST * count) return;
    const [like, mend, field] =
      paces > codes
        ? ["a pace", "its unit, as in --cost-unit min/m", "costUnit"]
        : ["classes or speeds", "--classes TABLE or --cost-unit km/h", "classes"];
    throw new LeastcostError(
      `The values of ${cost.name} look like ${like}: give ${mend}, or --cost-unit factor if they multiply the walking time.`,
      "input",
      field,
    );
  };
  return view(cost, [cost], (area, into, offset, stride) => {
    // What was refused once stays so.
    judge();
    cost.read(area, into, offset, stride);
    if (count > ENOUGH_CELLS || (area.width === 1 && cost.width > 1)) return;
    for (let r = 0; r < area.height; r++) {
      for (const value of into.subarray(offset + r * stride, offset + r * stride + area.width)) {
        if (!(value > 0 && value < Infinity)) continue;
        count++;
        paces += Number(value < TOO_QUICK);
        codes += Number(value >= TOO_SLOW && Number.isInteger(value));
      }
    }
    judge();
  });
}
