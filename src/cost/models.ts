import { checkAtLeast, checkKeys, checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import { BICYCLE, CAMPBELL, DISTANCE, IRMISCHER_CLARKE, LANGMUIR, POLYNOMIAL, RISE, TOBLER } from "./curve-codes.js";

/** The cost of covering `length` metres while rising `rise` metres. Infinity or NaN forbids it. */
export type SlopeFunction = (length: number, rise: number) => number;

/** A formula of kernel/price, with its numbers. It forbids what is steeper than `steepest`, up or down. */
export interface Curve {
  code: number;
  terms: number[];
  steepest: number;
  floor: Floor;
}

/** What steers routes: a metre costs at least `least`, and at least `level + perRise x slope`. */
export type Floor = [least: number, level?: number, perRise?: number];

/** A model in the form that pricing runs. */
export type Slopes = SlopeFunction | Curve;

/** Steeper than any ground, yet less than the rise to an infinite height. */
export const ANY_SLOPE = 1e200;

const curve = (code: number, floor: Floor, terms: number[] = [], steepest = ANY_SLOPE) => ({
  code,
  floor,
  terms,
  steepest,
});
/** A cost of a metre from the factors of 1, abs(s), s, s^2 and so on. It must lie above its tangent at s = 0. */
const polynomial = (terms: number[], least = terms[0], steepest?: number) =>
  curve(POLYNOMIAL, [least, terms[0], terms[2]], terms, steepest);
/** On a steeper slope, the exponential is more than a float32 holds. */
const tobler = (least: number) =>
  curve(TOBLER, [least, least * Math.exp(0.175), 3.5 * least * Math.exp(0.175)], [least], 24.9);

/** Each model's unit, and its curve for the settings that it takes. docs/rules.md gives the sources. */
const MODELS = {
  tobler: ["s", () => tobler(0.6)],
  "tobler-offpath": ["s", () => tobler(1)],
  langmuir: ["s", () => curve(LANGMUIR, [0.295, 0.72, 1.9998])],
  "irmischer-clarke": ["s", () => curve(IRMISCHER_CLARKE, [0.9])],
  rees: ["s", () => polynomial([0.75, 0.09, 0, 14.6])],
  campbell: ["s", () => curve(CAMPBELL, [0.599], [], 0.7)],
  bicycle: ["s", ({ speed = 15 / 3.6 }) => curve(BICYCLE, [0.5 / speed], [1 / speed]), "speed"],
  minetti: ["J/kg", () => polynomial([2.5, 0, 19.6, 51.9, -76.8, -58.7, 280.5], 0.93, 0.45 * (1 + 1e-12))],
  herzog: ["J/kg", () => polynomial([1.64, 0, 19.825, 93.419, -78.199, -517.39, 278.19, 1337.8], 0.61)],
  pandolf: [
    "J/kg",
    ({ load = 0, speed = 1.2 }) =>
      polynomial([(1.5 + 2 * (1 + load) * load ** 2) / speed + 1.5 * (1 + load) * speed, 35 * (1 + load)]),
    "load",
    "speed",
  ],
  wheeled: ["m", ({ criticalSlope = 0.12 }) => polynomial([1, 0, 0, criticalSlope ** -2]), "criticalSlope"],
  distance: ["m", () => curve(DISTANCE, [1])],
} satisfies Record<string, Declared>;

export type ModelSetting = "criticalSlope" | "load" | "speed";
type Declared = [
  unit: string,
  curve: (settings: Partial<Record<ModelSetting, number>>) => Curve,
  ...settings: ModelSetting[],
];

export type ModelName = keyof typeof MODELS;

/** `speed` is in metres a second, and `load` is a share of the walker's own mass. */
export type Model =
  | ModelName
  | { name: "wheeled"; criticalSlope: number }
  | { name: "pandolf"; load?: number; speed?: number }
  | { name: "bicycle"; speed?: number }
  | SlopeFunction;

export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

/** Metres climbed. */
export const ASCENT = curve(RISE, [0]);

const declared = (model: Exclude<Model, SlopeFunction>): Declared =>
  MODELS[checkOneOf(MODEL_NAMES, typeof model === "object" ? model.name : model, "model")];

export const unitOf = (model: Model): string => (typeof model === "function" ? "cost" : declared(model)[0]);

export const modelsTaking = (setting: string) => MODEL_NAMES.filter((name) => declared(name).includes(setting));

/** Of a function, nothing is known, unless it was made from a table. */
export const floorOf = (slopes: Slopes): Floor =>
  typeof slopes === "function" ? [(slopes as { least?: number }).least ?? 0] : slopes.floor;

export function slopesOf(model: Model): Slopes {
  if (typeof model === "function") return model;
  const [, curveFor, ...known] = declared(model);
  if (typeof model !== "object") return curveFor({});
  const { name, ...settings } = model;
  checkKeys(known, settings, `The model ${name}`);
  for (const [key, value] of Object.entries<number | undefined>(settings)) {
    checkAtLeast(0, value, key);
    if (value === 0 && key !== "load") throw new LeastcostError(`${key} must be above 0, not 0.`);
  }
  return curveFor(settings);
}
