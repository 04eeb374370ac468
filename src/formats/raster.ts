import type { Crs } from "../geo/crs.js";
import type { Grid } from "../geo/georeference.js";
import type { Area, Layer } from "../grid/layer.js";
import type { ByteSource } from "./bytes.js";

/** A raster file as a layer: NaN where it has no data, and with its scale, offset and mask applied. */
export interface Raster extends Layer, Grid {
  readonly name: string;
  readonly format: string;
  /** By GDAL's names: `Byte`, `Int16`, `Float32`. */
  readonly dataType: string;
  readonly bands: number;
  readonly nodata?: number;
  /** The unit of its values as heights, where the file states one. */
  readonly metresPerHeight?: number;
  /** What the user should know about how it was read. */
  readonly notices: readonly string[];
}

export interface RasterOptions {
  /** From 1. */
  band?: number;
  /** A stored value that means no data, beside any that the file names. */
  nodata?: number;
  /** Takes the place of the file's CRS. */
  crs?: Crs;
  /** Finds a file that lies beside the raster, such as `dem.prj`. */
  sidecar?: (name: string) => ByteSource | undefined;
}

/** Outside its `bounds`, if it has them, a layer has no data. */
export type OutputLayer = Layer & { readonly bounds?: Area };

export interface WriteOptions {
  float64?: boolean;
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}
