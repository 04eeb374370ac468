import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";

const ORDERS = {
  "<": (sign: number) => sign < 0,
  "<=": (sign: number) => sign <= 0,
  ">": (sign: number) => sign > 0,
  ">=": (sign: number) => sign >= 0,
};

/** What follows `where=`. */
export interface Condition {
  field: string;
  operator: "=" | "!=" | keyof typeof ORDERS;
  values: string[];
}

/** Those of SQL and of programs. */
const SPELLINGS: Record<string, string> = { "<>": "!=", "==": "=" };

/** A GeoPackage stores true as 1, and a .dbf as T. */
const SAME_TRUTH: Record<string, RegExp | undefined> = Object.assign(Object.create(null), {
  true: /^[1t]$/i,
  false: /^[0f]$/i,
  1: /^true$/i,
  0: /^false$/i,
});

/** Up to the next comma that is not in quotes. */
const VALUE = /( {0,9}(?:"[^"]*"|'[^']*') {0,9}|[^,]*),/gy;
const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/s, "$2");
const isWhole = (text: string) => /^-?\d{1,40}$/.test(text);

export function parseCondition(text: string): Condition {
  const [, field = "", sign = "", rest = ""] = /^([^=!<>]+)(!=|<>|<=|>=|==|=|<|>)(.+)$/s.exec(text) ?? [];
  const operator = SPELLINGS[sign] ?? sign;
  const values = [...`${rest},`.matchAll(VALUE)].map(([, value]) => unquoted(value));
  if (!field.trim() || !values.every(Boolean) || (operator in ORDERS && values.length > 1)) {
    throw new LeastcostError(
      `where=${excerpt(text)} needs a field, a sign and a value, as in where=kind=road,track or where=width>=4; a comma lists values.`,
    );
  }
  return { field: unquoted(field), operator: operator as Condition["operator"], values };
}

export const sayCondition = ({ field, operator, values }: Condition) => excerpt(`where=${field}${operator}${values}`);

/** Numbers compare as numbers, and texts whatever their case. A missing value differs from all, and has no order. */
export function testOf({ field, operator, values }: Condition): (value?: string | number) => boolean {
  const wanted = values.map((text) => ({ text: text.toLowerCase(), number: Number(text) }));
  const compare = (value: string | number, { text, number }: (typeof wanted)[number]) => {
    if (!(operator in ORDERS) && SAME_TRUTH[text]?.test(String(value))) return 0;
    // A Float32 raster holds 0.1 as the nearest value that it has.
    if (typeof value === "number" && !Number.isInteger(number) && value === Math.fround(number)) return 0;
    // Long codes differ in digits that a number does not hold.
    if (typeof value === "string" && isWhole(value) && isWhole(text)) return Number(BigInt(value) - BigInt(text));
    if (!Number.isNaN(number + Number(value))) return Number(value) - number;
    if (operator in ORDERS && Number.isNaN(number) !== Number.isNaN(Number(value)))
      throw new LeastcostError(
        `where=${field}${operator}${excerpt(text)} cannot compare a number with a text, and meets "${excerpt(String(value))}".`,
      );
    const given = String(value).toLowerCase();
    return Number(given > text) - Number(given < text);
  };
  if (operator === "=" || operator === "!=")
    return (value) => (value !== undefined && wanted.some((each) => compare(value, each) === 0)) === (operator === "=");
  return (value) => value !== undefined && ORDERS[operator](compare(value, wanted[0]));
}
