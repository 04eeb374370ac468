import type { Area, Layer } from "../grid/layer.js";
import type { Size } from "./rasterise.js";

const STRIP_CELLS = 1 << 18;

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

/** Goes through `area` of some layers a row at a time. Each row's values last until the next is asked for. */
export function* rowsOf(layers: Layer[], area: Area): Generator<{ row: number; values: Float64Array[] }> {
  const { width } = area;
  const rows = Math.max(1, Math.min(area.height, Math.floor(STRIP_CELLS / width)));
  const strips = layers.map(() => new Float64Array(rows * width));
  for (let top = area.row; top < area.row + area.height; top += rows) {
    const height = Math.min(rows, area.row + area.height - top);
    for (const [i, layer] of layers.entries()) layer.read({ ...area, row: top, height }, strips[i], 0, width);
    for (let r = 0; r < height; r++)
      yield { row: top + r, values: strips.map((strip) => strip.subarray(r * width, (r + 1) * width)) };
  }
}

/** The least and greatest value in `area`, and how many cells have one. */
export function rangeOf(layer: Layer, area: Area): { min: number; max: number; count: number } {
  let [min, max, count] = [Infinity, -Infinity, 0];
  for (const {
    values: [values],
  } of rowsOf([layer], area)) {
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
