// How new rasters lie against each other, and against the layers that a study has.
import { LeastcostError } from "../../src/errors.js";
import { type Grid, sameGrid } from "../../src/geo/georeference.js";
import { areaOn, warpOf } from "../../src/geo/warp.js";
import { type Area, overlap, wholeOf, widened } from "../../src/grid/layer.js";
import { openFeatures } from "../../src/study/features.js";
import { type Files, isRaster, select } from "../../src/study/files.js";
import { kindOf, takesRaster } from "../state/slots.js";
import { filesOf } from "./files.js";
import { groundRoleOf, type Input, type Layout } from "./messages.js";

/** Undefined for a file that cannot be read as it stands, of which nothing is then known. */
async function tried<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof LeastcostError)) throw error;
  }
}

async function gridsOf(names: string[], files: Files): Promise<Grid[]> {
  const grids = await Promise.all(names.map((name) => tried(() => files.raster(name, { nodata: Number.NaN }))));
  return grids.flatMap((grid, at) => (grid ? { ...pickGrid(grid), name: names[at] } : []));
}

const pickGrid = ({ width, height, transform, crs }: Grid): Grid => ({ width, height, transform, crs });

async function meets(grid: Grid, others: Grid[]): Promise<boolean> {
  for (const other of others) if (sameGrid(grid, other) || (await tried(() => warpOf(grid, other)))) return true;
  return false;
}

export async function lay({ rasters, layers, earlier, ...input }: Input<"lay">): Promise<Layout> {
  const before = await gridsOf(earlier.ground, await filesOf(earlier.files));
  const files = await filesOf(input.files);
  const groups = new Map<string, Grid[]>();
  for (const role of new Set(rasters.map((each) => each.role))) {
    const names = [...rasters, ...layers].flatMap((each) => (each.role === role ? each.name : []));
    groups.set(role, await tilesOfFirst(await gridsOf([...new Set(names)], files)));
  }
  const tiles = new Map([...groups].map(([role, grids]) => [role, grids.map(({ name }) => name as string)]));
  const ground = groups.get(groundRoleOf(groups)) ?? [];
  let hasMoved = before.length > 0 && ground.length > 0;
  for (const grid of ground) hasMoved &&= !(await meets(grid, before));

  const strays: string[] = [];
  const inTiles = [...tiles.values()].flat();
  const all = hasMoved ? ground : [...ground, ...before];
  for (const { name, role } of [...(ground.length ? rasters : []), ...(hasMoved ? layers : [])]) {
    if (kindOf(role).reads?.[0] === "table") continue;
    if (takesRaster(role) || (await tried(() => isRaster(select(name, files), files)))) {
      const own = inTiles.includes(name) ? (groups.get(role) ?? []) : await gridsOf([name], files);
      let isHere = !own.length;
      for (const grid of own) isHere ||= await meets(grid, all);
      if (!isHere) strays.push(name);
    } else if ((await liesOn(before, name, files)) && !(await liesOn(ground, name, files))) strays.push(name);
  }
  return { tiles, strays, hasMoved };
}

async function liesOn(grids: Grid[], name: string, files: Files): Promise<boolean> {
  for (const grid of grids)
    if (await tried(() => openFeatures(select(name, files), { grid, files, notify() {} }))) return true;
  return false;
}

/** The first grid, and those that adjoin it or each other. One that covers much the same ground is a rival, and no tile. */
async function tilesOfFirst([first, ...others]: Grid[]): Promise<Grid[]> {
  if (!first?.transform) return first ? [first] : [];
  const placed = others.filter(({ transform }) => transform);
  const areas = await Promise.all(placed.map((grid) => tried(() => areaOn(grid, first))));
  const size = (area?: Area) => (area ? area.width * area.height : 0);
  const areRivals = (a: Area, b: Area) => size(overlap(a, b)) > Math.min(size(a), size(b)) / 2;
  const tiles = new Map<Grid, Area>([[first, wholeOf(first)]]);
  for (const own of tiles.values()) {
    for (const [at, area] of areas.entries()) {
      const isNext = area && overlap(widened(own, 2), area);
      if (isNext && ![...tiles.values()].some((tile) => areRivals(tile, area))) tiles.set(placed[at], area);
    }
  }
  return [...tiles.keys()];
}
