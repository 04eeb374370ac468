import type { Cell } from "../../src/grid/layer.js";
import { valueIn } from "../../src/picture/patch.js";
import type { Scene } from "../../src/picture/scene.js";
import { sayAmount, sayNumber } from "../../src/study/words.js";

/** The values at a cell, in words. */
export function sayValues({ backdrop, wash, unit }: Scene, [row, col]: Cell): string {
  const { elevation, cost, transform: t } = backdrop;
  const [height, friction, result] = [elevation, cost, wash?.patch].map((patch) => valueIn(patch, row, col));
  const about = ((elevation ?? cost)?.step ?? 1) > 1 ? "about " : "";
  const isBlocked = (elevation && Number.isNaN(height)) || (cost && Number.isNaN(friction));
  const point = t && [0, 3].map((i) => Number((t[i] + (col + 0.5) * t[i + 1] + (row + 0.5) * t[i + 2]).toPrecision(7)));
  const parts = [
    isBlocked && "blocked",
    wash && !isBlocked && (Number.isNaN(result) ? "not reached" : about + sayAmount(result, unit)),
    !Number.isNaN(height) && `elevation ${about}${sayNumber(height)} m`,
    !Number.isNaN(friction) &&
      backdrop.tint.of === "cost" &&
      `${backdrop.tint.bands.title.toLowerCase()} ${about}${sayNumber(friction)}`,
    `cell:${row},${col}`,
    point?.join(", "),
  ];
  return parts.filter(Boolean).join(" · ");
}
