import type { Area, Layer } from "../grid/layer.js";
import type { Size } from "./rasterise.js";

const STRIP_ROWS = 32;

/** Changes the `width` values of one row in place. They start at `values[start]`, which is the cell (row, col). */
export type RowChange = (values: Float64Array, start: number, width: number, row: number, col: number) => void;

/** A view of `layer` whose values are changed as they are read. */
export function changed(layer: Layer, change: RowChange): Layer {
  return {
    width: layer.width,
    height: layer.height,
    name: layer.name,
    read(area, into, offset, stride) {
      layer.read(area, into, offset, stride);
      for (let r = 0; r < area.height; r++) change(into, offset + r * stride, area.width, area.row + r, area.col);
    },
  };
}

export function constant({ width, height }: Size, value: number): Layer {
  return {
    width,
    height,
    read(area, into, offset, stride) {
      for (let r = 0; r < area.height; r++) into.fill(value, offset + r * stride, offset + r * stride + area.width);
    },
  };
}

/** Goes through `area` a row at a time. Each row's values last until the next is asked for. */
export function* rowsOf(layer: Layer, area: Area): Generator<{ row: number; values: Float64Array }> {
  const { width } = area;
  const strip = new Float64Array(Math.min(STRIP_ROWS, area.height) * width);
  for (let top = area.row; top < area.row + area.height; top += STRIP_ROWS) {
    const height = Math.min(STRIP_ROWS, area.row + area.height - top);
    layer.read({ ...area, row: top, height }, strip, 0, width);
    for (let r = 0; r < height; r++) yield { row: top + r, values: strip.subarray(r * width, (r + 1) * width) };
  }
}

/** The least and greatest value in `area`, and how many cells have one. */
export function rangeOf(layer: Layer, area: Area): { min: number; max: number; count: number } {
  let [min, max, count] = [Infinity, -Infinity, 0];
  for (const { values } of rowsOf(layer, area)) {
    for (let c = 0; c < values.length; c++) {
      const value = values[c];
      if (!Number.isFinite(value)) continue;
      if (value < min) min = value;
      if (value > max) max = value;
      count++;
    }
  }
  return { min, max, count };
}
