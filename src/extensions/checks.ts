// What the queries of studies check alike.

import type { Plan } from "../analysis/site-search.js";
import { checkAtLeast, checkList } from "../check.js";
import { LeastcostError } from "../errors.js";
import { type Layer, type LayerInput, toLayer } from "../grid/layer.js";
import type { Graph } from "../search/graph.js";
import { regionsOf } from "../search/places.js";
import type { Task } from "../search/task.js";
import type { SurfaceQuery } from "../types/core.js";

export function placesOf({ steps }: Graph, { from, to }: SurfaceQuery) {
  if (!from === !to) throw new LeastcostError("Give either from or to.");
  return regionsOf(steps, from ?? to ?? [], from ? "from" : "to");
}

export function layerOn({ rules: { tiling } }: Graph, input: LayerInput, name: string): Layer {
  const layer = toLayer(input, name);
  if (layer.width === tiling.width && layer.height === tiling.height) return layer;
  throw new LeastcostError(
    `${name} has ${layer.width} x ${layer.height} cells, but the router has ${tiling.width} x ${tiling.height}.`,
  );
}

/** `count` is that of the places, where each needs one. */
export function checkNumbers(numbers: readonly number[], name: string, count?: number): void {
  checkList(numbers, name, "numbers");
  if (count !== undefined && numbers.length !== count)
    throw new LeastcostError(`${name} needs one number for each place: ${count}, not ${numbers.length}.`);
  for (const [i, number] of numbers.entries()) checkAtLeast(0, number ?? Number.NaN, `${name}[${i}]`);
}

export function checkCount(count: number, name: string): void {
  if (!(Number.isInteger(count) && count > 0))
    throw new LeastcostError(`${name} must be a whole number from 1 up, not ${count}.`);
}

/** One search for each of a surface's places, as far as `within`. */
export function* boundedPlanOf(graph: Graph, query: SurfaceQuery, within: number): Task<Plan & { within: number }> {
  checkAtLeast(0, within, "within");
  return { sources: yield* placesOf(graph, query), targets: [], backward: !query.from, within };
}
