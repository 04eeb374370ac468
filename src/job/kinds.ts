// The kinds of value that options share. A kind that only one option has lies beside that option.
import { LeastcostError } from "../errors.js";
import type { Kind } from "./option.js";
import { parsePoint } from "./points.js";
import {
  type Amount,
  hasUnit,
  parseAmount,
  parseAngle,
  parseChoice,
  parseCount,
  parseShare,
  parseSlope,
  readAmount,
} from "./units.js";

export const text = (name: string, hasPath?: Kind["hasPath"]): Kind<string, string> => ({
  name,
  types: ["string"],
  parse: (value) => value,
  hasPath,
});

const path = (name: string, reads?: Kind["reads"]) => ({ ...text(name, () => true), reads });

export const raster = path("raster", ["raster"]);
export const table = path("table", ["table"]);
/** Features, or a raster mask. */
export const file = path("file", ["features", "raster"]);
export const outputFile = { ...path("output"), output: "file" } as const;
export const outputRaster = { ...path("output-raster"), output: "raster" } as const;
export const outputTable = { ...path("output-table"), output: "table" } as const;
export const place = { ...text("place", (value) => !parsePoint(value)), reads: file.reads };
/** A file of lines, or one point of a line. */
export const line = { ...place, name: "line", reads: ["features"] as const };

/** A field of the places' features, or a number that holds for all. */
export const field: Kind<string, string | number> = {
  name: "field",
  types: ["string", "number"],
  parse: (value) => String(value),
};

export const toggle: Kind<true | undefined, boolean> = {
  name: "switch",
  types: ["boolean"],
  parse: (value) => value || undefined,
};

export const choice = <const T extends string>(...choices: T[]): Kind<T, string> => ({
  name: "choice",
  types: ["string"],
  choices,
  parse: (value, flag) => parseChoice(value, choices, flag),
});

/** A number is taken as if it had been typed, so both pass the same checks. */
export function numeric<T>(
  name: string,
  parse: (text: string, flag: string) => T,
  { unit, spell = String }: Pick<Kind, "unit" | "spell"> = {},
): Kind<T, string | number> {
  return {
    name,
    types: ["string", "number"],
    unit,
    spell,
    parse(value, flag) {
      if (typeof value === "string") return parse(value, flag);
      const parsed = parse(spell(value), flag);
      // Spelling may round the last bit.
      return (typeof parsed === "number" ? value : parsed) as T;
    },
  };
}

const percent = (value: number) => `${Number((100 * value).toPrecision(15))}%`;

export const count = numeric("count", parseCount);
export const countUpTo = (most: number) =>
  numeric("count", (value, flag) => {
    if (!(Number(value) > most)) return parseCount(value, flag);
    throw new LeastcostError(`${flag} ${value} is over the limit of ${most}.`, "too-large");
  });
export const angle = numeric("degrees", parseAngle, { unit: "degrees" });
export const slope = numeric("slope", parseSlope, { unit: "rise over length", spell: percent });
export const share = numeric("percent", parseShare, { unit: "fraction", spell: percent });
export const distance = numeric("distance", (value, flag) => parseAmount(value, "m", flag, "a distance"), {
  unit: "metres",
});

export const size = numeric(
  "size",
  (value, flag) => {
    if (!hasUnit(value)) throw new LeastcostError(`${flag} ${value} needs a unit, as in 500MB or 4GB.`);
    return parseAmount(value, "bytes", flag, "this flag");
  },
  { unit: "bytes", spell: (bytes) => `${bytes / 2 ** 20}MB` },
);

/** In the unit of the study's costs, which is known only once its files are open: see `inUnit`. */
export const limit: Kind<Amount, string | number> = numeric("limit", readAmount, { unit: "cost" });
