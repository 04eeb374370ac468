import { MODEL_NAMES, unitOf } from "../cost/models.js";
import { LeastcostError } from "../errors.js";
import { parseChoice, parseSlope } from "../job/units.js";
import type { Compass, Model, RouterOptions } from "../types.js";
import { type Files, readFile } from "./files.js";
import type { StudyOptions } from "./options.js";

const COMPASS: Compass[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const TABLE = /\.(csv|tsv|txt)$/i;

export const flagOf = (option: string) => `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Refuses options that would have no effect without another. */
export function needs<T extends object>(
  options: T,
  needed: keyof T & string,
  ...dependents: (keyof T & string)[]
): void {
  const given = dependents.find((option) => options[option] !== undefined);
  if (given && options[needed] === undefined) throw new LeastcostError(`${flagOf(given)} needs ${flagOf(needed)}.`);
}

/** The rules that need no file, checked against each other. */
export function parseRules(
  options: StudyOptions,
): Pick<RouterOptions, "moves" | "corners" | "charge" | "maxSlope"> & { perCell: boolean } {
  if (!options.elevation && !options.cost)
    throw new LeastcostError("Give the ground to cross: --elevation DEM, --cost RASTER or both.");
  needs(options, "elevation", "model", "maxSlope", "criticalSlope", "elevationUnit");
  needs(options, "cost", "classes");
  const perCell = parseChoice(options.per?.replace(/^meter$/i, "metre"), ["metre", "cell"], "--per") === "cell";
  if (perCell && options.elevation)
    throw new LeastcostError("--per cell cannot go with --elevation, since slopes need metres: leave one out.");
  return {
    perCell,
    moves: parseMoves(options.moves),
    corners: parseChoice(options.corners, ["cut", "avoid", "squeeze"], "--corners"),
    charge: parseChoice(options.charge, ["mean", "enter", "visit"], "--charge"),
    maxSlope: options.maxSlope === undefined ? undefined : parseSlope(options.maxSlope, "--max-slope"),
  };
}

function parseMoves(text = "8"): RouterOptions["moves"] {
  const count = ([4, 8, 16, 32] as const).find((each) => String(each) === text.trim());
  if (count) return count;
  const names = text.split(",").map((name) => name.trim().toUpperCase() as Compass);
  if (names.every((name) => COMPASS.includes(name))) return [...new Set(names)];
  throw new LeastcostError(`--moves ${text} is not known: choose 4, 8, 16 or 32, or list compass points, as in E,S.`);
}

export const modelNamed = (text: string) => MODEL_NAMES.find((name) => name === text.trim().toLowerCase());

/** A model by its name, or from a table of slope and cost. */
export async function openModel(
  text: string,
  criticalSlope: string | undefined,
  files: Files,
): Promise<{ model: Model; unit: string }> {
  const name = modelNamed(text);
  if (criticalSlope !== undefined && name !== "wheeled")
    throw new LeastcostError("--critical-slope needs --model wheeled.");
  if (criticalSlope !== undefined)
    return {
      model: { name: "wheeled", criticalSlope: parseSlope(criticalSlope, "--critical-slope") },
      unit: unitOf("wheeled"),
    };
  if (name) return { model: name, unit: unitOf(name) };
  if (!TABLE.test(text))
    throw new LeastcostError(
      `--model ${text} is not known: choose from ${MODEL_NAMES.join(", ")}, or give a .csv table.`,
    );
  const { readSlopeTable } = await import("../formats/tables/slopes.js");
  return readSlopeTable(readFile(files, text), text);
}
