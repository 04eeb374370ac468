import { WGS84 } from "../crs/crs.js";
import { transformer } from "../crs/transform.js";
import { Georeference, type Grid } from "./georeference.js";
import { metresBetween } from "./step-lengths.js";

const SHARES = [1 / 6, 1 / 2, 5 / 6];
const STEP_METRES = 100;
const DIRECTIONS = 8;

/** The largest share by which a length on a projected grid differs from the ground's, of nine places across it. */
export async function distortionOf(grid: Grid): Promise<number> {
  const { crs, width, height } = grid;
  if (!crs?.projection) return 0;
  const toLonLat = await transformer(crs, WGS84);
  const geo = new Georeference(grid);
  const step = STEP_METRES / crs.metresPerUnit;
  let most = 0;
  for (const [x, y] of SHARES.flatMap((down) => SHARES.map((across) => geo.toMap(down * height, across * width)))) {
    for (let i = 0; i < DIRECTIONS; i++) {
      const angle = (Math.PI * i) / DIRECTIONS;
      const end = toLonLat(x + step * Math.cos(angle), y + step * Math.sin(angle));
      const error = Math.abs(STEP_METRES / metresBetween(WGS84.datum, toLonLat(x, y), end) - 1);
      // The corners of a world map lie off the earth.
      if (Number.isFinite(error)) most = Math.max(most, error);
    }
  }
  return most;
}
