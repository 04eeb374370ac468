// A study on the page. It never changes in place, so that undo is a list of these, and a link is one as text.
// What the user gave, what the page guessed of a file and what it suggests are kept apart, and count in that order.
import { modelsTaking } from "../../src/cost/models.js";
import { type JobInput, OPTIONS } from "../../src/job/job.js";
import { MODEL_SETTINGS, modelNamed } from "../../src/job/options/rules.js";
import { parseJob } from "../../src/job/parse.js";
import { flagsOf } from "../../src/job/spelling.js";
import { plainJobsOf } from "../../src/job/variants.js";
import { helpIn, MODES } from "./modes.js";
import type { Painted, Positions } from "./positions.js";
import { holdsOne, isSwitch, slotOf, takesRaster } from "./slots.js";

/** A file that was opened, or that the page's own server has. */
export interface HeldFile {
  /** Tells it from an earlier file of its name. */
  id: number;
  blob?: Blob;
  address?: string;
  /** Where it lies on this computer, if `leastcost view` said. */
  path?: string;
  isExample?: boolean;
}

export interface Contest {
  problem: string;
  /** Without one, the problem's sample is shown. */
  input?: string;
  /** The one to draw, from 1. */
  case: number;
}

/** Flags' texts, by slot. */
export type Values = Readonly<Record<string, readonly string[]>>;

/** What a file would be taken for, if the user has given that slot nothing. */
export interface Guess {
  slot: string;
  text: string;
  /** Of rivals for a slot, the highest is taken. The tiles of a raster share theirs. */
  rank: number;
  /** Whether the file's name says so. */
  isNamed?: boolean;
  /** The value that it had, before the user set it aside. */
  value?: string;
  /** The path of a job whose missing file it took the place of. */
  standsFor?: string;
}

/** What the study was found to be, when it was last opened. */
export interface Survey {
  /** Says which study. */
  key: string;
  positions: Positions;
  unit: string;
  moves: string;
  /** Values that show something on this ground. */
  suggested: Values;
  /** Those that were given while it held: their cells and bare limits count by it. */
  values: Values;
}

export interface State {
  mode: string;
  /** What the user gave, in every mode. An empty list says that there is to be nothing. */
  values: Values;
  guesses: readonly Guess[];
  /** What was said of a main raster that is now set aside, by its name. */
  setAside: Readonly<Record<string, Values>>;
  painted?: Painted;
  survey?: Survey;
  /** In a link of version 1, cells are the elevation's. */
  isOnHeights?: boolean;
  /** Which route of a trade-off curve, from 0. */
  picked: number;
  contest: Contest;
  files: ReadonlyMap<string, HeldFile>;
}

export const EMPTY: State = {
  mode: "route",
  values: {},
  guesses: [],
  setAside: {},
  picked: 0,
  contest: { problem: "cave", case: 1 },
  files: new Map(),
};

/** The guesses that a slot takes, in an order that does not hang on when each file came. */
export function guessesIn({ values, guesses }: State, slot: string): Guess[] {
  const own = guesses.filter((guess) => guess.slot === slot).sort((a, b) => (a.text < b.text ? -1 : 1));
  if (!holdsOne(slot)) return own;
  const top = Math.max(...own.map(({ rank }) => rank));
  return slot in values ? [] : own.filter(({ rank }) => rank === top);
}

/** What a slot has from the user, and from the user's files. */
export const textsIn = (state: State, slot: string): readonly string[] => [
  ...(state.values[slot] ?? []),
  ...guessesIn(state, slot).map(({ text }) => text),
];

/** Whether the option has nothing of the user's, and the mode would rather show something than nothing. */
export function isSuggested(state: State, key: string): boolean {
  const { suggests = [], starts = {} } = MODES[state.mode];
  // The page's own idea must not be what the user's is refused for.
  if (
    Object.keys(state.values).some(
      (other) => state.values[other].length && OPTIONS[other]?.excludes?.[key] && helpIn(state.mode, other),
    )
  )
    return false;
  const slot = slotOf(state.mode, key);
  return (suggests.includes(key) || key in starts) && !(slot in state.values) && !guessesIn(state, slot).length;
}

/** What an option holds in the job now asked. */
export function textsOf(state: State, key: string): readonly string[] {
  const slot = slotOf(state.mode, key);
  if (!isSuggested(state, key)) return textsIn(state, slot);
  const start = MODES[state.mode].starts?.[key];
  return start ? [start] : (state.survey?.suggested[slot] ?? []);
}

/** The user says what a slot holds, so nothing in it is a guess any more. With no `texts`, it is left to the page. */
export function withSlot(state: State, slot: string, texts?: readonly string[]): State {
  const { [slot]: _, ...others } = state.values;
  const taken = guessesIn(state, slot);
  const guesses = state.guesses.filter((guess) => !taken.includes(guess));
  return { ...state, guesses, picked: 0, values: texts ? { ...others, [slot]: texts } : others };
}

export const withOption = (state: State, key: string, texts: readonly string[]) =>
  withSlot(state, slotOf(state.mode, key), texts);

export const withOptions = (state: State, options: Values) =>
  Object.entries(options).reduce((made, [key, texts]) => withOption(made, key, texts), state);

export const mapValues = (
  values: Values,
  change: (texts: readonly string[], slot: string) => readonly string[],
): Values => Object.fromEntries(Object.entries(values).map(([slot, texts]) => [slot, change(texts, slot)]));

/** An option for a raster that the study lacks, or for another model, is kept out of the job until its time comes. */
export function applies(state: State, key: string): boolean {
  const isLacking = (other: string) => takesRaster(other) && !textsOf(state, other).length;
  const model = modelNamed(textsOf(state, "model")[0] ?? "") ?? "tobler";
  if (key in MODEL_SETTINGS && !isLacking("elevation") && !modelsTaking(key).includes(model)) return false;
  // A matrix's weight is no fault of a surface that has no use for one.
  if (key === "weight" && MODES[state.mode]?.command === "surface" && !textsOf(state, "decay").length) return false;
  return helpIn(state.mode, key) !== undefined && !OPTIONS[key].needs?.every(isLacking);
}

/** The job now asked, less its painted barriers. */
export function jobOf(state: State): JobInput {
  const job: Record<string, unknown> = { command: MODES[state.mode].command };
  for (const key of Object.keys(OPTIONS)) {
    const texts = textsOf(state, key);
    if (texts.length && applies(state, key)) job[key] = isSwitch(key) || (texts.length > 1 ? texts : texts[0]);
  }
  return job as JobInput;
}

/** What every variant replaces is given the first one's value, so that the page has ground to show and to list. */
function withFirstVariant(input: JobInput): JobInput {
  const jobs = plainJobsOf(input);
  const shared = Object.entries(jobs[0]).filter(([key]) => jobs.every((job) => job[key as keyof JobInput]));
  const given = Object.entries(input).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries([...shared, ...given]) as JobInput;
}

/** The state that asks a job. Nothing is suggested for one that `isSaved`, since that would change its answer. */
export function stateOf(input: JobInput, files: State["files"], isSaved = false): State {
  const { leastcost: _, command, ...given } = withFirstVariant(input);
  const fitting = Object.keys(MODES).filter((name) => MODES[name].command === command);
  const isCurve = "tradeoffs" in given;
  const keys = Object.keys(given).filter((key) => !(isCurve && key === "pick"));
  const mode = fitting.find((name) => !MODES[name].omits?.some((key) => keys.includes(key)));
  // Two options that no mode takes together are two that the command refuses.
  if (!mode) parseJob(input);
  const blank = { ...EMPTY, mode: mode ?? fitting[0], files };
  const options = Object.keys(OPTIONS)
    .filter((key) => helpIn(blank.mode, key) || (isCurve && key === "pick"))
    .map((key) => {
      const words = flagsOf({ [key]: (given as Record<string, unknown>)[key] });
      return [key, isSwitch(key) ? words.map(() => "true") : words.filter((_, at) => at % 2)] as const;
    })
    .filter(([key, texts]) => texts.length || (isSaved && isSuggested(blank, key)));
  return { ...withOptions(blank, Object.fromEntries(options)), picked: isCurve ? Number(given.pick ?? 1) - 1 : 0 };
}
