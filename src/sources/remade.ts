import type { Raster } from "../formats/raster.js";
import type { Layer } from "../grid/layer.js";
import { view } from "../grid/views.js";

/** A raster with the values of `cells`, which is described as `model` is but for `changes`. */
export function remade(model: Raster, cells: Layer, changes: Partial<Raster>): Raster {
  const { name, format, dataType, bands, nodata, unit, hasClasses, metresPerHeight, notices, transform, crs } = model;
  return {
    ...view(cells, [cells], (area, into, offset, stride) => cells.read(area, into, offset, stride)),
    ...{ name, format, dataType, bands, nodata, unit, hasClasses, metresPerHeight, notices, transform, crs },
    ...changes,
  };
}
