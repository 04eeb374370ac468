import { LOCAL, WGS84 } from "../crs/crs.js";
import type { Grid, Transform } from "./georeference.js";
import { converter } from "./locate.js";

export const isOnEarth = ({ crs, transform }: Grid): boolean =>
  Boolean(crs && transform && crs.projection?.method !== LOCAL);

/** From WGS 84 to a grid's map coordinates. A grid that is not tied to the earth keeps its own. */
export const fromLonLat = (grid: Grid): Promise<Transform> => converter(WGS84, isOnEarth(grid) ? grid.crs : undefined);

export const toLonLat = (grid: Grid): Promise<Transform> => converter(isOnEarth(grid) ? grid.crs : undefined, WGS84);
