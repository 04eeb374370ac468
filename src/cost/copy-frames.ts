import { FRAME, TILE } from "../grid/tile-layout.js";
import { CYCLING, FRICTION, f32, f64, HEIGHTS, SURCHARGE } from "../kernel/kernel.js";
import { readFrames } from "./frames.js";
import { nested } from "./nesting.js";
import type { Rules } from "./rules.js";
import { seamRules } from "./seam.js";
import { seen } from "./watch.js";

/** A tile's layers as pricing sees them, with the cells round it. A blocked cell has NaN for its friction. */
export interface Frames {
  friction: Float32Array;
  heights?: Float64Array;
  surcharge?: Float32Array;
  cycling?: Float32Array;
}

export function copyFrames(rules: Rules, tile: number): Frames {
  const { tiling, elevation, surcharge, cycling } = rules;
  const copyOf = (frame: number) => f32.slice(frame / 4, frame / 4 + FRAME);
  let frames: Frames | undefined;
  if (seen) seen[tile] = 1;
  nested(() => {
    // Where the grid wraps, the tile is read as the middle one of a strip, which gives it neighbours across the seam.
    const strip = tiling.wraps && seamRules(rules, tiling.left(tile) - TILE, 3 * TILE);
    readFrames(strip || rules, strip ? strip.tiling.tileOf(tiling.top(tile), TILE) : tile);
    frames = {
      friction: copyOf(FRICTION),
      heights: elevation && f64.slice(HEIGHTS / 8, HEIGHTS / 8 + FRAME),
      surcharge: surcharge && copyOf(SURCHARGE),
      cycling: cycling && copyOf(CYCLING),
    };
  });
  return frames as Frames;
}
