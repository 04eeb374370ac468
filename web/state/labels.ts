// What the page calls things. An option with no label here is named after its key.
import { flagOf } from "../../src/job/option.js";
import { reword } from "../../src/job/spelling.js";
import { capitalised } from "../../src/study/words.js";
import { MODES } from "./modes.js";
import { barrierOf } from "./query.js";
import { keyOfSlot, PLACES, SPARE, slotOf } from "./slots.js";
import type { State } from "./state.js";

/** By slot, or else by key. */
const LABELS: Record<string, string> = {
  [PLACES]: "Places",
  [SPARE]: "Not used",
  from: "Start",
  to: "End",
  "matrix.to": "To other places",
  within: "Limit",
  "reach.within": "Back within",
  "corridor.within": "Routes within",
  "locate.within": "People within",
  "network.within": "Corridors within",
  "route.within": "Alternatives within",
  levels: "Bands at",
  count: "How many",
  elevation: "Heights",
  cost: "Costs",
  classes: "Class table",
  burn: "Roads",
  exclude: "No-go area",
  add: "Added cost",
  multiply: "Cost factor",
  population: "People",
  best: "Best point by",
  tradeoffs: "Cost against",
  "tradeoffs.gap": "Thin to steps of",
  maxTurn: "Sharpest turn",
  maxSlope: "Slope limit",
  maxSideSlope: "Side slope limit",
  flowFactor: "Flow factors",
  along: "Line",
  stations: "Stations every",
  junctions: "Branch anywhere",
  curves: "File of curves",
  nearest: "File of nearest places",
  minRadius: "Least radius",
  apart: "Apart by",
  pick: "Only number",
  elevationUnit: "Heights in",
  costUnit: "Costs in",
  corners: "Blocked corners",
  crs: "CRS",
  rank: "Which nearest",
  noise: "Errors",
  noiseRange: "Errors alike over",
  restore: "Restore within",
  restoreTo: "Restore to friction",
  pairs: "Only in pairs",
};

const fromKey = (key: string) => capitalised(flagOf(key).slice(2).replaceAll("-", " "));

export const labelOfSlot = (slot: string) => LABELS[slot] ?? LABELS[keyOfSlot(slot)] ?? fromKey(keyOfSlot(slot));

export const labelOf = (mode: string, key: string) => labelOfSlot(MODES[mode] ? slotOf(mode, key) : key);

/** What a message tells a user of the command line to do, and what does that on the page. */
const ADVICE: [RegExp, string][] = [
  [/write "[^"|]+\|([^"]+)"/g, "type $1 in its options under Layers"],
  [/add \|(\S+) to the file's name/g, "type $1 in its options under Layers"],
  [/-o FILE\.csv/g, "the CSV"],
  [/--curves FILE\.csv/g, "the command, with --curves set,"],
  [/-o FILE\.gpkg/g, "the GeoJSON"],
  [/(--[a-z\d-]+) (?:<[^>]+>|[A-Z]{3,}(?![A-Z:\d]))/g, "$1"],
];

/** A message with the page's labels in place of flags, and with no name that the user never had. */
export function inPageWords(state: State, text: string): string {
  const barrier = barrierOf(state)?.name;
  const plain = ADVICE.reduce((said, [from, to]) => said.replace(from, to), text);
  const named = barrier ? plain.replaceAll(barrier, (_, at) => `${at ? "the" : "The"} painted barrier`) : plain;
  return reword(named, (key) => `“${labelOf(state.mode, key)}”`);
}

const CHOICES: Record<string, string> = {
  "": "Automatic",
  tobler: "Walking time (Tobler)",
  "tobler-offpath": "Walking time off paths (Tobler)",
  langmuir: "Walking time (Langmuir)",
  "irmischer-clarke": "Walking time (Irmischer, Clarke)",
  rees: "Walking time (Rees)",
  campbell: "Walking time (Campbell)",
  minetti: "Walking energy (Minetti)",
  herzog: "Walking energy (Herzog)",
  pandolf: "Walking energy with a load (Pandolf)",
  bicycle: "Cycling time",
  wheeled: "Wheeled",
  distance: "Distance over the ground",
};

export const labelOfChoice = (choice: string) => (Object.hasOwn(CHOICES, choice) ? CHOICES[choice] : choice);
