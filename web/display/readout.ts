import type { Cell } from "../../src/grid/layer.js";
import { covers, type Patch, valueIn } from "../../src/picture/patch.js";
import type { Scene, Wash } from "../../src/picture/scene.js";
import { sayAmount, sayCost, sayNumber } from "../../src/study/words.js";

/** The values at a cell, in words. Routes that pass within `near` cells of it are named. */
export function sayValues(scene: Scene, [row, col]: Cell, near: number): string {
  const { backdrop, wash, unit, pins } = scene;
  const { elevation, cost, transform: t } = backdrop;
  // Nothing is known of the cells beside a frame.
  if (!covers((elevation ?? cost) as Patch, row, col)) return "";
  const nearest = pins[valueIn(wash?.nearest, row, col)];
  const [height, friction, result] = [elevation, cost, wash?.patch].map((patch) => valueIn(patch, row, col));
  const about = ((elevation ?? cost)?.step ?? 1) > 1 ? "about " : "";
  const isBlocked = (elevation && Number.isNaN(height)) || (cost && Number.isNaN(friction));
  const point = t && [0, 3].map((i) => Number((t[i] + (col + 0.5) * t[i + 1] + (row + 0.5) * t[i + 2]).toPrecision(7)));
  const parts = [
    isBlocked && "blocked",
    wash?.isCounts
      ? sayCounted(wash, result, about)
      : wash && !isBlocked && (Number.isNaN(result) ? "not reached" : about + sayAmount(result, unit)),
    nearest && `nearest: ${nearest.name}`,
    ...routesAt(scene, [row, col], Math.max(0.5, near)),
    !Number.isNaN(height) && `elevation ${about}${sayNumber(height)} m`,
    !Number.isNaN(friction) &&
      backdrop.tint.of === "cost" &&
      (backdrop.holdsSpeeds
        ? `speed ${about}${sayNumber(friction)} km/h`
        : `${backdrop.tint.bands.title.toLowerCase()} ${about}${sayNumber(friction)}`),
    `cell:${row},${col}`,
    point?.join(", "),
  ];
  return parts.filter(Boolean).join(" · ");
}

function sayCounted({ title, unit, only }: Wash, value: number, about: string): string | undefined {
  if (Number.isNaN(value)) return only ? undefined : `${title}: 0`;
  const size = unit === "%" ? `${sayNumber(Math.abs(value))}%` : sayCost(Math.abs(value), unit || "cost");
  return (
    only?.find((each) => Math.fround(each.value) === value)?.label ?? `${title}: ${about}${value < 0 ? "-" : ""}${size}`
  );
}

const MAX_NAMED = 2;

function routesAt({ tracks, listsRoutes, unit }: Scene, [row, col]: Cell, near: number): string[] {
  const passes = (cells: Float32Array) => {
    for (let at = 2; at < cells.length; at += 2) {
      const [y, x, down, right] = [
        row - cells[at - 2],
        col - cells[at - 1],
        cells[at] - cells[at - 2],
        cells[at + 1] - cells[at - 1],
      ];
      const along = Math.max(0, Math.min(1, (y * down + x * right) / (down * down + right * right)));
      if ((y - along * down) ** 2 + (x - along * right) ** 2 <= near * near) return true;
    }
    return false;
  };
  const found = listsRoutes ? tracks.filter(({ cells }) => passes(cells)) : [];
  const named = found.slice(0, MAX_NAMED).map((track) => `${track.name}: ${sayAmount(track.cost, track.unit ?? unit)}`);
  return found.length > MAX_NAMED ? [...named, `${found.length - MAX_NAMED} more`] : named;
}
