// All that the user has said. It never changes in place, so that undo is a list of these, and a link is one as text.
import { modelsTaking } from "../../src/cost/models.js";
import type { Grid } from "../../src/geo/grid.js";
import { type JobInput, OPTIONS } from "../../src/job/job.js";
import { raster } from "../../src/job/kinds.js";
import { budget } from "../../src/job/options/route.js";
import { MODEL_SETTINGS, modelNamed } from "../../src/job/options/rules.js";
import { parseJob } from "../../src/job/parse.js";
import { flagsOf } from "../../src/job/spelling.js";
import { helpIn, MODES } from "./modes.js";

/** A file that was opened, or that the page's own server has. */
export interface HeldFile {
  /** Tells it from an earlier file of its name. */
  id: number;
  blob?: Blob;
  address?: string;
  /** Where it lies on this computer, if `leastcost view` said. */
  path?: string;
}

export interface Contest {
  problem: string;
  /** Without one, the problem's sample is shown. */
  input?: string;
  /** The one to draw, from 1. */
  case: number;
}

export interface State {
  mode: string;
  /** The options of every mode as their flags' texts, by slot. */
  values: Readonly<Record<string, readonly string[]>>;
  /** The slots whose values the worker chose to suit the ground, and the user has not touched. */
  chosen: readonly string[];
  /** Painted barriers: rows and columns by turns, whole at cell centres. */
  strokes: readonly number[][];
  /** The grid that `cell:` places and barriers are on, once that is known. In a link of version 1 it is the elevation's. */
  cellsOn?: Grid | "heights";
  /** Those of the last answer. */
  moves?: string;
  /** Which route of a trade-off curve, from 0. */
  picked: number;
  contest: Contest;
  files: ReadonlyMap<string, HeldFile>;
}

export const EMPTY: State = {
  mode: "route",
  values: Object.fromEntries(
    Object.entries(MODES).flatMap(([mode, { starts = {} }]) =>
      Object.entries(starts).map(([key, text]) => [`${mode}.${key}`, [text]]),
    ),
  ),
  chosen: [],
  strokes: [],
  picked: 0,
  contest: { problem: "cave", case: 1 },
  files: new Map(),
};

/** The slot of the study's places, which each mode gives to an option of its own. */
export const PLACES = "places";
/** The slot of files that are open, and taken for nothing. */
export const SPARE = "spare";

/** These mean something else in each mode. */
const MODES_OWN = ["within", "levels", "gap", "count", "output"];

export const isOutput = (key: string) => Boolean(OPTIONS[key].kind.output);
export const isSwitch = (key: string) => OPTIONS[key].kind.types.includes("boolean");

/** Where a mode keeps an option. Most are shared under their keys, so that a change of mode keeps the study. */
export function slotOf(mode: string, key: string): string {
  const { places } = MODES[mode];
  if (key === places) return PLACES;
  const isOwn = MODES_OWN.includes(key) || (places && (key === "from" || key === "to"));
  return isOwn ? `${mode}.${key}` : key;
}

export const keyOfSlot = (slot: string) => slot.slice(slot.indexOf(".") + 1);

export const textsOf = ({ mode, values }: State, key: string) => values[slotOf(mode, key)] ?? [];

export function withSlot(state: State, slot: string, texts: readonly string[]): State {
  const { [slot]: _, ...others } = state.values;
  const chosen = state.chosen.filter((each) => each !== slot);
  return { ...state, chosen, picked: 0, values: texts.length ? { ...others, [slot]: texts } : others };
}

export const withOption = (state: State, key: string, texts: readonly string[]) =>
  withSlot(state, slotOf(state.mode, key), texts);

export const withOptions = (state: State, options: Record<string, readonly string[]>) =>
  Object.entries(options).reduce((made, [key, texts]) => withOption(made, key, texts), state);

export const withChosen = (state: State, options: Record<string, readonly string[]>): State => ({
  ...withOptions(state, options),
  chosen: [...state.chosen, ...Object.keys(options).map((key) => slotOf(state.mode, key))],
});

/** An option for a raster that the study lacks, or for another model, is kept out of the job until its time comes. */
export function applies(state: State, key: string): boolean {
  const isLacking = (other: string) => OPTIONS[other].kind === raster && !textsOf(state, other).length;
  const model = modelNamed(textsOf(state, "model")[0] ?? "") ?? "tobler";
  if (key in MODEL_SETTINGS && !modelsTaking(key).includes(model)) return false;
  return helpIn(state.mode, key) !== undefined && !OPTIONS[key].needs?.every(isLacking);
}

/** The job now asked, less its painted barriers. */
export function jobOf(state: State): JobInput {
  const job: Record<string, unknown> = { command: MODES[state.mode].command };
  for (const [key, { kind }] of Object.entries(OPTIONS)) {
    // A budget's measure is chosen before its limit is typed.
    const texts = textsOf(state, key).filter((text) => !(kind === budget && text.endsWith("=")));
    if (texts.length && applies(state, key)) job[key] = isSwitch(key) || (texts.length > 1 ? texts : texts[0]);
  }
  return job as JobInput;
}

/** The state that asks a job. Its places, and any other option that the worker can choose, may be left out. */
export function stateOf(input: JobInput, files: State["files"]): State {
  const { leastcost: _, command, ...given } = input;
  const fitting = Object.keys(MODES).filter((name) => MODES[name].command === command);
  const mode = fitting.find((name) => !MODES[name].omits?.some((key) => key in given));
  // Two options that no mode takes together are two that the command refuses.
  if (!mode) parseJob(input);
  const blank = { ...EMPTY, mode: mode ?? fitting[0], files };
  const options = Object.keys(OPTIONS)
    .filter((key) => helpIn(blank.mode, key))
    .map((key) => {
      const words = flagsOf({ [key]: (given as Record<string, unknown>)[key] });
      return [key, isSwitch(key) ? words.map(() => "true") : words.filter((_, at) => at % 2)];
    });
  return withOptions(blank, Object.fromEntries(options));
}
