import { type Area, type Layer, rowsOf, type Size } from "./layer.js";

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
