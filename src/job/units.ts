import { LeastcostError } from "../errors.js";

interface Dimension {
  what: string;
  example: string;
  /** Each unit's spellings, and its size in the base unit. */
  sizes: [RegExp, number][];
}

const DIMENSIONS: Record<string, Dimension> = {
  s: {
    what: "time",
    example: "90min or 4h",
    sizes: [
      [/^(s|secs?|seconds?)$/, 1],
      [/^(mins?|minutes?)$/, 60],
      [/^(h|hrs?|hours?)$/, 3600],
      [/^(d|days?)$/, 86400],
    ],
  },
  m: {
    what: "length",
    example: "600m or 12km",
    sizes: [
      [/^m$/, 1],
      [/^km$/, 1000],
      [/^ft$/, 0.3048],
      [/^mi$/, 1609.344],
    ],
  },
  "J/kg": {
    what: "energy",
    example: "900J/kg or 20kJ/kg",
    sizes: [
      [/^j\/kg$/, 1],
      [/^kj\/kg$/, 1000],
    ],
  },
  bytes: {
    what: "size",
    example: "500MB or 4GB",
    sizes: [
      [/^mi?b?$/, 2 ** 20],
      [/^gi?b?$/, 2 ** 30],
    ],
  },
  "km/h": {
    what: "speed",
    example: "80km/h",
    sizes: [
      [/^(km\/h|kmh|kph)$/, 1],
      [/^mph$/, 1.609344],
      [/^m\/s$/, 3.6],
    ],
  },
};
const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
const TERM = new RegExp(`(${NUMBER}) *([a-z/%°]*) *`, "gy");

/** "1h30min" as [[1, "h"], [30, "min"]]; empty unless all of the text is such terms, each but a lone one with a unit. */
function termsOf(text: string): [number, string][] {
  const given = text.trim().toLowerCase();
  const matches = [...given.matchAll(TERM)];
  const terms = matches.map(([, size, unit]): [number, string] => [Number(size), unit]);
  const isWhole = matches.map(([match]) => match).join("") === given;
  return isWhole && terms.every(([size, unit]) => Number.isFinite(size) && (unit || terms.length === 1)) ? terms : [];
}

const sizeIn = (dimension: Dimension | undefined, unit: string) =>
  dimension?.sizes.find(([name]) => name.test(unit))?.[1];

export const hasUnit = (text: string) => Boolean(termsOf(text)[0]?.[1]);

/** An amount from 0 up, in `unit`. A bare number is in that unit already. `counted` names what is being limited. */
export function parseAmount(text: string, unit: string, flag: string, counted = "the cost"): number {
  const dimension: Dimension | undefined = DIMENSIONS[unit];
  const advice = dimension ? `write it as in ${dimension.example}` : "give a bare number";
  const terms = termsOf(text);
  if (!terms.length) throw new LeastcostError(`${flag} ${text} is not an amount from 0 up: ${advice}.`);
  return terms.reduce((sum, [size, given]) => {
    const scale = given ? sizeIn(dimension, given) : 1;
    if (scale) return sum + size * scale;
    const other = Object.values(DIMENSIONS).find((each) => sizeIn(each, given));
    if (!other) throw new LeastcostError(`${flag} ${text} has the unknown unit "${given}": ${advice}.`);
    const ours = dimension ? `counts ${dimension.what} (${unit})` : "has no unit";
    throw new LeastcostError(
      `${flag} ${text} is a ${other.what}, but ${counted} ${ours}: ${advice}.`.replace("a energy", "an energy"),
    );
  }, 0);
}

/** The items of `--levels`. "1,2,3h" is refused, since its bare numbers would be seconds. */
export function splitLevels(text: string): string[] {
  const items = text.split(",").map((item) => item.trim());
  const amounts = items.filter((item) => termsOf(item)[0]?.[0]);
  if (amounts.some(hasUnit) && !amounts.every(hasUnit))
    throw new LeastcostError(`--levels ${text} needs a unit on every level, as in 30min,1h,2h.`);
  return items;
}

export const ascending = (levels: number[]) => [...new Set(levels)].sort((a, b) => a - b);

export function parseLevels(text: string, unit: string): number[] {
  return ascending(splitLevels(text).map((item) => parseAmount(item, unit, "--levels")));
}

function single(text: string): [number, string] | [] {
  const terms = termsOf(text);
  return terms.length === 1 ? terms[0] : [];
}

const DEGREES = /^(deg|degrees?|°)$/;

/** Rise over length, from percent or degrees. */
export function parseSlope(text: string, flag: string): number {
  const [size = 0, unit = ""] = single(text);
  if (unit === "%") return size / 100;
  if (DEGREES.test(unit) && size <= 90) return Math.tan((size * Math.PI) / 180);
  throw new LeastcostError(`${flag} ${text} needs to be in percent or in degrees up to 90, as in 25% or 30deg.`);
}

export function parseAngle(text: string, flag: string): number {
  const [size, unit = ""] = single(text);
  if (size !== undefined && size <= 180 && (!unit || DEGREES.test(unit))) return size;
  throw new LeastcostError(`${flag} ${text} needs to be from 0 to 180 degrees.`);
}

/** 5% is 0.05. */
export function parseShare(text: string, flag: string): number {
  const [size, unit] = single(text.replace(/^\s*\+/, ""));
  if (size !== undefined && (unit === "%" || (size === 0 && !unit))) return size / 100;
  throw new LeastcostError(`${flag} ${text} needs to be a percentage, as in 0.5%.`);
}

export function parseCount(text: string, flag: string): number {
  if (/^[1-9]\d{0,8}$/.test(text.trim())) return Number(text);
  throw new LeastcostError(`${flag} ${text} needs to be a whole number from 1 up.`);
}

export function parseChoice<T extends string>(
  text: string | undefined,
  choices: readonly T[],
  flag: string,
): T | undefined {
  const choice = choices.find((each) => each.toLowerCase() === text?.trim().toLowerCase());
  if (choice || text === undefined) return choice;
  throw new LeastcostError(`${flag} ${text} is not known: choose from ${choices.join(", ")}.`);
}
