import type { Layer } from "../../grid/layer.js";
import { inTile, type Tiling } from "../../grid/tiling.js";
import { isInside } from "../../limit.js";
import type { Task } from "../../search/task.js";
import type { Coverage, Reached } from "../../study-types.js";
import type { Surface } from "../../types.js";
import { tileReader } from "../tile-reader.js";
import type { Census } from "./census.js";

export interface Counting {
  surface: Surface;
  sourceCount: number;
  /** From the lowest up. */
  levels: readonly number[];
  zones?: Layer;
}

/** The people within each level, then those who are reached at all, then everyone. */
type Counts = Float64Array;

export function* coverageOf(tiling: Tiling, census: Census, counting: Counting): Task<Coverage> {
  const { surface, sourceCount, levels, zones } = counting;
  const limits = [...levels, Number.MAX_VALUE];
  const newCounts = (): Counts => new Float64Array(limits.length + 1);
  const nearestAt = sourceCount > 1 ? cellReader(tiling, surface.nearest()) : () => 0;
  const zoneAt = zones && cellReader(tiling, zones);
  const sources = Array.from({ length: sourceCount }, newCounts);
  const byZone = new Map<number, Counts>();
  const add = (counts: Counts, cost: number, people: number) => {
    for (let i = limits.length - 1; i >= 0 && isInside(cost, limits[i]); i--) counts[i] += people;
    counts[limits.length] += people;
  };
  let total = 0;
  yield* census((row, col, people) => {
    total += people;
    const cost = surface.at([row, col]);
    if (cost < Infinity) add(sources[nearestAt(row, col)], cost, people);
    const zone = zoneAt?.(row, col);
    if (!zone || !Number.isFinite(zone)) return;
    if (!byZone.has(zone)) byZone.set(zone, newCounts());
    add(byZone.get(zone) as Counts, cost, people);
  });

  const reachedOf = (counts: ArrayLike<number>): Reached => ({
    reached: counts[levels.length],
    levels: levels.map((level, i) => ({ level, people: counts[i] })),
  });
  return {
    total,
    ...reachedOf(limits.map((_, i) => sources.reduce((sum, counts) => sum + counts[i], 0))),
    sources: sources.map(reachedOf),
    zones: [...byZone]
      .sort(([a], [b]) => a - b)
      .map(([zone, counts]) => ({ zone, total: counts[limits.length], ...reachedOf(counts) })),
  };
}

/** Everyone in each zone. */
export function* totalsByZone(tiling: Tiling, census: Census, zones: Layer): Task<Map<number, number>> {
  const zoneAt = cellReader(tiling, zones);
  const totals = new Map<number, number>();
  yield* census((row, col, people) => {
    const zone = zoneAt(row, col);
    totals.set(zone, (totals.get(zone) ?? 0) + people);
  });
  return totals;
}

function cellReader(tiling: Tiling, layer: Layer): (row: number, col: number) => number {
  const read = tileReader(tiling, layer);
  return (row, col) => read(tiling.tileOf(row, col))[inTile(row, col)];
}
