import type { Band } from "../../formats/raster-output.js";
import type { Grid } from "../../geo/georeference.js";
import { constant } from "../../grid/views.js";
import { OPTIONS } from "../../job/job.js";
import { asStored } from "../align.js";
import type { Answer } from "../answer.js";

/** What a raster of an answer holds: a band for each variant, or else one. `further` is the key of a further raster. */
export function bandsOf(whole: Answer, further?: string): { bands: Band[]; grid: Grid; float64: boolean } {
  const { grid, variants = [{ name: undefined, answer: whole }] } = whole;
  const bands = variants.map(({ name, answer }) => {
    const other = further ? { values: answer?.rasters?.[further](), unit: OPTIONS[further].kind.unit } : answer?.raster;
    const { values = constant(grid, Infinity), unit } = other ?? { values: answer?.result, unit: answer?.unit };
    // A cell with no cost is infinitely far, but it does not hold infinitely many people or routes.
    return { layer: asStored(values, grid)[0], name, unit, blank: other ? Number.NaN : Infinity };
  });
  const float64 = variants.some(({ answer }) => further === "nearest" && answer?.hasLongNumbers);
  return { bands, grid: grid.stored ?? grid, float64 };
}
