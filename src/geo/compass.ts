// Where true east and north lie on a grid. A projection turns them, by degrees even within a UTM zone.
import { eccentricitySquared, isLonLat, WGS84 } from "../crs/crs.js";
import type { Metric } from "../grid/lengths.js";
import { Georeference, type Grid, type Point } from "./georeference.js";
import { isPlaced } from "./grid.js";
import { isOnEarth, toLonLat } from "./lonlat.js";
import { SmoothMap } from "./smooth-map.js";

/** In radians. */
const TOLERANCE = 1e-5;
/** A projection is differenced over so many metres each way. */
const STEP_METRES = 100;
const RADIAN = Math.PI / 180;

/** The east and north of a row's direction, and 1 if the rows above lie to its left, else -1. */
function axesOf([east, north]: Point, down: Point): number[] {
  const length = Math.hypot(east, north);
  return [east / length, north / length, Math.sign(north * down[0] - east * down[1])];
}

/** Those three numbers for each cell. Undefined where rows run east and north is up, everywhere. */
export async function compassOf(grid: Grid): Promise<Pick<Metric, "read"> | undefined> {
  const { transform: t, crs } = grid;
  if (!t || !isPlaced(grid)) return undefined;
  const isUpright = !t[2] && !t[4];
  if (!crs || !isOnEarth(grid) || (isUpright && isLonLat(crs))) {
    const axes = axesOf([t[1], t[4]], [t[2], t[5]]);
    return axes[0] === 1 && axes[2] === 1
      ? undefined
      : new SmoothMap(
          () => axes,
          () => TOLERANCE,
        );
  }
  const [geo, toDegrees] = [new Georeference(grid), await toLonLat(grid)];
  const { width, height } = geo.metres();
  const squared = eccentricitySquared(WGS84.datum);
  const axesAt = (row: number, col: number) => {
    const over = (dRow: number, dCol: number): Point => {
      const [from, to] = [-1, 1].map((way) => toDegrees(...geo.centre([row + way * dRow, col + way * dCol])));
      const [east, latitude] = [((to[0] - from[0] + 540) % 360) - 180, (RADIAN * (from[1] + to[1])) / 2];
      return [east * Math.cos(latitude), ((to[1] - from[1]) * (1 - squared)) / (1 - squared * Math.sin(latitude) ** 2)];
    };
    return axesOf(over(0, Math.min(STEP_METRES / width, 50)), over(Math.min(STEP_METRES / height, 50), 0));
  };
  return new SmoothMap(axesAt, () => TOLERANCE);
}
