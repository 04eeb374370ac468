import { checkAtLeast, checkKeys, checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import { Body } from "../grid/clearance.js";
import { checkSize, type Layer, type LayerInput, toLayer, valueAt } from "../grid/layer.js";
import { EAST, Lengths } from "../grid/lengths.js";
import { defaultMoves, type Move, moveSet, spanOf } from "../grid/moves.js";
import { Tiling } from "../grid/tiling.js";
import { plainRuntime, type Runtime } from "../runtime/runtime.js";
import type { EdgeCost, RouterOptions } from "../types/core.js";
import { Crossings } from "./crossings.js";
import { spansOf } from "./flow-factors.js";
import { type Slopes, slopesOf } from "./models.js";
import { type ShortcutMove, Shortcuts } from "./shortcuts.js";

export const LAYERS = ["elevation", "cost", "surcharge", "cycling", "blocked", "flowEast", "flowNorth"] as const;
/** The compiler refuses this if it lacks an option, or has one too many. */
const OPTIONS: Record<keyof RouterOptions, 1> = {
  ...{ elevation: 1, cost: 1, surcharge: 1, cycling: 1, blocked: 1, edgeCost: 1, width: 1, height: 1, model: 1 },
  ...{ maxSlope: 1, moves: 1, corners: 1, charge: 1, cellSize: 1, per: 1 },
  ...{ crossings: 1, shortcuts: 1, wrap: 1, clearance: 1 },
  ...{ maxSideSlope: 1, flowEast: 1, flowNorth: 1, flowFactor: 1 },
};

/** All that decides a step's cost: effort x friction + length x surcharge + the time by bicycle, and then any flow. */
export interface Rules extends Partial<Record<(typeof LAYERS)[number], Layer>> {
  /** Where the steps are priced and searched. */
  readonly runtime: Runtime;
  /** While a watched task runs: 1 for each tile that it has read, and the fields that it holds. */
  readonly watch: { seen?: Uint8Array; held?: Set<{ release(): void }> };
  readonly tiling: Tiling;
  /** Whether it is a part of a grid that wraps, and so has ground past its sides. */
  readonly isStrip?: boolean;
  readonly moves: readonly Move[];
  /** The span of the longest move. */
  readonly halo: number;
  readonly corners: "cut" | "avoid" | "squeeze";
  readonly charge: "mean" | "enter" | "visit";
  readonly metres: Lengths;
  /** The lengths that are priced: metres, unless `per` says otherwise. */
  readonly lengths: Lengths;
  readonly slopes?: Slopes;
  readonly maxSlope?: number;
  readonly maxSideSlope?: number;
  /** As `spansOf` gives them. */
  readonly flowFactors?: Float32Array;
  readonly edgeCost?: EdgeCost;
  /** With a clearance: what the traveller covers. The graph folds it into `cost`. */
  readonly body?: Body;
  readonly crossings?: Crossings;
  readonly shortcuts?: Shortcuts;
  /** Default: nothing. */
  readonly shortcutCost?: (shortcut: ShortcutMove) => number;
}

const isEmpty = (list: unknown) => Array.isArray(list) && !list.length;

/** A study has measured its grid itself. */
type Options = Omit<RouterOptions, "cellSize" | "per"> & { [Key in "cellSize" | "per"]?: RouterOptions[Key] | Lengths };

export function readRules(options: Options, runtime = plainRuntime()): Rules {
  checkKeys(Object.keys(OPTIONS), options, "createRouter");
  const {
    elevation,
    edgeCost,
    maxSlope,
    maxSideSlope,
    flowEast,
    flowFactor,
    per = "metre",
    crossings = [],
    shortcuts = [],
  } = options;
  for (const key of ["model", "maxSlope", "maxSideSlope", "cycling"] as const) {
    if (!elevation && options[key] !== undefined) throw new LeastcostError(`${key} needs an elevation.`);
  }
  if (elevation && per !== "metre") throw new LeastcostError("An elevation is priced by the metre: leave out per.");
  if (elevation && edgeCost) throw new LeastcostError("edgeCost takes the place of an elevation: give only one.");
  if (typeof per !== "function" && !(per instanceof Lengths)) checkOneOf(["metre", "cell"], per, "per");
  checkAtLeast(0, maxSlope, "maxSlope");
  checkAtLeast(0, maxSideSlope, "maxSideSlope");
  if (!flowEast !== !options.flowNorth || (flowFactor && !flowEast))
    throw new LeastcostError("A flow needs both flowEast and flowNorth.");
  if (flowEast && !flowFactor && per !== "metre")
    throw new LeastcostError("A flow with no flowFactor needs costs by the metre.");

  const layers = LAYERS.flatMap((name) =>
    options[name] ? [[name, toLayer(options[name] as LayerInput, name)] as const] : [],
  );
  const { width = layers[0]?.[1].width, height = layers[0]?.[1].height } = options;
  checkSize(width, height, "A router with no layer");
  const tiling = new Tiling(width, height, checkOneOf([false, true], options.wrap ?? false, "wrap"));
  const moves = moveSet(options.moves ?? defaultMoves(Boolean(elevation), { charge: options.charge }));
  const halo = Math.max(...moves.map(spanOf));
  if (tiling.wraps && width <= 2 * halo)
    throw new LeastcostError(`With these moves, wrap needs ${2 * halo + 1} columns or more.`);
  const metres = Lengths.of(options.cellSize);
  return {
    ...Object.fromEntries(layers.map(([name, layer]) => [name, layerOn(tiling, layer, name)])),
    runtime,
    watch: {},
    tiling,
    moves,
    halo,
    corners: checkOneOf(["cut", "avoid", "squeeze"] as const, options.corners ?? "cut", "corners"),
    charge: checkOneOf(["mean", "enter", "visit"] as const, options.charge ?? "mean", "charge"),
    metres,
    lengths: per === "metre" ? metres : per === "cell" ? metres.inCellWidths() : Lengths.of(per),
    slopes: elevation && slopesOf(options.model ?? "tobler"),
    maxSlope,
    maxSideSlope,
    flowFactors: flowFactor && spansOf(flowFactor),
    edgeCost,
    body: options.clearance ? new Body(options.clearance, metres, tiling) : undefined,
    crossings: isEmpty(crossings) ? undefined : Crossings.of(tiling, crossings),
    shortcuts: isEmpty(shortcuts) ? undefined : new Shortcuts(tiling, shortcuts),
    shortcutCost: ({ cost }) => cost,
  };
}

export function layerOn({ width, height }: Tiling, input: LayerInput, name: string): Layer {
  const layer = toLayer(input, name);
  if (layer.width === width && layer.height === height) return layer;
  throw new LeastcostError(
    `${layer.name ?? name} has ${layer.width} x ${layer.height} cells, but the grid has ${width} x ${height}.`,
  );
}

export const negativeValue = (
  { name, field }: Pick<Layer, "name" | "field">,
  row: number,
  col: number,
  value: number,
): LeastcostError =>
  new LeastcostError(
    `${name ?? "A layer"} has the negative value ${Number(value.toPrecision(7))} at cell ${row},${col}: ` +
      "costs are 0 or more, so mend the cell or make that value nodata.",
    "input",
    field,
  );

function isPayable(layer: Layer | undefined, row: number, col: number): boolean {
  if (!layer) return true;
  const value = valueAt(layer, row, col);
  if (!Number.isFinite(Math.fround(value))) return false;
  if (value < 0) throw negativeValue(layer, row, col, value);
  return true;
}

const hasValue = (layer: Layer | undefined, row: number, col: number) =>
  !layer || Number.isFinite(Math.fround(valueAt(layer, row, col)));

export function isOpen(
  { cost, surcharge, cycling, elevation, blocked, flowEast, flowNorth }: Pick<Rules, (typeof LAYERS)[number]>,
  row: number,
  col: number,
): boolean {
  return (
    isPayable(cost, row, col) &&
    isPayable(surcharge, row, col) &&
    isPayable(cycling, row, col) &&
    hasValue(elevation, row, col) &&
    hasValue(flowEast, row, col) &&
    hasValue(flowNorth, row, col) &&
    (!blocked || valueAt(blocked, row, col) === 0)
  );
}

/** What a route pays for starting on a cell. */
export function startCharge({ charge, cost, lengths }: Rules, row: number, col: number): number {
  if (charge !== "visit") return 0;
  return Math.abs(Math.fround((cost ? valueAt(cost, row, col) : 1) * lengths.from(row, col, EAST)));
}
