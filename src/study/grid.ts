// Which grid a study is on.
import { withoutHeights } from "../crs/without-heights.js";
import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import { measured } from "../geo/distortion.js";
import { type Grid, sameGrid, subgrid } from "../geo/georeference.js";
import { hasMeridianTwice } from "../geo/round-world.js";
import { MAX_CELLS } from "../grid/layer.js";
import type { StudySettings } from "../job/job.js";
import { forField } from "../job/option.js";
import type { Extent } from "../sources/extent.js";
import type { Files } from "./files.js";
import type { StudyGrid } from "./setting.js";

/** `main` is the first raster. `other` is that of --grid, or else the cost where the first is the elevation. */
export async function gridOf(settings: StudySettings, files: Files, main?: Raster, other?: Raster): Promise<StudyGrid> {
  const { grid: named = "finer", extent } = settings;
  let grid: StudyGrid;
  if (typeof named === "number") {
    const { squaresOver, squaresOverBurns } = await import("./square-grid.js");
    const ground = main && (await within(extent, main));
    grid = await forField("grid", () =>
      ground ? squaresOver(ground, named) : squaresOverBurns(settings, files, named),
    );
  } else {
    const isOthers =
      main &&
      other &&
      named !== "elevation" &&
      (named !== "finer" || (await forField("cost", () => isFiner(other, main))));
    const raster = (isOthers ? other : main) as Raster;
    grid = await within(extent, raster, raster.transform && main?.crs);
  }
  if (grid.width * grid.height <= MAX_CELLS) return measured(grid, settings.per === "cell");
  const part = extent
    ? "give a smaller --extent"
    : "crop it, or give the part to use as --extent WEST,SOUTH,EAST,NORTH";
  throw new LeastcostError(
    `${grid.name} has ${grid.width} x ${grid.height} cells, over the limit of ${MAX_CELLS}: ${typeof named === "number" ? "give a larger --grid" : part}.`,
    "too-large",
    typeof named === "number" ? "grid" : "extent",
  );
}

const isFiner = async (raster: Grid, than: Grid) =>
  !sameGrid(raster, than) && (await (await import("../geo/warp.js")).warpOf(raster, than)).isFiner;

/** A raster's grid, or the part of it in `extent`. Results are no heights. */
async function within(extent: Extent | undefined, raster: Grid, fallback?: Grid["crs"]): Promise<StudyGrid> {
  const { name, width, height, transform, crs = fallback } = raster;
  const stored = { name, width, height, transform, crs: crs && withoutHeights(crs) };
  const isCut = hasMeridianTwice(stored);
  const whole = isCut ? { ...stored, width: width - 1 } : stored;
  if (!extent) return isCut ? { ...whole, stored } : whole;
  const area = await (await import("../sources/extent.js")).cellsIn(extent, whole);
  return { ...subgrid(whole, area), cutFrom: { whole, area } };
}
