import { outlines } from "../analysis/outlines.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import { isPlaced } from "../geo/grid.js";
import { isRound } from "../geo/round-world.js";
import { type Area, type Cell, MemoryLayer, wholeOf } from "../grid/layer.js";
import type { Answer, Marker, NamedRoute } from "../study/answer.js";
import { sayRoute } from "../study/words.js";
import type { ResultGrid } from "../types/core.js";
import { arrowsOf } from "./arrows.js";
import { countBands, evenBands, frictionBands, heightBands, resultBands, shareBands } from "./bands.js";
import { bordersOf } from "./borders.js";
import { comparisonOf } from "./comparison.js";
import { passagesOf } from "./passages.js";
import { type Patch, sample, stepFor } from "./patch.js";
import type { Backdrop, Pin, Scene, Track, Wash } from "./scene.js";
import { areaBetween, type Sheet } from "./view.js";

const scenes = new WeakMap<Answer, Scene>();

/** Everything that a picture of `answer` shows. A second picture of it reads nothing again. */
export function sceneOf(answer: Answer): Scene {
  const frame = frameOf(answer);
  const scene = scenes.get(answer) ?? {
    ...foregroundOf(answer, frame),
    backdrop: backdropOf(answer, frame),
    wash: washOf(answer, frame),
  };
  scenes.set(answer, scene);
  return scene;
}

export function foregroundOf(answer: Answer, frame: Area): Omit<Scene, "backdrop" | "wash"> {
  const { title, summary, unit, tradeoffs, routes, places, legend, hasProfiles = false } = answer;
  const tracks = routes.map((route) => trackOf(route, answer, hasProfiles));
  const pins = places.map((place) => pinOf(place, stepFor(frame)));
  const listsRoutes = tracks.length > 1 && !hasProfiles;
  return {
    title,
    summary,
    unit,
    tradeoffs,
    tracks,
    listsRoutes,
    compared: answer.compared?.map(({ route }) => Float32Array.from(route.cells.flat())),
    breaks: answer.breaks?.map((cells) => Float32Array.from(cells.flat())),
    pins,
    legend,
    borders: bordersOf(answer),
    passages: [...arrowsOf(answer, frame), ...passagesOf(answer)],
  };
}

export function backdropOf(
  ground: Pick<Answer, "grid" | "elevation" | "cost" | "land" | "flow">,
  frame: Area,
  costs = "Friction",
): Backdrop {
  const { grid } = ground;
  const pace = ground.land?.pace;
  const [elevation, cost, closures] = [ground.elevation, pace ?? ground.cost, ground.land?.closures].map(
    (layer) => layer && sample(layer, frame),
  );
  if (pace) cost?.values.set(cost.values.map((seconds) => 3.6 / seconds));
  const friction = cost && frictionBands(cost, pace ? "Speed on the level (km/h)" : costs);
  const isWall = (value: number, at: number) =>
    Number.isNaN(value) && !Number.isNaN(elevation?.values[at]) && !closures?.values[at];
  return {
    sheet: sheetOf(grid, frame),
    transform: grid.transform,
    elevation,
    cost,
    holdsSpeeds: Boolean(pace),
    closures,
    tint:
      friction && (friction.limits.length || !elevation)
        ? { of: "cost", bands: friction }
        : { of: "elevation", bands: heightBands(elevation as Patch) },
    hasWalls: Boolean(cost?.values.some(isWall)),
  };
}

/** Counts may lie along lines one cell wide, so they are drawn coarsely enough to be seen. */
const MAX_COUNTS_ACROSS = 850;

export function washOf(answer: Answer, frame: Area, read = sample): Wash | undefined {
  const { result, unit, isGround } = answer;
  if (answer.variants) return comparisonOf(answer, frame, read);
  const { title, levels = answer.levels, upTo, counts, scale } = answer.shading ?? { title: answer.title };
  if (counts) {
    const patch = sample(counts, frame, Math.ceil(Math.max(frame.width, frame.height) / MAX_COUNTS_ACROSS));
    if (!counts.reached) return undefined;
    if (!scale) return { title, patch, bands: countBands(patch, title), isCounts: true };
    if (scale === "shares") patch.values = patch.values.map((share) => 100 * share);
    const own = { shares: "%", amounts: "", costs: unit }[scale];
    const bands = scale === "shares" ? shareBands(title) : evenBands(patch, title, own);
    return { title, patch, bands, unit: own, isCounts: true, isLit: true, isShares: scale === "shares" };
  }
  if (!result || isGround) return undefined;
  const patch = read(result, frame);
  if (upTo !== undefined) patch.values = patch.values.map((value) => (value <= upTo ? value : Number.NaN));
  const optimum = "cost" in result ? Number(result.cost) : undefined;
  return { title, patch, bands: resultBands(patch, title, unit, levels, optimum) };
}

/** The least that a picture shows around a result, in cells a side. */
const LEAST_FRAME = 120;

/** The whole grid, or where the answer takes only a small part of it, that part with a margin. */
export function frameOf(answer: Answer): Area {
  const { grid, routes, compared = [], places, variants = [{ answer }] } = answer;
  const corners = variants.flatMap(({ answer: own }): Cell[] => {
    const shown = own?.shading?.upTo === undefined ? (own?.shading?.counts ?? own?.result) : undefined;
    const { row = 0, col = 0, width = 0, height = 0 } = shown?.bounds ?? {};
    return width
      ? [
          [row, col],
          [row + height - 1, col + width - 1],
        ]
      : [];
  });
  const box = boxOf([
    corners,
    ...[...routes, ...compared].map(({ route }) => route.cells),
    ...places.map(({ cells }) => cells),
  ]);
  if (!box) return wholeOf(grid);
  const aspect = Math.abs(sheetOf(grid, box).aspect);
  const long = 1.25 * Math.max(box.width, box.height * aspect, LEAST_FRAME);
  const reach = [Math.max(1.25 * box.height, (0.6 * long) / aspect) / 2, Math.max(1.25 * box.width, long) / 2];
  const middle = [box.row + box.height / 2, box.col + box.width / 2];
  const [from, to] = [-1, 1].map((sign) => middle.map((at, axis) => at + sign * reach[axis]));
  const frame = areaBetween(grid, from, to);
  return frame.width * frame.height > 0.5 * grid.width * grid.height ? wholeOf(grid) : frame;
}

function boxOf(groups: (readonly Cell[])[]): Area | undefined {
  let [top, left, bottom, right] = [Infinity, Infinity, -1, -1];
  for (const cells of groups) {
    for (const [row, col] of cells) {
      top = Math.min(top, row);
      left = Math.min(left, col);
      bottom = Math.max(bottom, row);
      right = Math.max(right, col);
    }
  }
  return bottom < 0 ? undefined : { row: top, col: left, width: right - left + 1, height: bottom - top + 1 };
}

/** Proportions are true at the middle of `frame`. */
function sheetOf(grid: Grid, frame: Area): Sheet {
  const { width, height, transform: t, crs } = grid;
  const geo = new Georeference(grid);
  const centre = geo.metres(Math.floor(frame.row + frame.height / 2), Math.floor(frame.col + frame.width / 2));
  // A frame's middle may lie off the earth.
  const middle = centre.width ? centre : geo.metres();
  const widthAt = (row: number) => geo.metres(row, Math.floor(frame.col + frame.width / 2)).width || middle.width;
  const cellWidths = Array.from({ length: 65 }, (_, i) => widthAt(Math.round((i / 64) * (height - 1))));
  const aspect = middle.height / middle.width;
  if (!t || !isPlaced(grid)) return { width, height, aspect, cellWidths, unit: "cells", north: 0 };
  // Rows that run against the map's y would show its mirror image, unless they are drawn from the bottom up.
  const area = t[1] * t[5] - t[2] * t[4];
  const signed = area > 0 ? -aspect : aspect;
  const north = Math.atan2(-t[2] / area, (-t[1] / area) * signed);
  return { width, height, aspect: signed, cellWidths, unit: crs ? "m" : "map units", north, isRound: isRound(grid) };
}

function trackOf(named: NamedRoute, answer: Answer, hasProfile: boolean): Track {
  const [{ name, route, profile, rank, variant, unit = answer.unit }, { elevation }] = [named, answer];
  const points = hasProfile ? profile() : [];
  const column = (key: "distance" | "cost" | "elevation") => Float32Array.from(points, (point) => point[key] ?? 0);
  return {
    name,
    caption: sayRoute(route, unit, Boolean(elevation)),
    cost: route.cost,
    used: route.used,
    rank,
    variant,
    unit,
    cells: Float32Array.from((points.length ? points.map(({ at }) => at) : route.cells).flat()),
    profile: points.length
      ? { distance: column("distance"), cost: column("cost"), elevation: elevation && column("elevation") }
      : undefined,
  };
}

function pinOf(marker: Marker, step: number): Pin {
  const { role, label: name = marker.name, cells } = marker;
  if (cells.length === 1) return { role, name, cell: cells[0] };
  const box = boxOf([cells]) as Area;
  const size = { width: Math.ceil(box.width / step), height: Math.ceil(box.height / step) };
  const values = new Float32Array(size.width * size.height).fill(Infinity);
  const off = ([row, col]: Cell) => Math.hypot(row - box.row - box.height / 2, col - box.col - box.width / 2);
  let [cell] = cells;
  for (const each of cells) {
    values[Math.floor((each[0] - box.row) / step) * size.width + Math.floor((each[1] - box.col) / step)] = 0;
    if (off(each) < off(cell)) cell = each;
  }
  const layer = new MemoryLayer({ ...size, values });
  const at = ([row, col]: Cell) => values[row * size.width + col];
  const mask = Object.assign(layer, { bounds: wholeOf(size), at }) as unknown as ResultGrid;
  const onGrid = ([row, col]: Cell) => [box.row + (row + 0.5) * step - 0.5, box.col + (col + 0.5) * step - 0.5];
  const rings = outlines(mask, [0])[0].polygons.flat();
  return { role, name, cell, rings: rings.map((ring) => Float32Array.from(ring.flatMap(onGrid))) };
}
