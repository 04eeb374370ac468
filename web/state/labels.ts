// What the page calls things. An option with no label here is named after its key.
import { flagOf } from "../../src/job/option.js";
import { reword } from "../../src/job/spelling.js";
import { MODES } from "./modes.js";
import { keyOfSlot, PLACES, SPARE, slotOf } from "./state.js";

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
  minRadius: "Least radius",
  apart: "Apart by",
  elevationUnit: "Heights in",
  costUnit: "Costs in",
  corners: "Blocked corners",
  crs: "CRS",
};

const fromKey = (key: string) =>
  flagOf(key)
    .slice(2)
    .replaceAll("-", " ")
    .replace(/^./, (first) => first.toUpperCase());

export const labelOfSlot = (slot: string) => LABELS[slot] ?? LABELS[keyOfSlot(slot)] ?? fromKey(keyOfSlot(slot));

export const labelOf = (mode: string, key: string) => labelOfSlot(MODES[mode] ? slotOf(mode, key) : key);

/** A message with the page's labels in place of flags. */
export const inPageWords = (mode: string, text: string) => reword(text, (key) => `“${labelOf(mode, key)}”`);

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

/** By slot, or else by the name of a kind of value. */
export const EXAMPLES: Record<string, string> = {
  "route.within": "+10%",
  "corridor.within": "+5%",
  grid: "30m",
  slope: "25%",
  degrees: "45deg",
  distance: "100m",
  percent: "1%",
  cost: "30",
  limit: "2h",
  limits: "1h,2h",
  count: "3",
  place: "cell:20,30",
  crs: "EPSG:4326",
  value: "-9999",
};
