import { LeastcostError } from "./errors.js";

export function checkAtLeast(least: number, value: number | undefined, name: string): void {
  if (value !== undefined && !(typeof value === "number" && value >= least)) {
    throw new LeastcostError(`${name} must be a number from ${least} up, not ${value}.`);
  }
}

export function checkOneOf<T>(choices: readonly T[], value: T, name: string): T {
  if (choices.includes(value)) return value;
  throw new LeastcostError(`${name} must be one of ${choices.join(", ")}, not ${value}.`);
}

/** An option that would be ignored is refused, since the answer would not be the one asked for. */
export function checkKeys(known: readonly string[], options: object, name: string): void {
  for (const key in options) {
    if (!known.includes(key) && options[key as keyof object] !== undefined) {
      throw new LeastcostError(`${name} does not take ${key}; it takes ${known.join(", ")}.`);
    }
  }
}

export function checkList(list: unknown, name: string, ofWhat: string): void {
  if (!Array.isArray(list)) throw new LeastcostError(`${name} must be a list of ${ofWhat}.`);
}
