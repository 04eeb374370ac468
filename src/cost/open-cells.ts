import { type Layer, readArea } from "../grid/layer.js";
import { view } from "../grid/views.js";
import { LAYERS, type Rules } from "./rules.js";

/** 0 in each open cell, and Infinity in each blocked one: `isOpen`, for whole areas. */
export function openCellsOf(rules: Rules): Layer {
  const names = LAYERS.filter((name) => rules[name]);
  const layers = names.map((name) => rules[name] as Layer);
  return view(rules.tiling, layers, (area, into, offset, stride) => {
    const all = layers.map((layer) => readArea(layer, area));
    for (let r = 0; r < area.height; r++) {
      const start = offset + r * stride;
      into.fill(0, start, start + area.width);
      for (const [index, values] of all.entries()) {
        const isWalls = names[index] === "blocked";
        for (let c = 0, at = r * area.width; c < area.width; c++, at++)
          if (isWalls ? values[at] !== 0 : !Number.isFinite(Math.fround(values[at]))) into[start + c] = Infinity;
      }
    }
  });
}
