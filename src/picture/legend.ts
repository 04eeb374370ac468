import { sayNumber } from "../study/words.js";
import { type Bands, roundStep } from "./bands.js";
import { styleOf } from "./borders.js";
import { BEST, BREAK, CLOSURES, FAINT_INK, INK, PAPER, ROUTE, WAY_BACK } from "./colours.js";
import { colourOf, drawSign, HAIR, isUnderRuns } from "./marks.js";
import { cornersOf, type Painter, shortened } from "./painter.js";
import { PASSAGE_WEIGHT } from "./passages.js";
import { valueIn } from "./patch.js";
import { wallOf } from "./relief.js";
import type { Scene } from "./scene.js";
import { pointAt, type Sheet, type View } from "./view.js";

export const RAMP_HEIGHT = 46;
/** More alternatives than this would overflow the key. */
const MOST_NAMED = 12;
const SMALL = 11;
const ROLES = { from: "From", via: "Via", to: "To", best: "Best point" };

/** What the colours mean: the result's, then the ground's. Beside a result, relief speaks for itself. */
export function rampsOf({ wash, backdrop: { tint, elevation } }: Scene): Bands[] {
  const hasGround = tint.bands.limits.length > 0 && !(wash && elevation);
  return [...(wash ? [wash.bands] : []), ...(hasGround ? [tint.bands] : [])];
}

export function drawRamp(painter: Painter, { title, colours, labels }: Bands, x: number, y: number, width: number) {
  const size = width / colours.length;
  const [, name, unit = ""] = /^(.*?)( \([^(]*\))?$/s.exec(title) as string[];
  painter.write(shortened(painter, name, 12, width - painter.measure(unit, 12)) + unit, x, y + 11, {
    size: 12,
    colour: INK,
    bold: true,
  });
  colours.forEach((colour, i) => {
    painter.fill([cornersOf({ x: x + i * size, y: y + 18, width: width - i * size, height: 12 })], colour);
  });
  painter.stroke([cornersOf({ x, y: y + 18, width, height: 12 })], `${INK}66`, 0.75);
  const isByEdge = labels.length > colours.length;
  const widest = Math.max(...labels.map((label) => painter.measure(label, SMALL)));
  const every = Math.ceil((widest + 6) / size);
  labels.forEach((label, i) => {
    if (!label || (labels.length - 1 - i) % every) return;
    const at = x + (isByEdge ? i : i + 0.5) * size;
    if (isByEdge) painter.stroke([[at, y + 18, at, y + 33]], `${INK}99`, 0.75);
    painter.write(label, at, y + 44, { size: SMALL, colour: FAINT_INK, anchor: 0.5 });
  });
}

/** The signs that a scene uses, in rows that are `room` wide. The first has its middle at `y`, and the last at what is returned. */
export function drawSigns(painter: Painter, scene: Scene, start: number, y: number, room: number): number {
  const { pins, tracks, tradeoffs, backdrop, legend, borders = [] } = scene;
  let x = start;
  const entry = (label: string, width: number, draw: (left: number) => void) => {
    if (x + width + 6 + painter.measure(label, 12) > start + room) [x, y] = [start, y + 19];
    draw(x);
    painter.write(label, x + width + 6, y + 4, { size: 12, colour: INK });
    x += width + painter.measure(label, 12) + 19;
  };
  const line = (label: string, colour: string, weight: number) =>
    entry(label, 22, (left) => painter.stroke([[left, y, left + 22, y]], colour, weight));
  const swatch = (label: string, colour: string) =>
    entry(label, 13, (left) => {
      const square = cornersOf({ x: left, y: y - 6, width: 13, height: 13 });
      painter.fill([square], colour);
      painter.stroke([square], INK, 1);
    });
  const isNetwork =
    (tracks.length > 0 || (scene.wash?.isCounts && !scene.wash.isLit)) && pins.every(({ role }) => role === "from");
  for (const [role, label] of Object.entries(legend ?? (isNetwork ? { from: "Site" } : ROLES)) as [
    keyof typeof ROLES,
    string,
  ][]) {
    const some = pins.filter((pin) => pin.role === role);
    if (some.some(({ rings }) => !rings)) entry(label, 13, (left) => drawSign(painter, role, [left + 7, y], 0.85));
    if (some.some(({ rings }) => rings)) swatch(label, PAPER);
  }
  const hasWayBack = tracks[1]?.name === "back";
  const ranked = [...new Map(tracks.map((track) => [track.rank, track])).values()].slice(0, MOST_NAMED);
  if (tracks[0]?.rank)
    for (const track of ranked)
      line(shortened(painter, track.variant ?? String(track.rank), 12, 200), colourOf(track), 2.8);
  else if (isUnderRuns(scene)) line("Route without errors", BEST, 2 * HAIR);
  else if (tracks.length) line(hasWayBack ? "Out" : scene.compared ? "Given line" : "Route", ROUTE, 2.8);
  if (scene.compared?.length) line("Best route", BEST, 2.6);
  if (scene.breaks?.length) swatch("Breaks a rule", BREAK);
  for (const { label, colour } of scene.wash?.only ?? []) swatch(shortened(painter, label, 12, 200), colour);
  if (hasWayBack) line("Back", WAY_BACK, 1.3);
  if (tradeoffs && tracks.length > 1) line("Others", INK, 1.1);
  for (const [i, { label, colour }] of CLOSURES.entries())
    if (backdrop.closures?.values.includes(i + 1)) swatch(label, colour);
  for (const { label, colour, weight } of borders.map(styleOf)) line(label, colour, weight);
  for (const { label, colour } of scene.passages ?? []) line(label, colour, PASSAGE_WEIGHT);
  if (backdrop.hasWalls) swatch("Blocked, or no data", wallOf(backdrop));
  const bare = bareGroundOf(scene);
  if (bare) swatch("Out of reach", bare);
  return y;
}

/** The usual colour of the open ground that shows beside a result, where no ramp explains it. */
function bareGroundOf({ wash, backdrop: { elevation, cost = elevation, tint } }: Scene): string | undefined {
  if (!wash || wash.isCounts || !elevation) return undefined;
  const { row, col, step, width, values } = wash.patch;
  const { limits, colours } = tint.bands;
  const counts = colours.map(() => 0);
  // The page draws its key at every move, so only some cells are looked at.
  for (let at = 0; at < values.length; at += 1 + 2 * Math.floor(values.length / 40_000)) {
    if (!Number.isNaN(values[at])) continue;
    const cell = [row + step * Math.floor(at / width), col + step * (at % width)] as const;
    const ground = { elevation: valueIn(elevation, ...cell), cost: valueIn(cost, ...cell) };
    if (!Number.isNaN(ground.elevation + ground.cost))
      counts[limits.filter((limit) => limit < ground[tint.of]).length]++;
  }
  return counts.some(Boolean) ? colours[counts.indexOf(Math.max(...counts))] : undefined;
}

/** A bar of a round length, true at the middle of the view, that ends at `right`; and north, where it is not up. */
export function drawScale(painter: Painter, sheet: Sheet, view: View, right: number, y: number): void {
  const [row] = pointAt(view, [0, view.height / 2]);
  const at = Math.max(0, Math.min(1, (row - 0.5) / Math.max(1, sheet.height - 1))) * (sheet.cellWidths.length - 1);
  const [before, after] = [sheet.cellWidths[Math.floor(at)], sheet.cellWidths[Math.ceil(at)]];
  const perPixel = (before + (after - before) * (at % 1)) / view.dx;
  const length = roundStep(Math.max(Math.min(60, view.width / 9) * perPixel, sheet.unit === "cells" ? 1 : 0));
  const width = length / perPixel;
  const unit = length === 1 ? sheet.unit.replace(/s$/, "") : sheet.unit;
  const label = unit === "m" && length >= 1000 ? `${sayNumber(length / 1000)} km` : `${sayNumber(length)} ${unit}`;
  const bar = { x: right - width, y: y - 4, width, height: 4 };
  painter.stroke([cornersOf(bar)], `${PAPER}d9`, 3.5);
  painter.fill([cornersOf(bar)], PAPER);
  painter.fill([cornersOf({ ...bar, width: width / 2 })], INK);
  painter.stroke([cornersOf(bar)], INK, 1);
  painter.write(label, right, y - 10, { size: 12, colour: INK, anchor: 1, halo: true });
  if (Math.abs(sheet.north) < 0.01) return;
  const along = (ahead: number, aside: number) => [
    bar.x - 34 + ahead * Math.sin(sheet.north) + aside * Math.cos(sheet.north),
    y - 14 - ahead * Math.cos(sheet.north) + aside * Math.sin(sheet.north),
  ];
  painter.fill([[along(8, 0), along(-12, 5), along(-8, 0), along(-12, -5)].flat()], INK);
  painter.write("N", along(15, 0)[0], along(15, 0)[1] + 4, { size: SMALL, colour: INK, anchor: 0.5, halo: true });
}
