// Brings a raster onto a study's grid, in the way that loses nothing of what it holds.
import { checkedCost } from "../cost/cleared.js";
import type { Raster } from "../formats/raster.js";
import { checkConversion } from "../geo/check-conversion.js";
import { type Grid, sameGrid, subgrid } from "../geo/georeference.js";
import type * as Methods from "../geo/resample.js";
import { hasMeridianTwice } from "../geo/round-world.js";
import { type Area, type Layer, wholeOf } from "../grid/layer.js";
import { cropped } from "../grid/views.js";
import { Mosaic } from "../sources/mosaic.js";
import { remade } from "../sources/remade.js";
import type { Setting, StudyGrid } from "./setting.js";

/** Columns past the last are the first ones again, as on a round world. */
function cut(raster: Raster, area: Area): Raster {
  const copyAt = (col: number) => ({ row: -area.row, col: col - area.col, layer: raster });
  const isOverSeam = area.col + area.width > raster.width;
  const cells = isOverSeam ? new Mosaic(area, [copyAt(0), copyAt(raster.width)]) : cropped(raster, area);
  return remade(raster, cells, { transform: subgrid(raster, area).transform });
}

/** A raster on the grid that a study's was cut from is cut in the same way. No meridian is left in it twice. */
export function cutAlike(given: Raster, { cutFrom }: StudyGrid): Raster {
  const raster = hasMeridianTwice(given) ? cut(given, { ...wholeOf(given), width: given.width - 1 }) : given;
  return cutFrom?.area && sameGrid(raster, cutFrom.whole) ? cut(raster, cutFrom.area) : raster;
}

/** A raster that is ready to be resampled. Each method takes it, or a view of it, and gives a layer on the grid. */
export interface Aligned {
  raster: Raster;
  /** Whether each of its cells is sure to lie under a centre of the grid. */
  isKeptWhole: boolean;
  nearest(layer: Layer): Layer;
  heights(layer: Layer): Layer;
  /** By the mean where the raster is finer, and else by nearest cell. A mean could hide a negative value, unless `isSigned`. */
  costs(layer: Layer, isSigned?: boolean): Layer;
  mask(layer: Layer, onTouch?: Methods.OnTouch): Layer;
}

export async function align(given: Raster, { grid, notify }: Omit<Setting, "files">): Promise<Aligned> {
  for (const notice of given.notices) notify(notice);
  const raster = cutAlike(given, grid);
  const same = (layer: Layer) => layer;
  if (sameGrid(raster, grid))
    return { raster, isKeptWhole: true, nearest: same, heights: same, costs: same, mask: same };
  const [{ warpOf }, { nearest, nearestOrWall, bilinear, mean, touched }] = await Promise.all([
    import("../geo/warp.js"),
    import("../geo/resample.js"),
  ]);
  const warp = await warpOf(raster, grid);
  const onto = `resampled onto the grid of ${grid.name}.`;
  if (!grid.isMade) notify(`${raster.name} is ${onto}`, undefined, { name: raster.name, ofAll: `are ${onto}` });
  await checkConversion(grid, raster.crs, `The cells of ${raster.name}`);
  return {
    raster,
    isKeptWhole: warp.isCoarser,
    nearest: (layer) => nearest(layer, warp),
    heights: (layer) => bilinear(layer, warp),
    costs: (layer, isSigned) =>
      warp.isFiner
        ? mean(isSigned ? layer : checkedCost(layer), warp)
        : (warp.isCoarser ? nearest : nearestOrWall)(layer, warp),
    mask: (layer, onTouch) => touched(layer, warp, onTouch),
  };
}

/** A result as it is written: with the meridian twice, where its raster has it so. */
export function asStored(layer: Layer, grid: StudyGrid): [Layer, Grid] {
  const { stored } = grid;
  if (!stored) return [layer, grid];
  return [
    new Mosaic(
      stored,
      [0, grid.width].map((col) => ({ row: 0, col, layer })),
    ),
    stored,
  ];
}
