import { checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import type { Model, ModelName, SlopeFunction } from "../types.js";
import { DISTANCE, HERZOG, IRMISCHER_CLARKE, LANGMUIR, MINETTI, TOBLER, WHEELED } from "./model-codes.js";

// The formulas are in kernel/price/models.ts.
const MODELS: Record<ModelName, { code: number; unit: string }> = {
  tobler: { code: TOBLER, unit: "s" },
  langmuir: { code: LANGMUIR, unit: "s" },
  "irmischer-clarke": { code: IRMISCHER_CLARKE, unit: "s" },
  minetti: { code: MINETTI, unit: "J/kg" },
  herzog: { code: HERZOG, unit: "J/kg" },
  wheeled: { code: WHEELED, unit: "m" },
  distance: { code: DISTANCE, unit: "m" },
};

export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

/** A model in the form that pricing runs. */
export type Slopes = SlopeFunction | { code: number; criticalSlope: number };

const builtIn = (model: Exclude<Model, SlopeFunction>) =>
  MODELS[checkOneOf(MODEL_NAMES, typeof model === "object" ? model.name : model, "model")];

export const unitOf = (model: Model): string => (typeof model === "function" ? "cost" : builtIn(model).unit);

export function slopesOf(model: Model): Slopes {
  if (typeof model === "function") return model;
  const criticalSlope = typeof model === "object" ? model.criticalSlope : 0.12;
  if (!(criticalSlope > 0)) throw new LeastcostError(`criticalSlope must be above 0, not ${criticalSlope}.`);
  return { code: builtIn(model).code, criticalSlope };
}
