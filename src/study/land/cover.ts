import { type Paint, paintInside, paintTouched } from "../../geo/rasterise.js";
import type { Shape } from "../../geo/shape.js";
import { checkSelectors, OF_MASKS, type Selection } from "../../job/selection.js";
import { bufferOf, type Located, openFeatures } from "../features.js";
import { isRaster, select } from "../files.js";
import { eachMarked, openMask, unmarked } from "../masks.js";
import type { Setting } from "../setting.js";
import { Overlay } from "./overlay.js";

/** A feature or a mask, on the grid. */
export interface Drawing {
  /** Paints the cells that it covers. */
  draw(paint: Paint): void;
  /** Paints those whose centres it holds, as a polygon, a buffer or a mask does. */
  fill(paint: Paint): void;
  /** A mask has none. */
  shape?: Shape;
}

/** A file's features, each with the cells that it touches and those of its buffer. */
export async function openDrawings(
  selection: Selection,
  setting: Setting,
): Promise<(Drawing & { feature: Located })[]> {
  checkSelectors(selection, ["layername", "where", "buffer"], "ground under features");
  const buffer = bufferOf(selection, setting.grid);
  return (await openFeatures(selection, setting)).map((feature) => ({
    feature,
    shape: feature.onGrid,
    fill(paint) {
      for (const rings of feature.onGrid.polygons) paintInside(rings, setting.grid, paint);
      buffer?.paint(feature.onGrid, paint);
    },
    draw(paint) {
      paintTouched(feature.onGrid, setting.grid, paint);
      buffer?.paint(feature.onGrid, paint);
    },
  }));
}

/** The cells that a file's features touch, or that a raster mask marks. */
export async function openCover(spec: string, setting: Setting): Promise<Drawing[]> {
  const selection = select(spec, setting.files);
  if (!(await isRaster(selection, setting.files))) return openDrawings(selection, setting);
  checkSelectors(selection, [...OF_MASKS, "buffer"], "a mask");
  const runs: number[] = [];
  eachMarked(await openMask(selection, setting), (row, first, last) => runs.push(row, first, last));
  if (selection.where.length && !runs.length) {
    if (!setting.grid.cutFrom) throw await unmarked(selection, setting);
    setting.notify(`${spec} marks no cell within --extent.`, "extent");
  }
  const buffer = bufferOf(selection, setting.grid);
  const draw = (paint: Paint) => {
    const grown = buffer?.around(paint) ?? paint;
    for (let at = 0; at < runs.length; at += 3) grown(runs[at], runs[at + 1], runs[at + 2]);
  };
  return [{ draw, fill: draw }];
}

/** All that some files cover, each cell once. */
export async function openOverlay(specs: readonly string[], setting: Setting) {
  const overlay = new Overlay();
  let drawings: Drawing[] = [];
  for (const spec of specs) drawings = drawings.concat(await openCover(spec, setting));
  for (const { draw } of drawings) draw((row, first, last) => overlay.paint(row, first, last));
  return { overlay, drawings };
}
