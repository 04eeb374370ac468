// --crossing and --shortcut: lines that the engine prices itself, apart from the friction.
import { isOpen } from "../../cost/rules.js";
import { LeastcostError } from "../../errors.js";
import { boxOf } from "../../geo/locate.js";
import { isOnEarth } from "../../geo/lonlat.js";
import { isRound } from "../../geo/round-world.js";
import { type Coordinates, emptyShape, isEmpty, type Shape } from "../../geo/shape.js";
import type { Cell } from "../../grid/layer.js";
import type { Parsed } from "../../job/job.js";
import { forField } from "../../job/option.js";
import type { PASSAGES, Valued } from "../../job/options/ground.js";
import type { SNAP } from "../../job/options/places.js";
import { checkSelectors } from "../../job/selection.js";
import { parseAmount } from "../../job/units.js";
import type { CrossingLine, Shortcut } from "../../types/core.js";
import { amountsIn, type Chosen, checkField, openFeatures, sayFeature } from "../features.js";
import { select } from "../files.js";
import { openCell, type Terrain, tryOpenCell } from "../open-cell.js";
import type { Layers } from "../recipe.js";
import type { Setting } from "../setting.js";
import { andOthers } from "../words.js";

export async function openPassages(
  { crossing = [], shortcut = [], snap }: Parsed<typeof PASSAGES & typeof SNAP>,
  layers: Layers,
  unit: string,
  setting: Setting,
) {
  const terrain = { ...setting, snap, isOpen: ([row, col]: Cell) => isOpen(layers, row, col) };
  const all = async <T>(field: string, specs: Valued[], open: (spec: Valued) => Promise<T[]>) => {
    const found = [];
    for (const spec of specs) found.push(await forField(field, () => open(spec)));
    return found.flat();
  };
  return {
    crossings: await all("crossing", crossing, (spec) => openCrossings(spec, unit, setting)),
    shortcuts: await all("shortcut", shortcut, (spec) => openShortcuts(spec, unit, terrain)),
  };
}

/** What each feature costs: one amount, or that in its `@FIELD`. */
function chargeOf(value: string, features: Chosen[], name: string, unit: string, flag: string) {
  const parse = (text: string, what: string) =>
    flag === "--crossing" && /^inf(inity)?$/i.test(text.trim()) ? Infinity : parseAmount(text, unit, what);
  if (!value.startsWith("@")) {
    const cost = parse(value, `The ${flag} cost`);
    return () => cost;
  }
  const field = value.slice(1);
  checkField(features, field, name);
  const amountOf = amountsIn(features, field, name);
  return (feature: Chosen) => {
    const text = amountOf(feature);
    if (text !== undefined) return parse(text, `${sayFeature(feature, name)} has a ${field}, and`);
    throw new LeastcostError(
      `${sayFeature(feature, name)} has no ${field}: fill it in, or leave the feature out with |where=.`,
    );
  };
}

/** Rings as lines. Where a polygon was cut in two at the date line, the cut is no part of its outline. */
function outlined({ points, lines, polygons }: Shape, mayBeDegrees: boolean): Shape {
  const rings = polygons.flat().map((ring) => Float64Array.from([...ring, ring[0], ring[1]]));
  const [west, , east] = boxOf(rings);
  const isAtCut = (x: number) => Math.abs(Math.abs(x) - 180) < 1e-6;
  const isCut = mayBeDegrees && west < east && isAtCut(west) && isAtCut(east);
  const pieces: Coordinates[] = [];
  for (const ring of rings) {
    let start = 0;
    for (let at = 2; isCut && at < ring.length; at += 2) {
      if (!isAtCut(ring[at - 2]) || !isAtCut(ring[at])) continue;
      pieces.push(ring.subarray(start, at));
      start = at;
    }
    pieces.push(ring.subarray(start));
  }
  return { points, lines: [...lines, ...pieces], polygons: [] };
}

/** A polygon is crossed at its outline. On a round world, the engine repeats each line round the earth itself. */
async function openCrossings({ file, value = "" }: Valued, unit: string, setting: Setting): Promise<CrossingLine[]> {
  const selection = select(file, setting.files);
  checkSelectors(selection, ["layername", "where"], "lines to cross");
  const features = await openFeatures(selection, setting, ({ shape }) => outlined(shape, isOnEarth(setting.grid)));
  const point = features.find(({ shape }) => shape.points.length);
  if (point)
    throw new LeastcostError(`${sayFeature(point, selection.name)} is a point, which cannot be crossed: give lines.`);
  const charge = chargeOf(value, features, selection.name, unit, "--crossing");
  const { width } = setting.grid;
  const wraps = isRound(setting.grid);
  const isCopy = (path: Coordinates, other: Coordinates) =>
    path.length === other.length && path.every((x, i) => Math.abs(Math.abs(x - other[i]) - (i & 1 ? 0 : width)) < 1e-3);
  return features.flatMap((feature) =>
    feature.onGrid.lines
      .filter((path, i, all) => path.length > 2 && !(wraps && all.slice(0, i).some((other) => isCopy(path, other))))
      .map((path) => ({
        line: Array.from({ length: path.length / 2 }, (_, i) => [path[2 * i + 1] - 0.5, path[2 * i] - 0.5] as const),
        cost: charge(feature),
      })),
  );
}

/** The two ends of each line, as points. Parts that follow on from each other are one line. */
function endsOf({ lines }: Shape): Shape {
  const points: Coordinates[] = [];
  for (const line of lines.filter((each) => each.length)) {
    const last = points.at(-1);
    if (last?.[2] === line[0] && last[3] === line[1]) last.set(line.subarray(-2), 2);
    else points.push(Float64Array.of(line[0], line[1], ...line.subarray(-2)));
  }
  return { ...emptyShape(), points };
}

async function openShortcuts({ file, value = "" }: Valued, unit: string, terrain: Terrain): Promise<Shortcut[]> {
  const { grid, notify } = terrain;
  const selection = select(file, terrain.files);
  const { name, outside } = selection;
  checkSelectors(selection, ["layername", "where", "outside"], "shortcuts");
  const features = await openFeatures(selection, terrain, (feature) => {
    if (feature.shape.lines.length || isEmpty(feature.shape)) return endsOf(feature.shape);
    throw new LeastcostError(`${sayFeature(feature, name)} is not a line: a shortcut joins a line's two ends.`);
  });
  const charge = chargeOf(value, features, name, unit, "--shortcut");
  const shortcuts: Shortcut[] = [];
  const [skipped, idle]: string[][] = [[], []];
  for (const feature of features) {
    const what = sayFeature(feature, name);
    for (const ends of feature.onGrid.points) {
      if (ends.length < 4 && !outside)
        throw new LeastcostError(
          `${what} ends outside ${grid.name}: correct it, or add |outside=skip to the file's name.`,
        );
      const cellAt = (at: number) =>
        (outside ? tryOpenCell : openCell)([ends[at + 1], ends[at]], `An end of ${what}`, terrain);
      const [from, to] = ends.length < 4 ? [] : [cellAt(0), cellAt(2)];
      if (!from || !to) skipped.push(what);
      else if (String(from) === String(to)) idle.push(what);
      else shortcuts.push({ from, to, cost: charge(feature) });
    }
  }
  if (skipped.length)
    notify(
      `${skipped[0]} ends off ${grid.name} or on a blocked cell and is left out${andOthers(skipped.length)}.`,
      "shortcut",
    );
  if (idle.length) notify(`${idle[0]} has both ends in one cell and is left out${andOthers(idle.length)}.`, "shortcut");
  return shortcuts;
}
