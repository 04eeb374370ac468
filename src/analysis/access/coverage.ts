import type { Layer } from "../../grid/layer.js";
import { TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile, type Tiling } from "../../grid/tiling.js";
import { isInside } from "../../limit.js";
import type { Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import type { Coverage, Reached } from "../../types/studies.js";
import { tileReader } from "../tile-reader.js";
import { byCell, type Census } from "./census.js";

export interface Counting {
  /** It needs `nearest` only for several sources. */
  surface: ResultGrid & { nearest?(): ResultGrid };
  sourceCount: number;
  /** From the lowest up. */
  levels: readonly number[];
  zones?: Layer;
}

const FIRST = new Float64Array(TILE_CELLS);

export function* coverageOf(tiling: Tiling, census: Census, counting: Counting): Task<Coverage> {
  const { surface, sourceCount, levels, zones } = counting;
  const limits = Float64Array.of(...levels, Number.MAX_VALUE);
  const [costAt, totalAt] = [limits.length, limits.length + 1];
  const costsOf = tileReader(tiling, surface);
  const nearestOf = sourceCount > 1 && surface.nearest ? tileReader(tiling, surface.nearest()) : () => FIRST;
  const zonesOf = zones && tileReader(tiling, zones);
  // Each has the people within each level, those who are reached at all, and the sum of their costs. A zone's ends
  // with everyone.
  const sources = Array.from({ length: sourceCount }, () => new Float64Array(costAt + 1));
  const byZone = new Map<number, Float64Array>();
  const add = (counts: Float64Array, cost: number, people: number) => {
    for (let i = limits.length - 1; i >= 0 && isInside(cost, limits[i]); i--) counts[i] += people;
    if (cost < Infinity) counts[costAt] += cost * people;
  };
  const total = new Float64Array(1);
  yield* census((row, col, people, start, end) => {
    const tile = tiling.tileOf(row, col);
    const [costs, nearest, zoneOf] = [costsOf(tile), nearestOf(tile), zonesOf?.(tile)];
    for (let i = start, at = inTile(row, col); i < end; i++, at++) {
      if (!people[i]) continue;
      total[0] += people[i];
      if (costs[at] < Infinity) add(sources[nearest[at] | 0], costs[at], people[i]);
      if (!zoneOf?.[at] || !Number.isFinite(zoneOf[at])) continue;
      const counts = byZone.get(zoneOf[at]) ?? new Float64Array(totalAt + 1);
      if (!counts[totalAt]) byZone.set(zoneOf[at], counts);
      add(counts, costs[at], people[i]);
      counts[totalAt] += people[i];
    }
  });

  const reachedOf = (counts: ArrayLike<number>): Reached => ({
    reached: counts[levels.length],
    mean: counts[levels.length] ? counts[costAt] / counts[levels.length] : undefined,
    levels: levels.map((level, i) => ({ level, people: counts[i] })),
  });
  return {
    total: total[0],
    ...reachedOf(Array.from({ length: costAt + 1 }, (_, i) => sources.reduce((sum, counts) => sum + counts[i], 0))),
    sources: sources.map(reachedOf),
    zones: [...byZone]
      .sort(([a], [b]) => a - b)
      .map(([zone, counts]) => ({ zone, total: counts[totalAt], ...reachedOf(counts) })),
  };
}

/** Everyone in each zone. */
export function* totalsByZone(tiling: Tiling, census: Census, zones: Layer): Task<Map<number, number>> {
  const zonesOf = tileReader(tiling, zones);
  const totals = new Map<number, number>();
  yield* census(
    byCell((row, col, people) => {
      const zone = zonesOf(tiling.tileOf(row, col))[inTile(row, col)];
      totals.set(zone, (totals.get(zone) ?? 0) + people);
    }),
  );
  return totals;
}
