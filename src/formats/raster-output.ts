import { type Area, type Layer, overlap, wholeOf } from "../grid/layer.js";
import type { Runtime } from "../runtime/runtime.js";

/** Outside its `bounds`, if it has them, a layer has no data. */
export type OutputLayer = Layer & { readonly bounds?: Area };

export interface Band {
  layer: OutputLayer;
  /** That of its variant. Like the unit, it is written where the format can say. */
  name?: string;
  unit?: string;
  /** Stands for no value, where the format has no nodata of its own. */
  blank?: number;
}

export interface WriteOptions {
  /** Does the compressing. */
  runtime?: Runtime;
  float64?: boolean;
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

/** The part of `area` that can hold data, if any. */
export function partWithData(layer: OutputLayer, area: Area): Area | undefined {
  const inside = overlap(area, wholeOf(layer));
  return inside && layer.bounds ? overlap(inside, layer.bounds) : inside;
}

/** Fills `into` with `area`, which may reach past the layer. */
export function readPadded(layer: OutputLayer, area: Area, into: Float64Array): void {
  const part = partWithData(layer, area);
  if (part?.width !== area.width || part.height !== area.height) into.fill(Number.NaN);
  if (part) layer.read(part, into, (part.row - area.row) * area.width + part.col - area.col, area.width);
}

/** A function for a writer to await as it goes, which now and then reports progress and lets other events run. */
export function pacer({ onProgress, signal }: WriteOptions): (fraction: number) => Promise<void> {
  let last = Date.now();
  return async (fraction) => {
    signal?.throwIfAborted();
    if (Date.now() - last < 100) return;
    onProgress?.(fraction);
    await new Promise((resolve) => setTimeout(resolve));
    last = Date.now();
  };
}
