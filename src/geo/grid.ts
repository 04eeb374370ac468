import type { Crs, Transform } from "../crs/crs.js";

/** GDAL's six numbers: x = t[0] + col t[1] + row t[2] and y = t[3] + col t[4] + row t[5], at a cell's top left. */
export type Geotransform = readonly [number, number, number, number, number, number];

/** Where a raster lies. With no transform, x is the column and y the row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly transform?: Geotransform;
  readonly crs?: Crs;
  readonly name?: string;
  /** Only where the projection stretches lengths: from the map to degrees, and NaN off the earth. See `measured`. */
  readonly unproject?: Transform;
}

export const PLAIN: Geotransform = [0, 1, 0, 0, 0, 1];

/** Whether a grid has a georeference. GDAL writes the plain transform for one that has none. */
export const isPlaced = ({ transform, crs }: Grid): boolean =>
  transform !== undefined && (crs !== undefined || String(transform) !== String(PLAIN));
