import type { GeoKeys } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import type { Geotransform } from "../geo/georeference.js";
import type { Layer, Size } from "../grid/layer.js";
import type { Runtime } from "../runtime/runtime.js";

/** What a file, or a file beside it, says about its cells. */
export interface Description {
  nodata?: number;
  scale?: number;
  offset?: number;
  /** The name of the values' unit. */
  unit?: string;
  /** Whether it has a colour table or names for its values. */
  hasClasses?: boolean;
  transform?: Geotransform;
  /** An EPSG code, WKT, or a GeoTIFF's keys. */
  crs?: string | GeoKeys;
  /** Whether it is placed by control points, which no geotransform stands for. */
  hasControlPoints?: boolean;
}

/** The stored values that mean no data, with both ends. */
export type Gap = [low: number, high: number];

export interface Cells extends Layer {
  /** Asked before the first read: whether the cells will themselves come as NaN in `gaps`, which makes reads quicker. */
  takeGaps?(gaps: Gap[]): boolean;
}

/** One band of a raster file, as it is stored. The reader of each format gives this. */
export interface Stored extends Description {
  format: string;
  dataType: string;
  bands: number;
  cells: Cells;
  /** 0 where there is no data. */
  mask?: Layer;
  /** Whether the mask is one of the bands. */
  hasAlpha?: boolean;
  notice?: string;
}

/** A sound file in a format, or with a feature, that is not read here. GDAL may read it. */
export class Unsupported extends LeastcostError {}

/** Cells that `make` gives when they are first read, and again if they have had to go. */
export function lazyCells({ cache }: Runtime, { width, height }: Size, bytesPerCell: number, make: () => Layer): Cells {
  const cells = cache.memoize(width * height * bytesPerCell, make);
  return { width, height, read: (area, into, offset, stride) => cells().read(area, into, offset, stride) };
}

export function checkBand(band: number, bands: number, name: string): void {
  if (Number.isInteger(band) && band >= 1 && band <= bands) return;
  throw new LeastcostError(
    `${name} has no band ${band}: ${bands === 1 ? "it has only band 1" : `pick one from 1 to ${bands}`}.`,
  );
}

export function allocate<T>(name: string, make: () => T): T {
  try {
    return make();
  } catch {
    throw new LeastcostError(`${name} does not fit in memory: crop it, or make its cells larger.`, "too-large");
  }
}

/** A number as C programs write it, with `nan` and `inf`, or with a decimal comma. Undefined if it is none. */
export function parseNumber(text: string | undefined): number | undefined {
  const word = text?.trim() ?? "";
  if (/^[-+]?(\d+([.,]\d*)?|[.,]\d+)([ed][-+]?\d+)?$/i.test(word))
    return Number(word.replace(",", ".").replace(/d/i, "e"));
  if (/^[-+]?(nan(\(\w*\))?|1\.#(qnan|ind)0*)$/i.test(word)) return Number.NaN;
  if (/^[-+]?(inf|infinity|1\.#inf0*)$/i.test(word)) return word[0] === "-" ? -Infinity : Infinity;
  return undefined;
}
