import type { Cell } from "../grid/layer.js";
import { capitalised, costNoun, sayAmount, sayNumber } from "../study/words.js";
import { multiples, roundStep, titled, unitFor } from "./bands.js";
import { FAINT_INK, INK, PAPER, ROUTE, RULE } from "./colours.js";
import { colourOf } from "./marks.js";
import { type Box, type Painter, shortened } from "./painter.js";
import type { Scene } from "./scene.js";
import type { Pixel } from "./view.js";

interface Axis {
  title: string;
  unit: string;
  values: number[];
}

const TICK = { size: 11, colour: FAINT_INK };

/** Draws the frame of a chart, and returns where a pair of values goes in it. */
function drawAxes(painter: Painter, box: Box, across: Axis, up: Axis, margin: number) {
  const plot = { x: box.x + 42, y: box.y + 26, width: box.width - 54, height: box.height - 46 };
  const [x, y] = [scaleOf(across, plot.width / 64, margin), scaleOf(up, plot.height / 22, 0.08)];
  const place = (a: number, b: number): Pixel => [
    plot.x + x.share(a) * plot.width,
    plot.y + (1 - y.share(b)) * plot.height,
  ];
  const floor = plot.y + plot.height;
  for (const { value, label } of y.ticks) {
    const [, at] = place(0, value);
    painter.stroke([[plot.x, at, plot.x + plot.width, at]], RULE, 0.75);
    painter.write(label, plot.x - 6, at + 4, { ...TICK, anchor: 1 });
  }
  for (const { value, label } of x.ticks) {
    const [at] = place(value, 0);
    painter.stroke([[at, floor, at, floor + 4]], FAINT_INK, 0.75);
    painter.write(label, at, floor + 16, { ...TICK, anchor: 0.5 });
  }
  painter.stroke([[plot.x, floor, plot.x + plot.width, floor]], FAINT_INK, 0.75);
  const heading = shortened(painter, `${y.title} by ${x.title}`, 12, box.width - 10);
  painter.write(heading, box.x, box.y + 13, { size: 12, colour: INK, bold: true });
  return { place, floor };
}

function scaleOf({ title, unit, values }: Axis, count: number, margin: number) {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const pad = most > least ? margin * (most - least) : Math.max(1, most / 100);
  const [low, high] = [least - pad, most + pad];
  const step = roundStep(Math.max((high - low) / Math.max(2, count), unit === "turns" ? 1 : most / 2000), unit);
  const ticks = multiples(step, low, high);
  const [name, size] = unit === "m up" ? ["m", 1] : unitFor([...ticks, high], unit);
  return {
    title: titled(title, name),
    share: (value: number) => (value - low) / (high - low),
    ticks: ticks.map((value) => ({ value, label: sayNumber(value / size) })),
  };
}

const costName = (unit: string) => capitalised(costNoun(unit));

/** A point of a chart that the pointer or the keyboard can go to. */
export interface Stop {
  pixel: Pixel;
  caption: string;
  cell?: Cell;
}

export const hasProfile = ({ tracks }: Scene): boolean => Boolean(tracks[0]?.profile);

/** Heights along the route, or its cost so far where there are none. The way back follows the way out; alternatives lie side by side. */
export function drawProfile(painter: Painter, scene: Scene, box: Box, picked = 0): Stop[] {
  const { unit, backdrop } = scene;
  const before = { distance: 0, cost: 0 };
  const legs = (scene.tradeoffs ? [scene.tracks[picked]] : scene.tracks).flatMap((track) => {
    const { profile, cells } = track;
    if (!profile) return [];
    const points = Array.from(profile.distance, (distance, i) => ({
      distance: before.distance + distance,
      cost: before.cost + profile.cost[i],
      elevation: profile.elevation?.[i],
      unit: track.unit ?? unit,
      cell: [cells[2 * i], cells[2 * i + 1]] as Cell,
    }));
    if (!track.rank) Object.assign(before, points.at(-1));
    return [{ colour: colourOf(track), points }];
  });
  const all = legs.flatMap(({ points }) => points);
  const heightOf = (point: (typeof all)[number]) => point.elevation ?? point.cost;
  const inMetres = backdrop.sheet.unit === "m";
  const across = { title: inMetres ? "distance" : `distance in ${backdrop.sheet.unit}`, unit: inMetres ? "m" : "" };
  const up =
    all[0].elevation === undefined ? { title: `${costName(unit)} so far`, unit } : { title: "Elevation", unit: "m up" };
  const axes = [
    { ...across, values: all.map(({ distance }) => distance) },
    { ...up, values: all.map(heightOf) },
  ] as const;
  const { place, floor } = drawAxes(painter, box, ...axes, 0);
  const areAlternatives = Boolean(scene.tracks[0].rank);
  for (const { colour, points } of areAlternatives ? [...legs].reverse() : legs) {
    const line = points.flatMap((point) => place(point.distance, heightOf(point)));
    if (!areAlternatives) painter.fill([[line[0], floor, ...line, line[line.length - 2], floor]], `${colour}1f`);
    painter.stroke([line], colour, 1.6);
  }
  return all.map((point) => ({
    pixel: place(point.distance, heightOf(point)),
    cell: point.cell,
    get caption() {
      const height = point.elevation === undefined ? "" : `, at ${sayNumber(Math.round(point.elevation))} m`;
      return `${sayAmount(point.cost, point.unit)}, ${sayAmount(point.distance, "m")}${height}`;
    },
  }));
}

/** Each best route's cost against what it uses. */
export function drawCurve(painter: Painter, { tracks, tradeoffs, unit }: Scene, box: Box, picked = 0): Stop[] {
  const { measure = "", unit: measureUnit = "" } = tradeoffs ?? {};
  const across = { title: measure, unit: measure === "ascent" ? "m up" : measureUnit };
  const axes = [
    { ...across, values: tracks.map(({ used = 0 }) => used) },
    { title: costName(unit), unit, values: tracks.map(({ cost }) => cost) },
  ] as const;
  const { place } = drawAxes(painter, box, ...axes, 0.04);
  const stops = tracks.map(({ used = 0, cost, caption }) => ({ pixel: place(used, cost), caption }));
  const dots = stops.map(({ pixel }) => pixel);
  painter.stroke([dots.flat()], `${INK}66`, 1);
  painter.stroke(dots, INK, dots.length > 60 ? 2.5 : 5.5);
  painter.stroke([dots[picked]], PAPER, 14);
  painter.stroke([dots[picked]], ROUTE, 10.5);
  return stops;
}
