// Normal errors as a hash of seed, run and cell, so that any piece of any run's ground can be made alone.
import type { Rules } from "../../cost/rules.js";
import { type CellShapes, cellShapes } from "../../grid/cell-shape.js";
import type { Area, Layer } from "../../grid/layer.js";
import { constant, view } from "../../grid/views.js";
import type { Noise } from "../../types/studies.js";
import { scrambled } from "./scramble.js";

/** An error is one of so many quantiles, and so at most 4 deviations. */
const BITS = 14;
const GOLDEN = 0x9e3779b9 | 0;
/** A blur of this share of the range leaves a correlation of exp(-3 d² / range²). */
const BLUR = 1 / Math.sqrt(12);
/** In deviations of the blur. */
const REACH = 3;

/** The errors of `area`, row after row. They last until the next call. */
type Errors = (area: Area) => Float64Array;

/** Gives the rules of each run: the same, on perturbed layers. */
export function perturbing(rules: Rules, { elevation = 0, cost = 0, range = 0, seed = 1 }: Noise) {
  const { tiling, metres } = rules;
  const shapeAt = cellShapes(metres, tiling.height);
  const errorsBy = (effect: (error: number) => number) =>
    range ? correlated(effect, range * BLUR, shapeAt, tiling) : independent(normalQuantiles().map(effect));
  const rises = elevation ? errorsBy((error) => elevation * error) : undefined;
  const factors = cost ? errorsBy((error) => Math.exp(cost * error)) : undefined;
  return (run: number): Rules => {
    const keyOf = (layer: number) => scrambled(scrambled(scrambled(seed + GOLDEN) + run) + layer);
    const perturbed = { ...rules, cost: rules.cost ?? (factors && constant(tiling, 1)) };
    if (rises && rules.elevation) perturbed.elevation = withErrors(rules.elevation, rises(keyOf(1)), false);
    // A cell's cost is the sum of these, whatever the way of travel.
    for (const name of ["cost", "surcharge", "cycling"] as const) {
      const layer = perturbed[name];
      if (factors && layer) perturbed[name] = withErrors(layer, factors(keyOf(2)), true);
    }
    return perturbed;
  };
}

function withErrors(layer: Layer, errorsIn: Errors, areFactors: boolean): Layer {
  return view(layer, [layer], (area, into, offset, stride) => {
    layer.read(area, into, offset, stride);
    const errors = errorsIn(area);
    for (let r = 0, i = 0; r < area.height; r++) {
      const end = offset + r * stride + area.width;
      if (areFactors) for (let at = end - area.width; at < end; at++) into[at] *= errors[i++];
      else for (let at = end - area.width; at < end; at++) into[at] += errors[i++];
    }
  });
}

/** Evenly spaced by probability, with a variance of just 1. */
function normalQuantiles(): Float64Array {
  const [half, step] = [2 ** (BITS - 1), 1e-4];
  const quantiles = new Float64Array(2 * half);
  for (let i = 0, z = 0, mass = 0; i < half; i++) {
    for (; mass < (i + 0.5) / (2 * half); z += step)
      mass += (step * Math.exp(-((z + step / 2) ** 2) / 2)) / Math.sqrt(2 * Math.PI);
    quantiles[i] = z;
    quantiles[half + i] = -z;
  }
  const deviation = Math.sqrt(quantiles.reduce((sum, z) => sum + z * z, 0) / quantiles.length);
  return quantiles.map((z) => z / deviation);
}

/** Fills the first `count` of `into` with the draws of one row, from a column on. */
function draw(table: Float64Array, key: number, row: number, col: number, into: Float64Array, count: number, at = 0) {
  const ofRow = scrambled(key + Math.imul(row, GOLDEN));
  for (let c = 0; c < count; c++) into[at + c] = table[scrambled(ofRow ^ Math.imul(col + c, GOLDEN)) >>> (32 - BITS)];
}

/** An array of at least so many numbers, which is used again. */
function scratch(): (size: number) => Float64Array {
  let numbers = new Float64Array(0);
  return (size) => (numbers = size > numbers.length ? new Float64Array(size) : numbers);
}

function independent(table: Float64Array): (key: number) => Errors {
  const room = scratch();
  return (key) =>
    ({ row, col, width, height }) => {
      const errors = room(width * height);
      for (let r = 0; r < height; r++) draw(table, key, row + r, col, errors, width, r * width);
      return errors;
    };
}

/** A Gaussian blur along one axis, of draws that lie `spacing` cells apart. It keeps their variance. */
class Blur {
  readonly spacing: number;
  readonly taps: number;
  /** After so many draws they come again. */
  readonly period: number;
  readonly #before: number;
  readonly #weights: Float64Array[] = [];

  /** With `round`, the axis closes on itself after so many cells. */
  constructor(
    private readonly cells: number,
    round = Infinity,
  ) {
    this.spacing = Math.max(1, Math.floor(cells));
    while (round < Infinity && round % this.spacing) this.spacing--;
    this.period = round / this.spacing;
    this.#before = Math.floor((REACH * cells) / this.spacing);
    this.taps = Math.min(2 * this.#before + (this.spacing > 1 ? 2 : 1), this.period);
  }

  /** The first draw that a cell takes. */
  firstOf(cell: number): number {
    return Math.floor(cell / this.spacing) - this.#before;
  }

  weightsOf(cell: number): Float64Array {
    const phase = cell % this.spacing;
    if (this.#weights[phase]) return this.#weights[phase];
    const apart = (tap: number) => ((tap - this.#before) * this.spacing - phase) / this.cells;
    const weights = new Float64Array(this.taps);
    for (let tap = 0; tap < 2 * this.#before + (this.spacing > 1 ? 2 : 1); tap++)
      weights[tap % this.taps] += Math.exp(-(apart(tap) ** 2) / 2);
    const norm = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    this.#weights[phase] = weights.map((weight) => weight / norm);
    return this.#weights[phase];
  }
}

/** Each row of draws is blurred by the width of its own cells, which on a lon/lat grid shrinks toward the poles. */
function correlated(effect: (error: number) => number, metres: number, shapeAt: CellShapes, size: Rules["tiling"]) {
  const [table, blurs] = [normalQuantiles(), new Map<number, Blur>()];
  const shapeIn = (row: number) => shapeAt(Math.max(0, Math.min(row, size.height - 1)), size.width >> 1);
  const cellsOver = (side: number, most = 1e7) => Number(Math.min(metres / side || 1, most).toPrecision(2));
  const round = size.wraps ? size.width : undefined;
  const blurOver = (side: number) => {
    const cells = cellsOver(side, round);
    if (!blurs.has(cells)) blurs.set(cells, new Blur(cells, round));
    return blurs.get(cells) as Blur;
  };
  const down = new Blur(cellsOver(shapeIn(size.height >> 1).height));
  const alongs: Blur[] = [];
  const alongAt = (line: number) => (alongs[line + down.taps] ??= blurOver(shapeIn(line * down.spacing).width));
  const [forDraws, forLines, forErrors] = [scratch(), scratch(), scratch()];
  return (key: number): Errors =>
    ({ row, col, width, height }) => {
      const first = down.firstOf(row);
      const count = down.firstOf(row + height - 1) - first + down.taps;
      const lines = forLines(count * width);
      for (let line = 0; line < count; line++) {
        const along = alongAt(first + line);
        const [start, draws] = [along.firstOf(col), forDraws(width + along.taps)];
        for (let at = 0, end = along.firstOf(col + width - 1) - start + along.taps; at < end; ) {
          const from = round ? (((start + at) % along.period) + along.period) % along.period : start + at;
          const length = Math.min(end - at, along.period - from);
          draw(table, key, first + line, from, draws, length, at);
          at += length;
        }
        for (let c = 0; c < width; c++)
          lines[line * width + c] = blurred(along.weightsOf(col + c), draws, along.firstOf(col + c) - start, 1);
      }
      const errors = forErrors(width * height);
      for (let r = 0; r < height; r++) {
        const [weights, top] = [down.weightsOf(row + r), (down.firstOf(row + r) - first) * width];
        for (let c = 0; c < width; c++) errors[r * width + c] = effect(blurred(weights, lines, top + c, width));
      }
      return errors;
    };
}

function blurred(weights: Float64Array, values: Float64Array, first: number, stride: number): number {
  let sum = 0;
  for (let tap = 0; tap < weights.length; tap++) sum += weights[tap] * values[first + tap * stride];
  return sum;
}
