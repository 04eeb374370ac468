import type { Area } from "../grid/layer.js";
import type { Answer } from "../study/answer.js";
import type { Surface } from "../types/core.js";
import { skim } from "./patch.js";
import type { Wash } from "./scene.js";

/** For a map that can be pointed at: a surface of several places also says which is nearest to each cell. */
export function withNearest(wash: Wash, { result, places }: Answer, frame: Area): Wash {
  if (!result || !("direction" in result) || wash.isCounts || places.length < 2) return wash;
  const sources = (result as Surface).nearest();
  // An answer may list its places in another order than it searched from them.
  const placeOf = new Map<number, number>();
  for (const [place, { cells }] of places.entries()) {
    const own = cells.find((cell) => !placeOf.has(sources.at(cell)));
    if (own) placeOf.set(sources.at(own), place);
  }
  const patch = skim(sources, frame, wash.patch.step);
  return { ...wash, nearest: { ...patch, values: patch.values.map((source) => placeOf.get(source) ?? Number.NaN) } };
}
