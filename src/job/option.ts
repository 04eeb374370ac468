import { LeastcostError } from "../errors.js";
import type { Command } from "./commands.js";

export type Scalar = string | number | boolean | object;

/** A kind of value: how it is typed, checked and described. `Given` is what a job may hold beside the flag's text. */
export interface Kind<Parsed = unknown, Given extends Scalar = Scalar> {
  /** What the help and the schema call it. */
  name: string;
  /** The JSON types that it takes. */
  types: readonly ("string" | "number" | "boolean" | "object")[];
  /** Of a number. */
  unit?: string;
  /** Its well-known values. Unless it is `isOpen`, there are no others. */
  choices?: readonly (string | number)[];
  isOpen?: boolean;
  /** A list stands for its items with commas between. */
  isList?: boolean;
  /** What the files that it names may hold. */
  reads?: readonly ("raster" | "features" | "table")[];
  /** It names a file to write: the answer, or one of its further rasters or tables, which has the option's name. */
  output?: "file" | "raster" | "table";
  /** Whether `=VALUE` follows such a file. */
  value?: "required" | "optional";
  parse(value: Given, flag: string): Parsed;
  /** A number as the flag's text, where that is not just its digits. */
  spell?(value: number): string;
  /** Whether the text starts with a file's path. */
  hasPath?(text: string): boolean;
}

/** One key of a job, and so one flag. This is all that any front end knows of it. */
export interface Option {
  kind: Kind<unknown, never>;
  /** By command, where only some take it or it differs between them. A plain text is for all that take it. */
  help: string | Partial<Record<Command, string>>;
  /** Default: every command. */
  only?: readonly Command[];
  except?: readonly Command[];
  requiredBy?: readonly Command[];
  repeats?: boolean;
  /** What holds where it is left out, as the flag's text. The rule that uses the option applies it. */
  default?: string;
  /** It has no effect without one of these keys. */
  needs?: readonly string[];
  /** Nor without one of these. */
  alsoNeeds?: readonly string[];
  /** The same, in one command only. */
  needsIn?: Partial<Record<Command, readonly string[]>>;
  /** The keys that it cannot go with, each with the reason. */
  excludes?: Record<string, string>;
  /** A one-letter flag. */
  short?: string;
  /** Its flag may stand alone, and then has this value. */
  bare?: string;
}

export type Options = Record<string, Option>;

export const flagOf = (key: string) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** A flag with its value, as the help and the reference show it. */
export function usageOf(key: string, { kind, short, bare }: Option): string {
  const value = kind.types.includes("boolean") ? "" : bare === undefined ? ` <${kind.name}>` : ` [${kind.name}]`;
  return `${short ? `-${short}, ` : ""}${flagOf(key)}${value}`;
}

/** Those of `values` that are given, and that `options` declares. */
export const pick = <Values extends object, Some extends Options>(values: Values, options: Some) =>
  Object.fromEntries(Object.entries(values).filter(([key, value]) => key in options && value !== undefined)) as Pick<
    Values,
    keyof Some & keyof Values
  >;

export const hasAny = (values: object, options: Options) => Object.keys(pick(values, options)).length > 0;

/** An option's help for a command, or undefined if the command does not take it. */
export function helpOf({ help, only, except }: Option, command: Command): string | undefined {
  if (typeof help !== "string") return help[command];
  return (only?.includes(command) ?? !except?.includes(command)) ? help : undefined;
}

/** Runs `work`, and puts down to `field` any fault of it that names none. */
export const forField = <T>(field: string | undefined, work: () => T): T =>
  blaming(work, (error) => {
    error.field ??= field;
  });

/** Runs `work`, which may give a promise, and lets `amend` add to a fault of it. */
export function blaming<T>(work: () => T, amend: (error: LeastcostError) => void): T {
  const blame = (error: unknown): never => {
    if (error instanceof LeastcostError) amend(error);
    throw error;
  };
  try {
    const result = work();
    return (result instanceof Promise ? result.catch(blame) : result) as T;
  } catch (error) {
    return blame(error);
  }
}
