import { LeastcostError } from "../../errors.js";
import { angle, count, limit, share, text } from "../kinds.js";
import type { Kind, Options } from "../option.js";
import { splitValue } from "../selection.js";
import { type Amount, readAmount } from "../units.js";
import { modelNamed } from "./rules.js";

export const PLAIN_MEASURES = ["length", "ascent", "turns"] as const;

const isFile = (measure: string) =>
  !PLAIN_MEASURES.includes(measure.trim().toLowerCase() as never) && !modelNamed(measure);

export interface Budget {
  measure: string;
  limit: Amount;
}

export const budget: Kind<Budget, string> = {
  name: "measure=limit",
  types: ["string"],
  reads: ["raster", "table"],
  value: "required",
  hasPath: (value) => isFile(splitValue(value)[0]),
  parse(value, flag) {
    const [measure, amount] = splitValue(value);
    if (amount) return { measure, limit: readAmount(amount, `The ${flag} of`) };
    throw new LeastcostError(`${flag} ${value} needs a measure and a limit, as in ascent=600m or length=40km.`);
  },
};

/** The commands whose answers are lines that can be built. */
export const ALONG_LINES = ["route", "network", "price"] as const;

export const TURNS_AND_BUDGETS = {
  turnCost: { kind: { ...limit, name: "cost" }, help: "add this for each change of direction", only: ALONG_LINES },
  maxTurn: { kind: angle, help: "forbid sharper turns", only: ALONG_LINES },
  budget: {
    kind: budget,
    help: "use at most this much length, ascent, turns, of a model or of a raster",
    only: ["route", "price"],
    excludes: { tradeoffs: "which lists the best route for every budget" },
  },
  tradeoffs: {
    kind: { ...text("measure", isFile), choices: PLAIN_MEASURES, isOpen: true, reads: budget.reads },
    help: { route: "list every route that no other beats on both cost and this measure" },
  },
  pick: {
    kind: count,
    help: { route: "keep only this one of the trade-offs or alternatives, counted from 1" },
    needs: ["tradeoffs", "alternatives"],
  },
  gap: {
    kind: share,
    help: "accept a cost this far above the best",
    only: ["route", "price"],
    default: "0%",
    needs: ["budget", "tradeoffs", "minRadius"],
  },
} as const satisfies Options;
