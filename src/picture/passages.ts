import type { Answer } from "../study/answer.js";
import { CROSSING, SHORTCUT } from "./colours.js";
import type { Passages } from "./scene.js";

export const PASSAGE_WEIGHT = 1.2;

/** The kinds that an answer has any of. A shortcut is drawn straight between its ends, as a route takes it. */
export function passagesOf({ passages: { crossings = [], shortcuts = [] } = {} }: Answer): Passages[] {
  return [
    { label: "Crossing", colour: CROSSING, lines: crossings.map(({ line }) => Float32Array.from(line.flat())) },
    { label: "Shortcut", colour: SHORTCUT, lines: shortcuts.map(({ from, to }) => Float32Array.of(...from, ...to)) },
  ].filter(({ lines }) => lines.length);
}
