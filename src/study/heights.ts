import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { FOOT, heightUnitsOf, US_FOOT } from "../formats/height-units.js";
import type { Raster } from "../formats/raster.js";
import type { Layer } from "../grid/layer.js";
import { changed } from "../grid/views.js";
import type { StudySettings } from "../job/job.js";

const HEIGHT_UNITS = { m: 1, ft: FOOT, "us-ft": US_FOOT };
const MEND = "add --elevation-unit m, ft or us-ft";

/** The two kinds of foot differ by less, and files mix them up to no harm. */
const isSame = (a: number, b: number) => Math.abs(a / b - 1) < 1e-5;
const sayUnit = (metres: number) => (metres === 1 ? "metres" : isSame(metres, FOOT) ? "feet" : `units of ${metres} m`);

/** The metres in a unit of a DEM's heights, as the file has it. */
function statedScale(dem: Raster): number {
  const fault = (why: string) => new LeastcostError(`${dem.name} ${why}: ${MEND}.`, "input", "elevationUnit");
  const stated = heightUnitsOf(dem);
  const [first, ...others] = stated.flatMap(({ where, metres }) => (metres ? { where, metres } : []));
  const odd = others.find(({ metres }) => !isSame(metres, first.metres));
  if (odd)
    throw fault(
      `has heights in ${sayUnit(first.metres)} by ${first.where}, but in ${sayUnit(odd.metres)} by ${odd.where}`,
    );
  if (stated.some(({ metres }) => !metres))
    throw fault(`has heights in "${excerpt(dem.unit ?? "")}", which is no known unit`);
  if (dem.metresPerHeight === undefined && dem.crs && dem.crs.metresPerUnit !== 1)
    throw fault("is not mapped in metres and does not say what its heights are in");
  return dem.metresPerHeight ?? 1;
}

/** A DEM in metres. */
export function heights(dem: Raster, given: StudySettings["elevationUnit"]): Layer {
  if (dem.hasClasses && dem.format === "PNG")
    throw new LeastcostError(
      `${dem.name} holds the numbers of a palette's colours, which are no heights: save it in greyscale.`,
      "input",
      "elevation",
    );
  const scale = given ? HEIGHT_UNITS[given] : statedScale(dem);
  if (scale === 1) return dem;
  return changed(dem, (values, start, width) => {
    for (let at = start; at < start + width; at++) values[at] *= scale;
  });
}
