// Whether a grid's cells are as large as they will be taken to be.
import { isLonLat, LOCAL } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import { OPTIONS, type StudySettings } from "../job/job.js";
import type { Supply } from "./rasters.js";

/** Nobody maps the ground in smaller cells, within a few hundred metres of the origin. */
const FINEST_METRES = 0.1;

function looksLikeDegrees(grid: Grid): boolean {
  const { crs, transform, width, height } = grid;
  if (!transform || (crs && (isLonLat(crs) || crs.projection?.method === LOCAL))) return false;
  const geo = new Georeference(grid);
  const corners = [geo.toMap(0, 0), geo.toMap(height, 0), geo.toMap(height, width)];
  if (!corners.every(([x, y]) => Math.abs(x) <= 361 && Math.abs(y) <= 91)) return false;
  // A floor plan has its corner at the origin.
  if (corners.some(([x, y]) => Math.hypot(x, y) < 1e-9)) return false;
  const cell = Math.hypot(transform[1], transform[4]);
  return cell < FINEST_METRES || Math.abs(cell * width - 360) <= cell;
}

/** Why a raster's lengths cannot be taken for metres, with the mend. */
export function scaleDoubt(raster: Raster, { crs }: Supply): string | undefined {
  const { name } = raster;
  if (raster.isAdrift)
    return `${name} names a CRS but does not say where it lies: export it again, or add a world file.`;
  if (!looksLikeDegrees(raster) || (crs && raster.crs)) return undefined;
  return `${name} seems to be in degrees, but does not say so: add --crs EPSG:4326, or --crs local if it is in metres.`;
}

const hasDistance = ([key, value]: [string, unknown]) =>
  OPTIONS[key]?.kind.unit === "metres" || /\|buffer=|"length"/i.test(JSON.stringify(value) ?? "");

export function checkScale(raster: Raster, settings: StudySettings): void {
  const doubt = scaleDoubt(raster, settings);
  if (doubt && (settings.per !== "cell" || Object.entries(settings).some(hasDistance)))
    throw new LeastcostError(doubt, "input", raster.isAdrift ? undefined : "crs");
}
