// A job says everything that a command says. Its keys are declared once, in options/, and the rest is derived:
// the types below, the flags and their help, the JSON Schema, and the checks.
import type { Command } from "./commands.js";
import { helpOf, type Kind, type Options, pick } from "./option.js";
import { GROUND, HEIGHTS, SUPPLIED } from "./options/ground.js";
import { LINES } from "./options/lines.js";
import { MANY } from "./options/many.js";
import { OUTPUT } from "./options/output.js";
import { PEOPLE } from "./options/people.js";
import { PLACES, SNAP } from "./options/places.js";
import { TURNS_AND_BUDGETS } from "./options/route.js";
import { RULES } from "./options/rules.js";
import { VARIANTS } from "./options/variants.js";
import { WORK } from "./options/work.js";

/** Of the job format. Every later release runs a file of this version. */
export const JOB_VERSION = 1;

/** By the headings under which help and forms list them. */
export const GROUPS = {
  Places: { ...PLACES, ...SNAP },
  Ground: GROUND,
  Rules: RULES,
  "Turns and budgets": TURNS_AND_BUDGETS,
  "Lines that can be built": LINES,
  People: PEOPLE,
  "Many searches, one answer": { ...MANY, ...VARIANTS },
  "Where a raster does not say": { ...SUPPLIED, ...HEIGHTS },
  Output: OUTPUT,
  Work: WORK,
};

/** The options that make a study: the ground and its rules, before any question is asked. */
export const STUDY_OPTIONS = { ...GROUND, ...RULES, ...SUPPLIED, ...HEIGHTS, ...SNAP };

/** Those that a session settles when it opens its study. */
export const OF_A_SESSION = { ...STUDY_OPTIONS, threads: WORK.threads, maxMemory: WORK.maxMemory };

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Declared = AllOf<(typeof GROUPS)[keyof typeof GROUPS]>;
export type Key = keyof Declared;

export const OPTIONS: Options = Object.assign({}, ...Object.values(GROUPS));

export const optionsOf = (command: Command): Options =>
  Object.fromEntries(Object.entries(OPTIONS).filter(([, option]) => helpOf(option, command)));

/** The part of a job that makes its study. */
export const studyOptionsOf = (job: JobInput): Given<typeof STUDY_OPTIONS> => pick(job, STUDY_OPTIONS);

type ParsedValue<O> = O extends { kind: Kind<infer Value, never> } ? NonNullable<Value> : never;
type GivenValue<O> = O extends { kind: { parse(value: infer Value, flag: string): unknown } } ? Value : never;

/** Options as they are used: checked, typed, and plain data. */
export type Parsed<Some> = {
  -readonly [K in keyof Some]?: Some[K] extends { repeats: true } ? ParsedValue<Some[K]>[] : ParsedValue<Some[K]>;
};

/** Options as they are written: each flag's text, or a number in the library's unit. */
export type Given<Some> = { -readonly [K in keyof Some]?: GivenValue<Some[K]> | readonly GivenValue<Some[K]>[] };

type RequiredBy<C> = {
  [K in Key]: Declared[K] extends { requiredBy: readonly (infer Each)[] } ? ([C] extends [Each] ? K : never) : never;
}[Key];

export type StudySettings = Parsed<typeof STUDY_OPTIONS>;
/** A job with `variants` is otherwise the first of them. */
export type Job<C extends Command = Command> = { command: C } & Omit<Parsed<Declared>, keyof typeof VARIANTS> &
  Required<Pick<Parsed<Declared>, RequiredBy<C>>> & { variants?: { name: string; job: Job }[] };
/** What a job file holds. */
export type JobInput = { leastcost?: number; command: Command } & Given<Declared>;
