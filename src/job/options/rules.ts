import { MODEL_NAMES, type ModelSetting } from "../../cost/models.js";
import { LeastcostError } from "../../errors.js";
import type { Compass, ModelName, RouterOptions } from "../../types/core.js";
import { choice, numeric, share, slope } from "../kinds.js";
import type { Kind, Option, Options } from "../option.js";
import { parseAmount, parseChoice } from "../units.js";

const COMPASS: Compass[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const MOVE_COUNTS = [4, 8, 16, 32] as const;

function parseMoves(text: string, flag: string): NonNullable<RouterOptions["moves"]> {
  const count = MOVE_COUNTS.find((each) => String(each) === text.trim());
  if (count) return count;
  const names = text.split(",").map((name) => name.trim().toUpperCase() as Compass);
  if (names.every((name) => COMPASS.includes(name))) return [...new Set(names)];
  throw new LeastcostError(`${flag} ${text} is not known: choose 4, 8, 16 or 32, or list compass points, as in E,S.`);
}

export const modelNamed = (text: string) => MODEL_NAMES.find((name) => name === text.trim().toLowerCase());
const isTable = (text: string) => /\.(csv|tsv|txt)$|\.xls[xm]?($|[:|])/i.test(text);

/** A model's name, or the file of a table of slope and cost. */
export type ModelChoice = ModelName | { table: string };

const model: Kind<ModelChoice, string> = {
  name: "model",
  types: ["string"],
  choices: MODEL_NAMES,
  isOpen: true,
  reads: ["table"],
  hasPath: isTable,
  parse(text, flag) {
    const chosen = modelNamed(text) ?? (isTable(text) && { table: text });
    if (chosen) return chosen;
    throw new LeastcostError(
      `${flag} ${text} is not known: choose from ${MODEL_NAMES.join(", ")}, or give a .csv or .xlsx table.`,
    );
  },
};

function parseSpeed(text: string, flag: string): number {
  const kmh = parseAmount(text, "km/h", flag, "a speed");
  if (kmh) return kmh / 3.6;
  throw new LeastcostError(`${flag} ${text} needs to be above 0.`);
}

const speed = numeric("speed", parseSpeed, {
  unit: "metres a second",
  spell: (value) => `${value}m/s`,
});

const PER = ["metre", "cell"] as const;
const per = {
  ...choice(...PER),
  parse: (text: string, flag: string) => parseChoice(text.replace(/^meter$/i, "metre"), PER, flag),
};

/** The rules that the engine takes just as they are parsed, under the same names. */
export const ENGINE_RULES = {
  maxSlope: {
    kind: slope,
    help: "forbid steeper steps, as in 25% or 30deg",
    needs: ["elevation"],
    except: ["friction"],
  },
  maxSideSlope: {
    kind: slope,
    help: "forbid steps where the ground slopes more than this to the side",
    needs: ["elevation"],
    except: ["friction"],
  },
  moves: {
    kind: { ...numeric("set", parseMoves), choices: MOVE_COUNTS, isOpen: true, isList: true },
    help: "4, 8, 16, 32, or compass points such as E,S (default: 32 on ground, and 8 on a board)",
    except: ["friction"],
  },
  corners: {
    kind: choice("cut", "avoid", "squeeze"),
    help: "cut, avoid or squeeze past blocked corners",
    default: "cut",
    except: ["friction"],
  },
  charge: {
    kind: choice("mean", "enter", "visit"),
    help: "pay the mean of a step's cells, the cell you enter, or each you visit",
    default: "mean",
    except: ["friction"],
  },
} as const satisfies Options;

/** What a slope model takes beside its name. */
export const MODEL_SETTINGS = {
  criticalSlope: { kind: slope, help: "where the wheeled model's cost doubles", default: "12%", needs: ["elevation"] },
  speed: {
    kind: speed,
    help: "for bicycle, on the level (15km/h); for pandolf, throughout (1.2m/s); in a flow, through still water or air",
    needs: ["elevation", "flowEast"],
  },
  load: {
    kind: share,
    help: "for pandolf, what is carried, as a share of body mass",
    default: "0%",
    needs: ["elevation"],
  },
} as const satisfies Record<ModelSetting, Option>;

/** How a step is priced. */
export const RULES = {
  model: {
    kind: model,
    help: `${MODEL_NAMES.join(", ")}, or a CSV of slope and cost`,
    default: "tobler",
    needs: ["elevation"],
  },
  ...MODEL_SETTINGS,
  ...ENGINE_RULES,
  per: { kind: per, help: "friction is per metre or per cell", default: "metre" },
} as const satisfies Options;
