// What becomes of files that are opened or dropped.
import { EXTENT } from "../../src/job/options/extent.js";
import { HEIGHTS, SUPPLIED } from "../../src/job/options/ground.js";
import { sayList } from "../../src/study/words.js";
import type { Findings } from "../worker/messages.js";
import { labelOfSlot } from "./labels.js";
import {
  baseName,
  gridLayerOf,
  holdsOne,
  layersOf,
  type StudyLayer,
  withLayer,
  withoutCells,
  withoutLayer,
} from "./layers.js";
import { CONTEST } from "./modes.js";
import { EMPTY, SPARE, type State, withSlot } from "./state.js";

/** What was said of one raster, and is not true of the next. */
const OF_THE_GRID = Object.keys({ ...SUPPLIED, ...HEIGHTS, ...EXTENT });

/** Puts newly opened files where the worker found that they belong. The remarks say what was done. */
export function withFindings(before: State, { roles, strays, fields }: Findings): { state: State; remarks: string[] } {
  const isNew = (path: string) => [...roles.keys()].map(baseName).includes(baseName(path));
  // A newer copy of a file keeps the place, the options and the value of the older one.
  const isRenewed = ({ slot, path }: StudyLayer) => roles.get(path) === slot;
  const leaving = layersOf(before).filter(
    (each) => strays.includes(each.path) || (isNew(each.path) && !isRenewed(each)),
  );
  // Each removal moves the indices of those after it.
  let state = leaving.reduceRight(withoutLayer, before.mode === CONTEST ? { ...before, mode: EMPTY.mode } : before);

  const filled = new Set<string>();
  const taken: string[] = [];
  for (const [name, role] of roles) {
    const slot = filled.has(role) && holdsOne(role) && role !== "elevation" ? SPARE : role;
    const isTile = filled.has(role) && role === "elevation";
    if (isTile) state = withSlot(state, slot, [...state.values[slot], name]);
    else if (!layersOf(state).some(({ path }) => path === name)) state = withLayer(state, slot, name);
    filled.add(role);
    taken.push(slot === SPARE ? `${name} is not used` : `${name} is taken for ${labelOfSlot(slot).toLowerCase()}`);
  }
  const priced = state.values.burn?.map((text) => (fields.has(text) ? `${text}=@${fields.get(text)}` : text));
  state = withSlot(state, "burn", priced ?? []);

  const grid = gridLayerOf(state)?.path;
  if (grid && (isNew(grid) || grid !== gridLayerOf(before)?.path))
    state = OF_THE_GRID.reduce((made, key) => withSlot(made, key, []), withoutCells(state));
  const [lies, is] = strays.length > 1 ? ["lie", "are"] : ["lies", "is"];
  const remarks = [
    taken.length > 0 && `${taken.join("; ")}. You can change that under Layers.`,
    strays.length > 0 && `${sayList(strays)} ${lies} elsewhere, and ${is} closed.`,
  ];
  return { state, remarks: remarks.filter((remark) => remark !== false) };
}
