import { Groups } from "../analysis/groups.js";
import { LeastcostError } from "../errors.js";
import { runtimeOf } from "../formats/bytes.js";
import type { Raster } from "../formats/raster.js";
import { Georeference } from "../geo/georeference.js";
import { isRound } from "../geo/round-world.js";
import { type Layer, rowsOf, wholeOf } from "../grid/layer.js";
import { holding, loadWhole } from "../grid/loading.js";
import { constant } from "../grid/views.js";
import { remade } from "../sources/remade.js";
import { cutAlike } from "./align.js";
import { changedUnder, Overlay } from "./land/overlay.js";
import type { Setting } from "./setting.js";
import { sayArea } from "./words.js";

/** A run in the list and among the groups, and as much again to measure it; a patch, on its way to be a place. */
const [RUN_BYTES, PATCH_BYTES] = [200, 1000];

interface Run {
  row: number;
  first: number;
  last: number;
}

/** The patches of a mask that have at least an area, numbered from the largest. `marksOf` leaves NaN where it marks nothing. */
export async function patchesOf(
  given: Raster,
  marksOf: (raster: Layer) => Layer,
  least: number,
  { files, grid }: Setting,
) {
  const raster = cutAlike(given, { ...grid, cutFrom: undefined });
  const marks = marksOf(raster);
  await holding(async (hold) => loadWhole(marks, hold));
  const { budget } = runtimeOf(files.storage);
  const [runs, groups] = [[] as Run[], new Groups()];
  const what = `The patches of ${raster.name}`;
  const wraps = isRound(raster);
  let above = 0;
  for (const { row, values } of rowsOf(marks, wholeOf(marks))) {
    const start = runs.length;
    for (let first = 0, last = 0; first < values.length; first = ++last) {
      if (Number.isNaN(values[first])) continue;
      while (last + 1 < values.length && !Number.isNaN(values[last + 1])) last++;
      runs.push({ row, first, last });
    }
    budget.require(RUN_BYTES * (runs.length - start), what, "crop it");
    joinRows(runs, above, start, groups, wraps ? marks.width : Infinity);
    above = start;
  }

  budget.require(RUN_BYTES * runs.length, what, "crop it");
  const [geo, byLeader] = [new Georeference(raster), new Map<number, number>()];
  for (const [at, { row, first, last }] of runs.entries()) {
    const [cell, leader] = [geo.metres(row, (first + last) >> 1), groups.leaderOf(at)];
    const area = (last - first + 1) * cell.area;
    byLeader.set(leader, (byLeader.get(leader) ?? 0) + area);
  }
  // Patches of as many cells are in reading order, whatever the rounding of their sums.
  const sized = [...byLeader].map(([leader, area]) => ({ leader, area: Number(area.toPrecision(10)) }));
  const kept = sized.sort((a, b) => b.area - a.area).filter(({ area }) => area >= least * (1 - 1e-9));
  if (sized.length && !kept.length)
    throw new LeastcostError(
      `No patch of ${raster.name} has ${sayArea(least)}, and the largest has ${sayArea(sized[0].area)}: give less after patches=.`,
    );

  budget.require(PATCH_BYTES * kept.length, what, "give a larger area after patches=");
  const [numbers, overlay] = [new Map(kept.map(({ leader }, at) => [leader, at + 1])), new Overlay()];
  for (const [at, { row, first, last }] of runs.entries()) {
    const number = numbers.get(groups.leaderOf(at));
    if (number) overlay.paint(row, first, last, number);
  }
  const layer = changedUnder(overlay, constant(marks, Number.NaN), (values, start, end, number) =>
    values.fill(number, start, end),
  );
  return { numbers: remade(raster, layer, {}), areas: kept.map(({ area }) => area) };
}

/** Joins the runs from `start` on to those from `above` on that they touch, by a side or a corner, or over the seam. */
function joinRows(runs: Run[], above: number, start: number, groups: Groups, width: number): void {
  for (let upper = above, lower = start; upper < start && lower < runs.length; ) {
    if (runs[upper].first <= runs[lower].last + 1 && runs[lower].first <= runs[upper].last + 1)
      groups.join(upper, lower);
    if (runs[upper].last < runs[lower].last) upper++;
    else lower++;
  }
  for (const west of [above, start])
    for (const east of [start - 1, runs.length - 1])
      if (east >= above && runs[west]?.first === 0 && runs[east].last === width - 1) groups.join(west, east);
}
