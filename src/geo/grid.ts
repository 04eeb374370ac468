import type { Crs } from "../crs/crs.js";

/** GDAL's six numbers: x = t[0] + col t[1] + row t[2] and y = t[3] + col t[4] + row t[5], at a cell's top left. */
export type Geotransform = readonly [number, number, number, number, number, number];

/** Where a raster lies. With no transform, x is the column and y the row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly transform?: Geotransform;
  readonly crs?: Crs;
  readonly name?: string;
}
