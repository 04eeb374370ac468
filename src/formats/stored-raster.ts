import type { Crs } from "../crs/crs.js";
import type { Geotransform, Grid } from "../geo/georeference.js";
import type { Area, Layer } from "../grid/layer.js";
import { loaderOf } from "../grid/views.js";
import type { Gap, Stored } from "./stored.js";
import type { VoidCheck } from "./voids.js";

/** A raster file as a layer: NaN where it has no data, and with its scale, offset and mask applied. */
export interface Raster extends Layer, Grid {
  readonly name: string;
  readonly format: string;
  /** By GDAL's names: `Byte`, `Int16`, `Float32`. */
  readonly dataType: string;
  readonly bands: number;
  readonly nodata?: number;
  /** The unit of its values, as the file spells it. */
  readonly unit?: string;
  /** Whether it has a colour table or names for its values. */
  readonly hasClasses?: boolean;
  /** The unit of its values as heights, where the file states one. */
  readonly metresPerHeight?: number;
  /** Whether it names a CRS, but has lost its place in that. */
  readonly isAdrift?: boolean;
  /** What the user should know about how it was read. */
  readonly notices: readonly string[];
}

/** The values that stored cells stand for: nodata and masked cells become NaN, and the rest are scaled. */
export class StoredRaster implements Raster {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly format: string;
  readonly dataType: string;
  readonly bands: number;
  readonly nodata?: number;
  readonly transform?: Geotransform;
  crs?: Crs;
  readonly unit?: string;
  readonly hasClasses?: boolean;
  metresPerHeight?: number;
  isAdrift?: boolean;
  checkVoids?: VoidCheck;
  readonly notices: string[];
  readonly cells: Layer;
  readonly load?: Layer["load"];
  private readonly mask?: Layer;
  private readonly scale: number;
  private readonly offset: number;
  private readonly gaps: Gap[];
  private maskRow = new Float64Array();

  constructor(name: string, stored: Stored, extraNodata?: number) {
    this.name = name;
    this.width = stored.cells.width;
    this.height = stored.cells.height;
    this.format = stored.format;
    this.dataType = stored.dataType;
    this.bands = stored.bands;
    this.nodata = Number.isNaN(extraNodata) ? stored.nodata : (extraNodata ?? stored.nodata);
    this.transform = stored.transform;
    this.unit = stored.unit?.trim() || undefined;
    this.hasClasses = stored.hasClasses;
    this.notices = stored.notice ? [stored.notice] : [];
    this.cells = stored.cells;
    this.mask = stored.mask;
    this.load = loaderOf([stored.cells, stored.mask]);
    this.scale = stored.scale ?? 1;
    this.offset = stored.offset ?? 0;
    const gaps = [stored.nodata, extraNodata].flatMap((nodata) => gapsOf(nodata, stored.dataType));
    this.gaps = stored.cells.takeGaps?.(gaps) ? [] : gaps;
  }

  read(area: Area, into: Float64Array, offset: number, stride: number): void {
    const { width, height } = area;
    this.cells.read(area, into, offset, stride);
    for (const gap of this.gaps) clearBetween(gap[0], gap[1], into, offset, stride, width, height);
    if (this.mask) this.applyMask(this.mask, area, into, offset, stride);
    this.checkVoids?.(area, into, offset, stride);
    if (this.scale === 1 && this.offset === 0) return;
    for (let r = 0; r < height; r++) {
      for (let at = offset + r * stride, end = at + width; at < end; at++)
        into[at] = into[at] * this.scale + this.offset;
    }
  }

  private applyMask(
    mask: Layer,
    { row, col, width, height }: Area,
    into: Float64Array,
    offset: number,
    stride: number,
  ): void {
    if (this.maskRow.length < width) this.maskRow = new Float64Array(width);
    const { maskRow } = this;
    for (let r = 0; r < height; r++) {
      mask.read({ row: row + r, col, width, height: 1 }, maskRow, 0, width);
      for (let c = 0; c < width; c++) if (maskRow[c] === 0) into[offset + r * stride + c] = Number.NaN;
    }
  }
}

function clearBetween(
  low: number,
  high: number,
  into: Float64Array,
  offset: number,
  stride: number,
  width: number,
  rows: number,
): void {
  for (let r = 0; r < rows; r++) {
    for (let at = offset + r * stride, end = at + width; at < end; at++) {
      if (into[at] <= high && into[at] >= low) into[at] = Number.NaN;
    }
  }
}

/**
 * The stored values that count as `nodata`. Floats match as in GDAL, to four steps of a float32, because tags round
 * them; and the largest float32 matches every rounding of it, such as 3.4e38.
 */
function gapsOf(nodata: number | undefined, dataType: string): Gap[] {
  if (nodata === undefined || Number.isNaN(nodata)) return [];
  if (!dataType.startsWith("Float") || !Number.isFinite(nodata)) return [[nodata, nodata]];
  if (Math.abs(nodata) >= 3.4e38 * 0.999) return [nodata < 0 ? [-Infinity, -3.39e38] : [3.39e38, Infinity]];
  const margin = Math.abs(nodata) * 2 ** -21;
  return [[nodata - margin, nodata + margin]];
}
