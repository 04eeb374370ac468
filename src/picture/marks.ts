import { sayNumber } from "../study/words.js";
import { spotsInside, styleOf } from "./borders.js";
import { alternativeColour, BEST, BREAK, FAINT_INK, INK, PAPER, ROUTE, WAY_BACK } from "./colours.js";
import { type Box, type Painter, shortened } from "./painter.js";
import { PASSAGE_WEIGHT } from "./passages.js";
import { valueIn } from "./patch.js";
import type { Backdrop, Borders, Pin, Scene, Track } from "./scene.js";
import { areaBetween, type Pixel, pixelOf, pointAt, type Sheet, type View } from "./view.js";

const BREAK_WEIGHT = 9;
const NAME_SIZE = 12.5;
const ZONE_SIZE = 11.5;
/** With more places than this, signs are drawn small. */
const FEW = 12;

export const colourOf = ({ name, rank }: Track) =>
  rank ? alternativeColour(rank) : name === "back" ? WAY_BACK : ROUTE;

/** A route is drawn this thin over the shares of its own runs, which it would else hide. */
export const HAIR = 0.6;
export const isUnderRuns = ({ wash, tracks }: Scene) => wash?.isShares && tracks.length > 0;

export function pathOf(cells: ArrayLike<number>, view: View): Float64Array {
  const path = new Float64Array(cells.length);
  for (let at = 0; at < cells.length; at += 2) path.set(pixelOf(view, cells[at], cells[at + 1]), at);
  return path;
}

/** On a round world, a line that leaves by one side is drawn up to that edge, and goes on from the other. */
function cutAtSeam(cells: Float32Array, { isRound, width }: Sheet): ArrayLike<number>[] {
  if (!isRound) return [cells];
  const pieces = [[cells[0], cells[1]]];
  for (let at = 2; at < cells.length; at += 2) {
    const [row, col, toRow, toCol] = cells.subarray(at - 2, at + 2);
    if (2 * Math.abs(toCol - col) > width) {
      const [leaving, entering] = toCol < col ? [width - 0.5, -0.5] : [-0.5, width - 0.5];
      const atSeam = row + ((toRow - row) * (leaving - col)) / (leaving - col + toCol - entering);
      pieces[pieces.length - 1].push(atSeam, leaving);
      pieces.push([atSeam, entering]);
    }
    pieces[pieces.length - 1].push(toRow, toCol);
  }
  return pieces;
}

/** All that lies on top of the ground. Of trade-offs, the route numbered `picked` stands out. */
export function drawMarks(painter: Painter, scene: Scene, view: View, picked = 0): void {
  const { tracks, pins, tradeoffs } = scene;
  const onView = (lines: Float32Array[]) =>
    lines.flatMap((cells) => cutAtSeam(cells, scene.backdrop.sheet)).map((cells) => pathOf(cells, view));
  const paths = (some: Track[]) => onView(some.map(({ cells }) => cells));
  drawValues(painter, scene.backdrop, view);
  for (const { lines, colour } of scene.passages ?? []) {
    const shown = onView(lines);
    painter.stroke(shown, `${PAPER}99`, PASSAGE_WEIGHT + 1.4);
    painter.stroke(shown, colour, PASSAGE_WEIGHT);
  }
  for (const borders of scene.borders ?? []) {
    const { colour, weight, casing } = styleOf(borders);
    const lines = borders.areas.flatMap(({ rings }) => rings.map((ring) => pathOf(ring, view)));
    if (casing) painter.stroke(lines, `${PAPER}b3`, weight + casing);
    painter.stroke(lines, colour, weight);
  }
  const rings = pins.flatMap(({ rings = [] }) => rings.map((ring) => pathOf(ring, view)));
  painter.fill(rings, `${PAPER}73`);
  painter.stroke(rings, INK, 1.2);
  if (tradeoffs) painter.stroke(paths(thinned(tracks, 60)), `${INK}b3`, 1.1);
  const [compared, breaks] = [scene.compared, scene.breaks].map((lines = []) => onView(lines));
  painter.stroke(compared, `${PAPER}e6`, 5);
  painter.stroke(compared, BEST, 2.6);
  painter.stroke(breaks, INK, BREAK_WEIGHT + 2);
  painter.stroke(breaks, BREAK, BREAK_WEIGHT);
  const shown = tradeoffs ? tracks.slice(picked, picked + 1) : tracks;
  const weight = isUnderRuns(scene) ? HAIR : shown.length > FEW ? 1.6 : 2.8;
  if (weight > HAIR) painter.stroke(paths(shown), `${PAPER}e6`, weight + 2.4);
  // The best alternative comes last, and so lies on top.
  // A few variants each lie in a wider one, so that all show where they agree.
  const step = weight > HAIR && shown.every(({ variant, rank = 0 }) => variant && rank <= 3) ? 2.2 : 0;
  for (const track of shown.filter(({ rank }) => rank).reverse())
    painter.stroke(paths([track]), colourOf(track), weight + step * (Number(track.rank) - 1.4));
  const unranked = shown.filter(({ rank }) => !rank);
  painter.stroke(paths(unranked.filter((track) => colourOf(track) === ROUTE)), weight > HAIR ? ROUTE : BEST, weight);
  // The way back is thinner, so that both show where they share the ground.
  painter.stroke(paths(unranked.filter((track) => colourOf(track) === WAY_BACK)), WAY_BACK, 1.3);
  for (const { role, cell, rings } of pins) {
    if (!rings) drawSign(painter, role, pixelOf(view, ...cell), pins.length > FEW ? 0.6 : 1);
  }
  drawNames(painter, pins, scene.borders?.find(({ name }) => name === "zones")?.areas ?? [], view);
}

const thinned = <T>(items: T[], count: number) =>
  items.filter((_, i) => i % Math.ceil(items.length / count) === 0 || i === items.length - 1);

/** Roles differ by shape, not by colour alone. */
export function drawSign(painter: Painter, role: Pin["role"], [x, y]: Pixel, scale = 1): void {
  const disc = (colour: string, width: number) => painter.stroke([[x, y]], colour, width * scale);
  if (role === "best") {
    const peak = [x, y - 8 * scale, x + 7.5 * scale, y + 5 * scale, x - 7.5 * scale, y + 5 * scale, x, y - 8 * scale];
    painter.stroke([peak], PAPER, 3.5 * scale);
    painter.fill([peak], INK);
    return;
  }
  const size = role === "via" ? 9 : 14;
  disc(PAPER, size + 3.5);
  disc(INK, size);
  if (role === "from") disc(PAPER, 8);
  if (role === "to") disc(ROUTE, 9.5);
}

/** Each name takes the first free side of its place. One with no room is left out. */
function drawNames(painter: Painter, pins: Pin[], zones: Borders["areas"], view: View): void {
  const spots = pins.map(({ cell }) => pixelOf(view, ...cell));
  const taken: Box[] = spots
    .filter((_, i) => !pins[i].rings)
    .map(([x, y]) => ({ x: x - 5, y: y - 5, width: 10, height: 10 }));
  const isFree = (a: Box) =>
    a.x >= 2 &&
    a.y >= 2 &&
    a.x + a.width <= view.width - 2 &&
    a.y + a.height <= view.height - 2 &&
    !taken.some((b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height);
  pins.slice(0, 500).forEach(({ role, name, rings }, i) => {
    const peers = pins.filter((pin) => pin.role === role);
    const given = painter.canWrite(name) ? name : String(peers.indexOf(pins[i]) + 1);
    if (peers.length === 1 && given === "1" && role !== "best") return;
    const text = shortened(painter, given, NAME_SIZE, 210);
    const [[x, y], width, gap] = [spots[i], painter.measure(text, NAME_SIZE) + 2, pins.length > FEW ? 8 : 12];
    const sides = [
      [gap, -8],
      [-gap - width, -8],
      [-width / 2, -gap - 15],
      [-width / 2, gap - 1],
    ];
    const box = [...(rings ? [[-width / 2, -8]] : []), ...sides]
      .map(([right, down]) => ({ x: x + right, y: y + down, width, height: 16 }))
      .find(isFree);
    if (!box) return;
    taken.push(box);
    painter.write(text, box.x, box.y + 12.5, { size: NAME_SIZE, colour: INK, bold: true, halo: true });
  });
  for (const { name, rings } of zones.slice(0, 500).filter(({ name }) => painter.canWrite(name))) {
    const text = shortened(painter, name.toUpperCase(), ZONE_SIZE, 210);
    const width = painter.measure(text, ZONE_SIZE);
    const box = spotsInside(
      rings.map((ring) => pathOf(ring, view)),
      view,
    )
      .map(([x, y]) => ({ x: x - width / 2, y: y - 8, width, height: 16 }))
      .find(isFree);
    if (!box) continue;
    taken.push(box);
    painter.write(text, box.x, box.y + 12.5, { size: ZONE_SIZE, colour: FAINT_INK, halo: true });
  }
}

/** On a plain grid whose cells are large enough, each shows its value. */
function drawValues(painter: Painter, { sheet, cost, elevation }: Backdrop, view: View): void {
  const patch = cost ?? elevation;
  if (sheet.unit !== "cells" || patch?.step !== 1 || view.dx < 30) return;
  const area = areaBetween(sheet, pointAt(view, [0, 0]), pointAt(view, [view.width, view.height]));
  const size = Math.min(15, view.dx / 3.4);
  for (let row = area.row; row < area.row + area.height; row++) {
    for (let col = area.col; col < area.col + area.width; col++) {
      const [x, y] = pixelOf(view, row - 0.5, col - 0.5);
      const value = valueIn(patch, row, col);
      if (Number.isNaN(value)) continue;
      painter.stroke([[x + view.dx, y, x, y, x, y + view.dy]], `${INK}26`, 1);
      painter.write(sayNumber(value), x + size / 3, y + size * 1.1, { size, colour: INK });
    }
  }
}
