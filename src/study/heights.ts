import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { FOOT, heightUnitsOf, US_FOOT } from "../formats/height-units.js";
import type { Raster } from "../formats/raster.js";
import type { Layer } from "../grid/layer.js";
import { changed } from "../grid/views.js";
import type { StudySettings } from "../job/job.js";
import type { Notify } from "./files.js";

const HEIGHT_UNITS = { m: 1, ft: FOOT, "us-ft": US_FOOT };
const MEND = "add --elevation-unit m, ft or us-ft";

/** The two kinds of foot differ by less, and files mix them up to no harm. */
const isSame = (a: number, b: number) => Math.abs(a / b - 1) < 1e-5;
const sayUnit = (metres: number) => (metres === 1 ? "metres" : isSame(metres, FOOT) ? "feet" : `units of ${metres} m`);

/** The metres in a unit of a DEM's heights, as the file has it. */
function statedScale(dem: Raster, notify: Notify): number {
  const fault = (why: string) => new LeastcostError(`${dem.name} ${why}: ${MEND}.`, "input", "elevationUnit");
  const stated = heightUnitsOf(dem);
  const [first, ...others] = stated.flatMap(({ where, metres }) => (metres ? { where, metres } : []));
  const odd = others.find(({ metres }) => !isSame(metres, first.metres));
  if (odd)
    throw fault(
      `has heights in ${sayUnit(first.metres)} by ${first.where}, but in ${sayUnit(odd.metres)} by ${odd.where}`,
    );
  const scale = dem.metresPerHeight;
  const unknown =
    stated.some(({ metres }) => !metres) && `has heights in "${excerpt(dem.unit ?? "")}", which is no known unit`;
  if (scale === undefined && dem.crs && dem.crs.metresPerUnit !== 1)
    throw fault(unknown || "is not mapped in metres and does not say what its heights are in");
  if (unknown)
    notify(`${dem.name} ${unknown}, so they are taken for ${sayUnit(scale ?? 1)}; if not, ${MEND}.`, "elevationUnit");
  return scale ?? 1;
}

function findVoid(values: Float64Array, start: number, end: number): number {
  for (let at = start; at < end; at++) {
    const value = values[at];
    if (Math.abs(value) >= 9999 && (value === -9999 || Math.abs(value) >= 32767) && Number.isFinite(value)) return at;
  }
  return -1;
}

/** A DEM in metres, which warns when it meets a value that looks like a void. */
export function heights(dem: Raster, given: StudySettings["elevationUnit"], notify: Notify): Layer {
  const scale = given ? HEIGHT_UNITS[given] : statedScale(dem, notify);
  let warned = false;
  return changed(dem, (values, start, width, row, col) => {
    const at = warned ? -1 : findVoid(values, start, start + width);
    if (at >= 0) {
      warned = true;
      notify(
        `${dem.name} has a height of ${values[at]} at cell:${row},${col + at - start}; if that marks a void, add --nodata ${values[at]}.`,
        "nodata",
      );
    }
    if (scale !== 1) for (let at = start; at < start + width; at++) values[at] *= scale;
  });
}
