import { LeastcostError } from "../../errors.js";
import { choice, count, distance, file, numeric, raster, table, text } from "../kinds.js";
import type { Kind, Options } from "../option.js";
import { splitValue } from "../selection.js";
import { parseNodata } from "../units.js";
import { EXTENT } from "./extent.js";

const COST_UNITS = ["s/m", "min/m", "min/km", "h/km", "km/h", "m/s", "mph", "factor"] as const;

/** `FILE=VALUE`. */
export interface Valued {
  file: string;
  value?: string;
}

/** With `examples` of its value, that is required. */
const valued = (name: string, examples?: string): Kind<Valued, string> => ({
  ...file,
  name,
  value: examples ? "required" : "optional",
  parse(given, flag) {
    const [file, value] = splitValue(given);
    if (value || !examples) return { file, value };
    throw new LeastcostError(`${flag} ${given} needs = and a value after it, such as ${examples}.`);
  },
});

const lines = (examples: string): Kind<Valued, string> => ({ ...valued("lines=cost", examples), reads: ["features"] });

/** What builds the friction from more than --cost. */
export const LAND = {
  costUnit: {
    kind: { ...choice(...COST_UNITS), name: "unit" },
    help: `what --cost holds, where it does not say: ${COST_UNITS.join(", ")}`,
    needs: ["cost"],
    excludes: { classes: "whose table says what the values stand for" },
  },
  classes: {
    kind: table,
    help: "a CSV or .xlsx table of the cost or speed of each class in --cost or in a burnt @FIELD",
    needs: ["cost", "burn"],
  },
  barrier: { kind: file, help: "block every cell that a feature touches", repeats: true },
  burn: {
    kind: valued("file=value", "0.5, 80km/h or @FIELD"),
    help: "set the friction under features: 0.5, 80km/h or @FIELD",
    repeats: true,
  },
  multiply: {
    kind: valued("file[=factor]"),
    help: "multiply the friction by a raster, or by a factor under features",
    repeats: true,
  },
  add: {
    kind: valued("file[=value]"),
    help: "add a raster times a weight to the friction, or a value under features",
    repeats: true,
  },
  exclude: { kind: file, help: "block every cell that a feature touches, so that no burn bridges it", repeats: true },
} as const satisfies Options;

/** The engine takes it just as it is parsed. */
export const CLEARANCE = {
  clearance: { kind: distance, help: "keep this far from blocked cells, and pay the mean friction within it" },
} as const satisfies Options;

/** Lines that are paid for apart from the friction. */
export const PASSAGES = {
  crossing: {
    kind: lines("500, 5min, inf or @FIELD"),
    help: "add this cost each time that a line is crossed; inf makes a fence",
    repeats: true,
  },
  shortcut: {
    kind: lines("500, 20min or @FIELD"),
    help: "join each line's two ends for this cost: a ferry or a tunnel",
    repeats: true,
  },
} as const satisfies Options;

/** A current or a wind. */
export const FLOW = {
  flowEast: {
    kind: raster,
    repeats: true,
    help: "a current or a wind: its m/s toward true east",
    needs: ["flowNorth"],
    except: ["friction"],
  },
  flowNorth: {
    kind: raster,
    repeats: true,
    help: "its m/s toward true north",
    needs: ["flowEast"],
    except: ["friction"],
  },
  flowFactor: {
    kind: table,
    help: "a table of angle to the flow, from 0 to 180, and factor on the cost, in place of drifting with it",
    needs: ["flowEast"],
    except: ["friction"],
  },
} as const satisfies Options;

const isDistance = (value: string | number) =>
  typeof value === "number" || /^[-+]?[\d.,]*\d\s*[a-z]*$/i.test(value.trim());

/** In place of a raster's name: that layer's grid, or the default's choice between them. */
export const isGridWord = (value: unknown) => ["elevation", "cost", "finer"].includes(value as string);

/** A raster's name, one of those words, or metres. */
const grid: Kind<string | number, string | number> = {
  ...distance,
  name: "raster|distance",
  reads: ["raster"],
  hasPath: (value) => !isDistance(value) && !isGridWord(value),
  parse(value, flag) {
    const parsed = isDistance(value) ? distance.parse(value, flag) : value;
    if (parsed) return parsed;
    throw new LeastcostError(`${flag} needs cells that are larger than 0, as in 10m.`);
  },
};

/** What there is to cross. */
export const GROUND = {
  elevation: { kind: raster, repeats: true, help: "heights, to price steps by their slope: a file, tiles or a URL" },
  cost: { kind: raster, repeats: true, help: "friction: the cost of a metre, or a factor on the slope model" },
  ...LAND,
  ...CLEARANCE,
  ...PASSAGES,
  surcharge: { kind: raster, repeats: true, help: "a cost a metre that is added, whatever the slope" },
  ...FLOW,
  ...EXTENT,
  grid: {
    kind: grid,
    help: "work on this raster's cells, on square ones of this size, or on those of the elevation, the cost or the finer",
    default: "finer",
  },
} as const satisfies Options;

export const isCrsFile = (value: string) => /\.(prj|wkt)$/i.test(value);

/** What a raster may leave unsaid. */
export const SUPPLIED = {
  band: { kind: count, help: "the band to read, from 1" },
  nodata: { kind: numeric("value", parseNodata), help: "a value that means no data, or none" },
  crs: { kind: text("crs", isCrsFile), help: "the CRS, as EPSG:32611, WKT, a .prj file, or local for plain metres" },
} as const satisfies Options;

export const HEIGHTS = {
  elevationUnit: { kind: choice("m", "ft", "us-ft"), help: "m, ft or us-ft", needs: ["elevation"] },
} as const satisfies Options;
