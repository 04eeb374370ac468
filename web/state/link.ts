// A state as the part of an address after `#`. People keep links, so every later release reads these versions:
//
//   v=3&mode=reach&elevation=dem.tif&from=lonlat:-84.2,36.6&reach.within=3h&moves=32&suggested=moves&painted=10,20,15,31
//
// Keys are a job's, and repeat where its flags do. `MODE.key` is one mode's own, and `places` the study's places.
// An empty value says that there is to be nothing, and `suggested` names the keys whose values are the page's own.
// Version 2 has no `suggested`, and paints in cells. So does version 1, whose cells are the elevation's under finer costs too.
import { LeastcostError } from "../../src/errors.js";
import { excerpt } from "../../src/excerpt.js";
import { OPTIONS } from "../../src/job/job.js";
import { CONTEST, MODES, NOT_ON_THE_PAGE } from "./modes.js";
import { type Painted, type PointKind, prefixOf } from "./positions.js";
import { keyOfSlot, PLACES, SPARE, slotOf } from "./slots.js";
import { EMPTY, isSuggested, type State, textsIn, textsOf, withSlot } from "./state.js";

const VERSION = 3;
/** A longer paste is left out, since browsers refuse an address of a megabyte or two. */
const MAX_INPUT = 100_000;

const encoded = (text: string) =>
  new URLSearchParams({ "": text })
    .toString()
    .slice(1)
    .replace(/%(2C|3A|2F|40)/g, decodeURIComponent);

/** The slots that a mode would fill if they were left out. */
const SUGGESTED = Object.entries(MODES).flatMap(([mode, { suggests = [], starts = {} }]) =>
  [...suggests, ...Object.keys(starts)].map((key) => slotOf(mode, key)),
);

/** A later release may suggest other values, and have other default moves. So a link states those that it was shown with. */
function suggestionsOf(state: State): [slot: string, texts: readonly string[]][] {
  if (!state.survey || state.mode === CONTEST) return [];
  const keys = Object.keys(OPTIONS).filter((key) => isSuggested(state, key));
  const all = keys.map((key): [string, readonly string[]] => [slotOf(state.mode, key), textsOf(state, key)]);
  return state.values.moves?.length ? all : [...all, ["moves", [state.survey.moves]]];
}

export function linkOf(state: State): string {
  const { mode, values, guesses, painted, picked, contest } = state;
  const entries = [
    ["v", String(VERSION)],
    ["mode", mode],
  ];
  for (const slot of [...new Set([...Object.keys(values), ...guesses.map((guess) => guess.slot)])].sort()) {
    const texts = slot === SPARE ? [] : textsIn(state, slot);
    entries.push(...(texts.length || !SUGGESTED.includes(slot) ? texts : [""]).map((text) => [slot, text]));
  }
  const suggestions = suggestionsOf(state);
  for (const [slot, texts] of suggestions) entries.push(...texts.map((text) => [slot, text]));
  if (suggestions.length) entries.push(["suggested", suggestions.map(([slot]) => slot).join()]);
  if (painted) entries.push(...painted.strokes.map((stroke) => ["painted", prefixOf(painted.kind) + stroke.join()]));
  if (picked) entries.push(["picked", String(picked + 1)]);
  if (mode === CONTEST) {
    const { problem, input } = contest;
    entries.push(["problem", problem], ["case", String(contest.case)]);
    if (input !== undefined) entries.push(["input", input.length > MAX_INPUT ? "" : input]);
  }
  return entries.map(([key, text]) => `${key}=${encoded(text)}`).join("&");
}

const fault = (what: string) => new LeastcostError(`This link ${what}, so it is not opened.`);
const unknown = (what: string) => fault(`has "${excerpt(what)}", which this release of the page does not know`);

/** A link names files, and brings none: it is given those that the page holds. */
export function readLink(link: string, files: State["files"]): State {
  const given = new URLSearchParams(link.replace(/^#/, ""));
  const take = (key: string) => {
    const texts = given.getAll(key);
    given.delete(key);
    return texts;
  };
  const [stated] = take("v");
  const version = /^[1-9]$/.test(stated) ? Number(stated) : Infinity;
  if (version > VERSION) throw stated ? unknown(`v=${stated}`) : fault("is not whole");
  const [mode = EMPTY.mode] = take("mode");
  if (mode !== CONTEST && !Object.hasOwn(MODES, mode)) throw unknown(`mode=${mode}`);
  const painted = readPainted(take("painted"), version < 3 ? "cell" : "map");
  const ordinal = (key: string) => Math.max(1, Number.parseInt(take(key)[0], 10) || 1);
  const picked = ordinal("picked") - 1;
  const contest = { problem: take("problem")[0] ?? "cave", input: take("input")[0], case: ordinal("case") };
  // This release suggests the very same again.
  for (const slot of take("suggested").join().split(",")) take(slot);

  let state: State = { ...EMPTY, mode, painted, contest, files, isOnHeights: version === 1 || undefined };
  for (const name of new Set(given.keys())) {
    const slot = slotNamed(name);
    if (!slot) throw unknown(name);
    // Before version 3, a budget's measure could stand with no limit.
    const texts = given.getAll(name).filter((text) => text && !(slot === "budget" && text.endsWith("=")));
    state = withSlot(state, slot, texts);
  }
  return { ...state, picked };
}

function readPainted(texts: string[], unstated: PointKind): Painted | undefined {
  if (!texts.length) return undefined;
  const kind = (["lonlat", "cell"] as const).find((each) => texts[0].startsWith(prefixOf(each)));
  const strokes = texts.map((text) =>
    text
      .replace(prefixOf(kind ?? "map"), "")
      .split(",")
      .map(Number.parseFloat),
  );
  if (strokes.some((stroke) => stroke.length % 2 || !stroke.every(Number.isFinite)))
    throw fault("has a painted barrier that is cut short");
  return { kind: kind ?? unstated, strokes };
}

function slotNamed(name: string): string | undefined {
  if (name === PLACES) return name;
  const key = keyOfSlot(name);
  const mode = name === key ? EMPTY.mode : name.slice(0, name.indexOf("."));
  const isKnown = Object.hasOwn(OPTIONS, key) && !NOT_ON_THE_PAGE.includes(key) && Object.hasOwn(MODES, mode);
  if (!isKnown) return undefined;
  const slot = slotOf(mode, key);
  // With no mode before it, an option that each mode keeps for itself would be anyone's guess.
  return name === key && slot !== key ? undefined : slot;
}
