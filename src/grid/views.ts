import { type Area, type Layer, overlap, rowsOf, type Size, wholeOf } from "./layer.js";
import { loadAll } from "./loading.js";

/** Changes the `width` values of one row in place. They start at `values[start]`, which is the cell (row, col). */
export type RowChange = (values: Float64Array, start: number, width: number, row: number, col: number) => void;

/** The area of its sources that an area of a view is made from. It may reach past their edges. */
export type Footprint = (area: Area) => Area;

/** The `load` of a layer that reads `sources`, or undefined if none of them loads. */
export function loaderOf(
  sources: readonly (Layer | undefined)[],
  footprint: Footprint = (area) => area,
): Layer["load"] {
  const lazy = sources.filter((source): source is Layer => source?.load !== undefined);
  if (!lazy.length) return undefined;
  return (area, hold) => {
    const under = overlap(footprint(area), wholeOf(lazy[0]));
    return under && loadAll(lazy, under, hold);
  };
}

/** A layer that `read` works out from `sources`, which share one size. It loads when they do. */
export function view(
  { width, height, name, field }: Omit<Layer, "read">,
  sources: readonly (Layer | undefined)[],
  read: Layer["read"],
  footprint?: Footprint,
): Layer {
  return { width, height, name, field, read, load: loaderOf(sources, footprint) };
}

/** A view of `layer` whose values are changed as they are read. `others` are the further layers that `change` reads. */
export function changed(layer: Layer, change: RowChange, others: readonly Layer[] = []): Layer {
  return view(layer, [layer, ...others], (area, into, offset, stride) => {
    layer.read(area, into, offset, stride);
    for (let r = 0; r < area.height; r++) change(into, offset + r * stride, area.width, area.row + r, area.col);
  });
}

/** The cells of `area`, which lies inside `layer`, as a layer of their own. */
export function cropped(layer: Layer, { row, col, width, height }: Area): Layer {
  const under: Footprint = (area) => ({ ...area, row: area.row + row, col: area.col + col });
  const read: Layer["read"] = (area, into, offset, stride) => layer.read(under(area), into, offset, stride);
  return view({ width, height, name: layer.name }, [layer], read, under);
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
