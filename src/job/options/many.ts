import { DECAYS, MAX_COST_NOISE, MAX_RANK, MAX_RUNS } from "../../analysis/fold/limits.js";
import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { choice, countUpTo, distance, field, numeric, toggle } from "../kinds.js";
import type { Kind, Options } from "../option.js";
import { hasUnit, parseAmount, parseShare } from "../units.js";

const noise: Kind<{ layer: "elevation" | "cost"; deviation: number }, string> = {
  name: "layer=amount",
  types: ["string"],
  parse(text, flag) {
    const [, layer, amount] = /^\s*(elevation|cost)\s*=(.+)$/.exec(text.toLowerCase()) ?? [];
    if (layer === "elevation") return { layer, deviation: parseAmount(amount, "m", `${flag} elevation =`, "a height") };
    if (layer !== "cost")
      throw new LeastcostError(`${flag} ${excerpt(text)} needs to be as in elevation=5m or cost=20%.`);
    if (Number(amount)) throw new LeastcostError(`${flag} ${text} needs to be a percentage, as in cost=20%.`);
    const deviation = parseShare(amount, `${flag} cost =`);
    if (deviation <= MAX_COST_NOISE) return { layer, deviation };
    throw new LeastcostError(`${flag} ${text} is over the limit of ${100 * MAX_COST_NOISE}%.`);
  },
};

const seed = numeric("seed", (text, flag) => {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new LeastcostError(`${flag} ${excerpt(text)} needs to be a whole number of up to 9 digits.`);
});

const friction = numeric("friction", (text, flag): { friction?: number; kmh?: number } =>
  hasUnit(text)
    ? { kmh: parseAmount(text, "km/h", flag, "restored ground") }
    : { friction: parseAmount(text, "cost", flag) },
);

const OF_NEAREST = "which goes by the nearest place alone";
const OF_ONE_ROUTE = "since a run is one route";
const OF_REACH = "since a run asks only whether any place is in reach";
const OF_PLAIN_ROUTES = "since savings are those of plain routes from site to site";

/** What folds one search for each place, or for each run, into one answer. */
export const MANY = {
  rank: {
    kind: countUpTo(MAX_RANK),
    help: { surface: "go by the place that is this near: 2 for the second nearest" },
    excludes: { direction: OF_NEAREST, capacity: "which goes on to further places by itself" },
  },
  decay: {
    kind: choice(...DECAYS),
    help: { surface: `sum the places' weights, each fading to --within: ${DECAYS.join(", ")}` },
    needs: ["within"],
    excludes: {
      ...{ nearest: OF_NEAREST, direction: OF_NEAREST, catchments: OF_NEAREST, levels: OF_NEAREST },
      ...{ rank: "which goes by one place", capacity: "which fills places one by one" },
    },
  },
  supply: {
    kind: field,
    help: { surface: "the field of what each place shares among the people in reach, or a number for all" },
    needs: ["decay"],
    alsoNeeds: ["population"],
    excludes: { weight: "since the supply makes the weight" },
  },
  weight: {
    kind: field,
    help: {
      matrix: "count each route by this field of the site where it starts",
      surface: "the field of each place's weight, or a number for all",
    },
    needsIn: { surface: ["decay"] },
  },
  pairs: {
    kind: toggle,
    help: { matrix: "join only the first site of --from to the first of --to, the second to the second, and so on" },
    needs: ["to"],
    excludes: { closest: "which chooses among all pairs" },
  },
  runs: {
    kind: countUpTo(MAX_RUNS),
    help: {
      route: "repeat this often with --noise; a raster holds the share of runs that pass each cell",
      surface: "repeat this often with --noise; a raster holds the share of runs that reach each cell",
    },
    needs: ["noise"],
    needsIn: { surface: ["within"] },
    excludes: {
      ...{ alternatives: OF_ONE_ROUTE, tradeoffs: OF_ONE_ROUTE },
      budget: "whose measure the errors would change too",
      straighten: "since runs are counted cell by cell",
      ...{ rank: OF_REACH, decay: OF_REACH, capacity: OF_REACH },
    },
  },
  noise: {
    kind: noise,
    help: "the deviation of each run's errors: elevation=5m or cost=20%",
    only: ["route", "surface"],
    repeats: true,
    needs: ["runs"],
  },
  noiseRange: {
    kind: distance,
    help: "the distance over which errors are alike (default: each cell has its own)",
    only: ["route", "surface"],
    needs: ["noise"],
  },
  seed: { kind: seed, help: "settles the errors", only: ["route", "surface"], default: "1", needs: ["runs"] },
  restore: {
    kind: distance,
    help: "a raster holds what would be saved if a disc of this radius about each cell were restored",
    only: ["corridor", "network"],
    excludes: {
      ...{ junctions: OF_PLAIN_ROUTES, turnCost: OF_PLAIN_ROUTES, maxTurn: OF_PLAIN_ROUTES },
      ...{ minRadius: OF_PLAIN_ROUTES, straighten: OF_PLAIN_ROUTES },
      flowEast: "since a disc is crossed by its friction alone",
    },
  },
  restoreTo: {
    kind: friction,
    help: "the friction of restored ground, or its speed, as in 50km/h",
    only: ["corridor", "network"],
    default: "1",
    needs: ["restore"],
  },
} as const satisfies Options;
