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
      [/^(m|met(re|er)s?)$/, 1],
      [/^(km|kilomet(re|er)s?)$/, 1000],
      [/^(ft|foot|feet)$/, 0.3048],
      [/^(yd|yards?)$/, 0.9144],
      [/^(mi|miles?)$/, 1609.344],
    ],
  },
  m2: {
    what: "area",
    example: "50ha or 2km2",
    sizes: [
      [/^m²$/, 1],
      [/^(ha|hectares?)$/, 1e4],
      [/^km²$/, 1e6],
      [/^(ac|acres?)$/, 4046.8564224],
      [/^mi²$/, 1609.344 ** 2],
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
      [/^(kn|kts?|knots?)$/, 1.852],
      [/^(cm|centimet(er|re)s?)( ?\/ ?s| per second| s\^?-1)$/, 0.036],
      [/^m\/s$/, 3.6],
    ],
  },
};
const NUMBER = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/g;
const TERM = new RegExp(`(${NUMBER}) *([a-z/%°²]*) *`, "gy");

/** "1h30min" as [[1, "h"], [30, "min"]]; empty unless all of the text is such terms, each but a lone one with a unit. */
function termsOf(text: string): [number, string][] {
  const given = text
    .trim()
    .toLowerCase()
    .replace(THOUSANDS, (digits) => digits.replaceAll(",", ""))
    .replace(/per ?cent$/, "%")
    .replace(/(?<=^[\d. ]+(k?m|mi))\^?2$/, "²");
  const matches = [...given.matchAll(TERM)];
  const terms = matches.map(([, size, unit]): [number, string] => [Number(size), unit]);
  const isWhole = matches.map(([match]) => match).join("") === given;
  return isWhole && terms.every(([size, unit]) => Number.isFinite(size) && (unit || terms.length === 1)) ? terms : [];
}

const sizeIn = (dimension: Dimension | undefined, unit: string) =>
  dimension?.sizes.find(([name]) => name.test(unit))?.[1];

export const hasUnit = (text: string) => Boolean(termsOf(text)[0]?.[1]);

/** An amount from 0 up, before it is known what it has to be an amount of. */
export interface Amount {
  /** In `unit`. */
  value: number;
  /** The base unit of what was given: `s`, `m`, `J/kg`, or `%` for a fraction. A bare number has none. */
  unit?: string;
  /** Whether it counts from the optimum, as `+10min` and any percentage do. */
  isOver?: boolean;
  /** As it was given, for messages. */
  text: string;
}

const adviceOn = (unit?: string) =>
  unit && DIMENSIONS[unit] ? `write it as in ${DIMENSIONS[unit].example}` : "give a bare number";

/** `expected` is the unit to advise, where that is known already. */
export function readAmount(text: string, flag: string, expected?: string): Amount {
  const advice = expected ? adviceOn(expected) : "write it as in 90min, 12km or 500";
  const isOver = /^\s*\+/.test(text);
  const terms = termsOf(isOver ? text.replace("+", "") : text);
  if (terms.length === 1 && terms[0][1] === "%") return { value: terms[0][0] / 100, unit: "%", isOver: true, text };
  const units = terms.map(([, given]) => {
    const unit = Object.keys(DIMENSIONS).find((each) => sizeIn(DIMENSIONS[each], given));
    if (unit || !given) return unit;
    throw new LeastcostError(`${flag} ${text} has the unknown unit "${given}": ${advice}.`);
  });
  if (new Set(units).size !== 1) throw new LeastcostError(`${flag} ${text} is not an amount from 0 up: ${advice}.`);
  const [unit] = units;
  const value = terms.reduce((sum, [size, given]) => sum + size * ((unit && sizeIn(DIMENSIONS[unit], given)) || 1), 0);
  return { value, unit, ...(isOver && { isOver }), text };
}

/** The amount as a number of `unit`. `counted` names what is being limited. */
export function inUnit(
  { value, unit: given, isOver, text }: Amount,
  unit: string,
  flag: string,
  counted = "the cost",
): number {
  if (isOver)
    throw new LeastcostError(
      `${flag} ${text} needs to be an amount here, not a share or an excess: ${adviceOn(unit)}.`,
    );
  if (!given || given === unit) return value;
  const { what } = DIMENSIONS[given];
  const ours = DIMENSIONS[unit] ? `counts ${DIMENSIONS[unit].what} (${unit})` : "has no unit";
  throw new LeastcostError(
    `${flag} ${text} is ${/^[ae]/.test(what) ? "an" : "a"} ${what}, but ${counted} ${ours}: ${adviceOn(unit)}.`,
  );
}

/** For a limit that may count from the optimum: the cost that it comes to, once the optimum is known. */
export function overOptimum(amount: Amount, unit: string, flag: string): (optimum: number) => number {
  if (amount.unit === "%") return (optimum) => optimum * (1 + amount.value);
  const value = inUnit({ ...amount, isOver: false }, unit, flag);
  return (optimum) => (amount.isOver ? optimum + value : value);
}

export const parseAmount = (text: string, unit: string, flag: string, counted?: string): number =>
  inUnit(readAmount(text, flag, unit), unit, flag, counted);

/** A bare number might be meant as cells or as hectares. */
export function parseArea(text: string, flag: string): number {
  const area = parseAmount(text, "m2", flag, "a patch");
  if (area && !hasUnit(text)) throw new LeastcostError(`${flag} ${text} needs a unit: ${adviceOn("m2")}.`);
  return area;
}

/** "1,2,3h" is refused, since its bare numbers would be seconds. */
export function readLevels(text: string, flag: string): Amount[] {
  const items = text.split(",").map((item) => item.trim());
  if (items.some((item) => /^0\d\d/.test(item)))
    throw new LeastcostError(`${flag} ${text} has commas between its levels, so write 1,000 as 1000.`);
  const levels = items.map((item) => readAmount(item, flag));
  const amounts = items.filter((item) => termsOf(item)[0]?.[0]);
  if (amounts.some(hasUnit) && !amounts.every(hasUnit))
    throw new LeastcostError(`${flag} ${text} needs a unit on every level, as in 30min,1h,2h.`);
  return levels;
}

/** Below this many seconds, a bare limit was more likely meant in hours or minutes. */
const BRIEF = 300;

/** Refuses a round, bare limit on time that is too short to be surely seconds. */
export function checkBareTime({ value, unit: given, text }: Amount, unit: string, flag: string): void {
  if (given || unit !== "s" || !value || value >= BRIEF || !Number.isInteger(4 * value)) return;
  throw new LeastcostError(`${flag} ${text} needs a unit: write ${text}s, ${text}min or ${text}h.`);
}

/** A unit of pace or of speed. */
export interface Pace {
  /** The seconds a metre that a value of 1 stands for. */
  seconds: number;
  isSpeed: boolean;
}

/** As flags and files spell them: `min/m`, `minutes per metre`, `km h-1`, `m s**-1`, `[m/s]`, `mph`. Undefined for any other unit. */
export function paceIn(unit: string): Pace | undefined {
  const spelt = unit
    .trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$/, "$1")
    .replace("**", "^");
  const kmh = sizeIn(DIMENSIONS["km/h"], spelt);
  if (kmh) return { seconds: 3.6 / kmh, isSpeed: true };
  const [, over = "", under = ""] = /^(\w+)(?: ?\/ ?| per |[ .](?=\w+\^?-1$))([a-z]+)(?:\^?-1)?$/.exec(spelt) ?? [];
  const isSpeed = !sizeIn(DIMENSIONS.s, over);
  const seconds = sizeIn(DIMENSIONS.s, isSpeed ? under : over);
  const metres = sizeIn(DIMENSIONS.m, isSpeed ? over : under);
  return seconds && metres ? { seconds: seconds / metres, isSpeed } : undefined;
}

/** As text, since JSON has no NaN and no infinities. As a number, `none` is NaN, which adds no void. */
export function parseNodata(value: string, flag: string): string {
  const spelt = value.trim().replace(/^(-?)inf$/i, "$1Infinity");
  if (/^(nan|none)$/i.test(spelt) || !Number.isNaN(Number(spelt))) return spelt;
  throw new LeastcostError(`${flag} ${value} needs to be a number, or none.`);
}

export const ascending = (levels: number[]) => [...new Set(levels)].sort((a, b) => a - b);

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

export function parseChoice<T extends string>(text: string, choices: readonly T[], flag: string): T {
  const choice = choices.find((each) => each.toLowerCase() === text.trim().toLowerCase());
  if (choice) return choice;
  throw new LeastcostError(`${flag} ${text} is not known: choose from ${choices.join(", ")}.`);
}
