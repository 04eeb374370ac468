import { sayNumber } from "../study/words.js";
import { COUNT_RAMP, coloursOf, FRICTION_RAMP, HEIGHT_RAMP, mix, PAPER, RESULT_RAMP } from "./colours.js";
import { type Patch, quantile, spreadOf } from "./patch.js";

/** Classes of values, with their colours and what a legend says of them. */
export interface Bands {
  title: string;
  /** The top of each band but the last, which takes the rest. */
  limits: number[];
  colours: string[];
  /** One for each colour, or else one for each edge, with both ends. */
  labels: string[];
}

/** The least round number that is at least `size`. */
export function roundStep(size: number, unit = ""): number {
  const clock = [15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200];
  if (unit === "s" && size > 10) return clock.find((step) => step >= size) ?? 3600 * roundStep(size / 3600);
  const power = 10 ** Math.floor(Math.log10(size || 1));
  return ([1, 2, 5].find((digit) => digit * power >= size * (1 - 1e-9)) ?? 10) * power;
}

/** The multiples of `step` from `low` to `high`. */
export function multiples(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.max(0, Math.floor(high / step + 1e-9) - first + 1);
  return Array.from({ length }, (_, i) => (first + i) * step + 0);
}

/** The unit in which a row of amounts reads best, and its size in `unit`. */
export function unitFor(amounts: number[], unit: string): [name: string, size: number] {
  if (unit === "%") return [unit, 1];
  const most = Math.max(...amounts);
  if (unit === "s" && most > 7200 && amounts.slice(0, -1).every((each) => each % 900 === 0)) return ["hours", 3600];
  if (unit === "s") return most >= 180 ? ["minutes", 60] : ["seconds", 1];
  if (unit === "m") return most >= 3000 ? ["km", 1000] : ["m", 1];
  if (unit === "J/kg") return most >= 3000 ? ["kJ/kg", 1000] : ["J/kg", 1];
  if (most >= 1e6) return ["millions", 1e6];
  return most >= 2e4 ? ["thousands", 1000] : ["", 1];
}

export const titled = (title: string, unit: string) => (unit ? `${title} (${unit})` : title);

const RESULT_BANDS = 10;

/**
 * Bands at `levels`. Where those are none, or only the limit of the search, round steps take their place.
 * A corridor's are counted from its `optimum`, in percent.
 */
export function resultBands(patch: Patch, title: string, unit: string, levels: number[], optimum?: number): Bands {
  const spread = spreadOf(patch);
  const isBounded = levels.length > 0 && quantile(spread, 1) <= levels[levels.length - 1] * (1 + 1e-6);
  const over = (value: number) => (optimum ? 100 * (value / optimum - 1) : value);
  let edges = levels.map(over);
  if (levels.length === (isBounded ? 1 : 0)) {
    const top = edges[0] ?? over(quantile(spread, 0.98));
    const step = roundStep(top / (optimum ? 5 : RESULT_BANDS), optimum ? "" : unit);
    const round = optimum && !isBounded ? [1, 2, 5, 10, 20, 50] : multiples(step, step, top - step / 4);
    edges = [...round, ...edges];
  }
  const limits = edges
    .slice(0, isBounded ? -1 : undefined)
    .map((edge) => (optimum ? optimum * (1 + edge / 100) : edge));
  const [name, size] = unitFor(edges, optimum ? "%" : unit);
  return {
    title: titled(optimum ? `Extra ${unit === "s" ? "time" : "cost"} by way of each cell` : title, name),
    limits,
    colours: coloursOf(RESULT_RAMP, limits.length + 1).map((colour) => mix(colour, PAPER, 0.38)),
    labels: ["0", ...edges.map((edge) => sayNumber(edge / size)), ...(isBounded ? [] : [""])],
  };
}

/** Round numbers between two others, each some times the one before. */
function growing(low: number, high: number, most: number): number[] {
  const steps = [];
  for (let step = roundStep(low); step < high; step = roundStep(1.6 * step)) steps.push(step);
  return steps.filter((_, i) => i % Math.ceil(steps.length / most) === 0);
}

/** Counts span several powers of ten. */
export function countBands(patch: Patch, title: string): Bands {
  const spread = spreadOf(patch).filter((count) => count > 0);
  const high = quantile(spread, 1);
  return edged(title, growing(Math.max(quantile(spread, 0.05), high / 1e4), high, 7), COUNT_RAMP);
}

/** Round steps from 0 up. The few greatest values do not stretch them. */
export function evenBands(patch: Patch, title: string, unit: string): Bands {
  const top = quantile(spreadOf(patch), 0.99);
  const step = roundStep(top / RESULT_BANDS, unit);
  const limits = multiples(step, step, top - step / 4);
  const [name, size] = unitFor([...limits, top], unit);
  const { colours } = edged(title, limits, COUNT_RAMP);
  const labels = ["0", ...limits.map((limit) => sayNumber(limit / size)), ""];
  return { title: titled(title, name), limits, colours: colours.map((colour) => mix(colour, PAPER, 0.15)), labels };
}

/** Of percentages. Most cells that any run passes are passed by few. */
export const shareBands = (title: string): Bands => ({
  ...edged(titled(title, "%"), [2, 5, 10, 25, 50, 75, 95], COUNT_RAMP),
  labels: ["0", "2", "5", "10", "25", "50", "75", "95", "100"],
});

export function heightBands(patch: Patch): Bands {
  const spread = spreadOf(patch);
  const [low, high] = [quantile(spread, 0.005), quantile(spread, 0.995)];
  const limits = low < high ? multiples(roundStep((high - low) / 9), low, high) : [];
  return edged("Elevation (m)", limits, HEIGHT_RAMP);
}

/** A band for each value where they are few, and else bands that hold about as many cells each. */
export function frictionBands(patch: Patch, title: string): Bands {
  const spread = spreadOf(patch);
  const distinct = [...new Set(spread)];
  const rounded = (value: number, figures: number) => Number(value.toPrecision(figures));
  if (distinct.length > 10) {
    const limits = multiples(1 / 7, 0.1, 0.9).map((share) => rounded(quantile(spread, share), 2));
    return edged(title, [...new Set(limits)], FRICTION_RAMP);
  }
  return {
    title,
    limits: distinct.slice(1).map((value, i) => (distinct[i] + value) / 2),
    colours: coloursOf(FRICTION_RAMP, Math.max(1, distinct.length)),
    labels: distinct.map((value) => sayNumber(rounded(value, 3))),
  };
}

function edged(title: string, limits: number[], ramp: string[]): Bands {
  return { title, limits, colours: coloursOf(ramp, limits.length + 1), labels: ["", ...limits.map(sayNumber), ""] };
}
