import { type Paint, paintTouched } from "../../geo/rasterise.js";
import type { Layer } from "../../grid/layer.js";
import { view } from "../../grid/views.js";
import { checkSelectors, type Selection } from "../../job/selection.js";
import { bufferOf, type Located, openFeatures } from "../features.js";
import { isRaster, select } from "../files.js";
import { eachMarked, openMask, unmarked } from "../masks.js";
import type { Setting } from "../setting.js";
import { Overlay } from "./overlay.js";

/** Paints the cells that something covers. */
export type Draw = (paint: Paint) => void;

/** A file's features, each with the cells that it touches and those of its buffer. */
export async function openDrawings(
  selection: Selection,
  setting: Setting,
): Promise<{ feature: Located; draw: Draw }[]> {
  checkSelectors(selection, ["layername", "where", "buffer"], "ground under features");
  const buffer = bufferOf(selection, setting.grid);
  return (await openFeatures(selection, setting)).map((feature) => ({
    feature,
    draw(paint) {
      paintTouched(feature.onGrid, setting.grid, paint);
      buffer?.paint(feature.onGrid, paint);
    },
  }));
}

/** The cells that a file's features touch, or that a raster mask marks. */
export async function openCover(spec: string, setting: Setting): Promise<Draw> {
  const selection = select(spec, setting.files);
  if (!(await isRaster(selection, setting.files))) {
    const drawings = await openDrawings(selection, setting);
    return (paint) => {
      for (const { draw } of drawings) draw(paint);
    };
  }
  checkSelectors(selection, ["band", "layername", "where", "buffer"], "a mask");
  const runs: number[] = [];
  eachMarked(await openMask(selection, setting), (row, first, last) => runs.push(row, first, last));
  if (selection.where.length && !runs.length) {
    if (!setting.grid.cutFrom) throw await unmarked(selection, setting);
    setting.notify(`${spec} marks no cell within --extent.`, "extent");
  }
  const buffer = bufferOf(selection, setting.grid);
  return (paint) => {
    const grown = buffer?.around(paint) ?? paint;
    for (let at = 0; at < runs.length; at += 3) grown(runs[at], runs[at + 1], runs[at + 2]);
  };
}

/** All that some files cover, each cell once. */
export async function openOverlay(specs: readonly string[], setting: Setting): Promise<Overlay> {
  const overlay = new Overlay();
  for (const spec of specs) (await openCover(spec, setting))((row, first, last) => overlay.paint(row, first, last));
  return overlay;
}

/** Changes a run of values in place. */
export type RunChange = (values: Float64Array, start: number, end: number, mark: number) => void;

/** A view of `layer` that is changed under the marks of `overlay`. */
export function changedUnder(overlay: Overlay, layer: Layer, change: RunChange): Layer {
  return view(layer, [layer], (area, into, offset, stride) => {
    layer.read(area, into, offset, stride);
    overlay.eachRun(area, (row, first, end, mark) => {
      const start = offset + (row - area.row) * stride - area.col;
      change(into, start + first, start + end, mark);
    });
  });
}

export const blockedUnder = (overlay: Overlay, layer: Layer) =>
  changedUnder(overlay, layer, (values, start, end) => values.fill(Number.NaN, start, end));
