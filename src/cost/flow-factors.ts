// A table of factors by the angle between step and flow, cut into spans over which it is a straight line both ways.
import { checkAtLeast, checkList } from "../check.js";
import { LeastcostError } from "../errors.js";
import type { FlowFactor } from "../types/core.js";

/** A span is its least and its greatest angle; then the factor at the least and its growth by the degree, there and back. */
const SPAN = 6;
const MAX_ROWS = 721;
/** In degrees: a step at just a row's angle is allowed, though the next row blocks. */
const LEEWAY = 1e-4;

export function spansOf(table: readonly FlowFactor[]): Float32Array {
  checkList(table, "flowFactor", "{ angle, factor }");
  const rows = table.map((row) => ({ ...row })).sort((a, b) => a.angle - b.angle);
  const isWhole = rows[0]?.angle === 0 && rows.at(-1)?.angle === 180 && rows.length <= MAX_ROWS;
  if (!isWhole || !rows.every(({ angle }, at) => angle > (at ? rows[at - 1].angle : -1)))
    throw new LeastcostError(`flowFactor needs 2 to ${MAX_ROWS} different angles, from 0 to 180 degrees.`);
  for (const { factor } of rows) checkAtLeast(0, factor ?? Number.NaN, "A factor");

  /** The factor at `from`, and its growth, on the line that holds at `angle`. */
  const lineAt = (angle: number, from: number) => {
    const at = rows.findIndex((row) => row.angle > angle);
    const [low, high] = [rows[at - 1], rows[at]];
    const growth = (high.factor - low.factor) / (high.angle - low.angle);
    if (Number.isFinite(growth)) return [low.factor + growth * (from - low.angle), growth];
    return [[low, high].find((row) => Math.abs(row.angle - angle) < LEEWAY)?.factor ?? Infinity, 0];
  };
  const blocks = rows.some(({ factor }) => factor === Infinity);
  const near = rows.flatMap(({ angle }) => (blocks ? [angle - LEEWAY, angle, angle + LEEWAY] : angle));
  const cuts = [...new Set(Float32Array.from(near.flatMap((angle) => [angle, 180 - angle])).sort())].filter(
    (angle) => angle >= 0 && angle <= 180,
  );
  const spans = cuts.slice(1).flatMap((to, at) => {
    const [from, middle] = [at ? cuts[at] : -1e-9, (cuts[at] + to) / 2];
    const [back, growth] = lineAt(180 - middle, 180 - from);
    return [from, to < 180 ? to : Infinity, ...lineAt(middle, from), back, -growth];
  });
  // No flow has the angle -1.
  return Float32Array.from([-2, -1e-9, 1, 0, 1, 0, ...spans]);
}

export function factorAt(spans: Float32Array, angle: number): number {
  let at = 0;
  while (angle > spans[at + 1]) at += SPAN;
  return Math.abs(spans[at + 2] + (angle - spans[at]) * spans[at + 3]);
}
