import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { readJson } from "../json.js";
import type { Kind, Options } from "../option.js";

/** What takes the place of some of a job's keys. Null leaves one out. */
export type Changes = Record<string, unknown>;

const isObject = (value: unknown): value is Changes =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Changes by their names, or that as JSON. */
export const named: Kind<[name: string, Changes][], string | Record<string, Changes>> = {
  name: "json",
  types: ["object", "string"],
  parse(given, flag) {
    if (typeof given === "string" && /\.json$/i.test(given))
      throw new LeastcostError(`${flag} takes JSON, and no file: for a job with variants, use leastcost run.`);
    const names = typeof given === "string" ? [] : Object.keys(given ?? {});
    const onKey = (path: readonly string[]) => path.length === 1 && names.push(path[0]);
    const all = typeof given === "string" ? readJson(given, flag, onKey) : given;
    const entries = isObject(all) ? names.map((name) => [name, all[name]] as const) : [];
    if (entries.length && entries.every(([name, changes]) => name.trim() && isObject(changes)))
      return entries as [string, Changes][];
    throw new LeastcostError(`${flag} needs names, each with its own keys, as in {"dry": {"classes": "dry.csv"}}.`);
  },
};

/** Variants as a job holds them. An object would put names that are whole numbers first, and a list keeps their order. */
export function inOrder(entries: [name: string, changes: unknown][]): object {
  const all = Object.fromEntries(entries);
  return Object.keys(all).every((name, at) => name === entries[at][0])
    ? all
    : entries.map(([name, changes]) => ({ [name]: changes }));
}

/** A key may be spelt as its flag is, or as in Python. */
export const keyed: Kind<{ key: string; value: string }, string> = {
  name: "key=value",
  types: ["string"],
  parse(text, flag) {
    const [, word, value] = /^\s*-{0,2}([\w-]+)\s*=(.*)$/s.exec(text) ?? [];
    if (!word)
      throw new LeastcostError(`${flag} ${excerpt(String(text))} needs a key and a value, as in model=tobler.`);
    return { key: word.replace(/[-_](.?)/g, (_, letter) => letter.toUpperCase()), value: value.trim() };
  },
};

/** The same question under several settings, compared. */
export const VARIANTS = {
  vary: {
    kind: keyed,
    help: "make a variant with this value of an option, as in model=tobler; several keys make every combination",
    repeats: true,
  },
  variants: {
    kind: named,
    help: "variants by name, each with the options that it replaces, as JSON",
    repeats: true,
  },
} as const satisfies Options;
