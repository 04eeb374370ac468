import type { Area } from "../grid/layer.js";
import type { Answer } from "../study/answer.js";
import type { Surface } from "../types.js";
import { skim } from "./patch.js";
import type { Wash } from "./scene.js";

/** For a map that can be pointed at: a surface of several places also says which is nearest to each cell. */
export function withNearest(wash: Wash, { result, places }: Answer, frame: Area): Wash {
  if (!result || !("nearest" in result) || places.length < 2) return wash;
  return { ...wash, nearest: skim((result as Surface).nearest(), frame, wash.patch.step) };
}
