// A state as the part of an address after `#`. People keep links, so every later release reads these versions:
//
//   v=2&mode=route&elevation=dem.tif&moves=32&from=cell:208,262&maxSlope=25%25&reach.within=3h&painted=10,20,10.5,31
//
// Keys are a job's, and repeat where its flags do. `MODE.key` is one mode's own, and `places` the study's places.
// Version 1 is the same, but that its cells are the elevation's even where the costs are finer.
import { LeastcostError } from "../../src/errors.js";
import { excerpt } from "../../src/excerpt.js";
import { OPTIONS } from "../../src/job/job.js";
import { CONTEST, MODES, NOT_ON_THE_PAGE } from "./modes.js";
import { EMPTY, keyOfSlot, PLACES, SPARE, type State, slotOf, withSlot } from "./state.js";

const VERSION = "2";
/** A longer paste is left out, since browsers refuse an address of a megabyte or two. */
const MAX_INPUT = 100_000;

const encoded = (text: string) =>
  new URLSearchParams({ "": text })
    .toString()
    .slice(1)
    .replace(/%(2C|3A|2F|40)/g, decodeURIComponent);

export function linkOf({ mode, values: given, moves, strokes, picked, contest }: State): string {
  // A later release may have other defaults.
  const values: State["values"] = moves && !given.moves ? { ...given, moves: [moves] } : given;
  const entries = [
    ["v", VERSION],
    ["mode", mode],
  ];
  for (const slot of Object.keys({ ...values, ...EMPTY.values })) {
    // An empty value says that one which a mode starts with was taken away.
    const texts = values[slot] ?? [""];
    const isUntouched = !slot.startsWith(`${mode}.`) && texts.join() === EMPTY.values[slot]?.join();
    if (slot !== SPARE && !isUntouched) entries.push(...texts.map((text) => [slot, text]));
  }
  entries.push(...strokes.map((stroke) => ["painted", stroke.join()]));
  if (picked) entries.push(["picked", String(picked + 1)]);
  if (mode === CONTEST) {
    const { problem, input } = contest;
    entries.push(["problem", problem], ["case", String(contest.case)]);
    if (input !== undefined) entries.push(["input", input.length > MAX_INPUT ? "" : input]);
  }
  return entries.map(([key, text]) => `${key}=${encoded(text)}`).join("&");
}

/** A link names files, and brings none: it is given those that the page holds. */
export function readLink(link: string, files: State["files"]): State {
  const given = new URLSearchParams(link.replace(/^#/, ""));
  const fault = (what: string) => new LeastcostError(`This link ${what}, so it is not opened.`);
  const unknown = (what: string) => fault(`has "${excerpt(what)}", which this release of the page does not know`);
  const take = (key: string) => {
    const texts = given.getAll(key);
    given.delete(key);
    return texts;
  };
  const [version] = take("v");
  if (version !== VERSION && version !== "1") throw version ? unknown(`v=${version}`) : fault("is not whole");
  const [mode = EMPTY.mode] = take("mode");
  if (mode !== CONTEST && !Object.hasOwn(MODES, mode)) throw unknown(`mode=${mode}`);
  const strokes = take("painted").map((text) => text.split(",").map(Number.parseFloat));
  if (strokes.some((stroke) => stroke.length % 2 || !stroke.every(Number.isFinite)))
    throw fault("has a painted barrier that is cut short");
  const ordinal = (key: string) => Math.max(1, Number.parseInt(take(key)[0], 10) || 1);
  const picked = ordinal("picked") - 1;
  const contest = { problem: take("problem")[0] ?? "cave", input: take("input")[0], case: ordinal("case") };

  let state: State = { ...EMPTY, mode, strokes, contest, files };
  for (const name of new Set(given.keys())) {
    const slot = slotNamed(name);
    if (!slot) throw unknown(name);
    state = withSlot(state, slot, given.getAll(name).filter(Boolean));
  }
  return version === "1" ? { ...state, picked, cellsOn: "heights" } : { ...state, picked };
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
