// What becomes of files that are opened or dropped.
import { OPTIONS } from "../../src/job/job.js";
import { HEIGHTS, SUPPLIED } from "../../src/job/options/ground.js";
import { sayList } from "../../src/study/words.js";
import type { Findings } from "../worker/messages.js";
import { labelOfSlot } from "./labels.js";
import { baseName, gridLayerOf, layersOf, textOf, withLayer, withoutCells, withoutLayer } from "./layers.js";
import { CONTEST } from "./modes.js";
import { EMPTY, SPARE, type State, withSlot } from "./state.js";

/** Files that say more of another, and are nothing alone. */
export const isSidecar = (name: string) =>
  /\.(prj|shx|dbf|cpg|qix|sb[nx]|qmd|xml|ovr|msk|wld|\w\ww|tiffw)$/i.test(name);

export const stemOf = (path: string) => baseName(path).split(".")[0].toLowerCase();

/** What was said of one raster, and is not true of the next. */
const OF_THE_GRID = [...Object.keys({ ...SUPPLIED, ...HEIGHTS }), "extent"];

/** Puts newly opened files where the worker found that they belong. The remarks say what was done. */
export function withFindings(before: State, { roles, strays, fields }: Findings): { state: State; remarks: string[] } {
  const isNew = (path: string) => [...roles.keys()].map(baseName).includes(baseName(path));
  let state = before.mode === CONTEST ? { ...before, mode: EMPTY.mode } : before;
  // Each removal moves the indices of those after it.
  for (const layer of layersOf(before).reverse())
    if (strays.includes(layer.path) || (isNew(layer.path) && roles.get(layer.path) !== layer.slot))
      state = withoutLayer(state, layer);

  const filled = new Set<string>();
  const taken = [...roles].map(([name, role]) => {
    const slot = role in OPTIONS || role === "places" ? role : SPARE;
    const isSecond = filled.has(slot) && (OPTIONS[slot]?.kind.name === "raster" || OPTIONS[slot]?.repeats !== true);
    const isTile = isSecond && slot === "elevation" && OPTIONS[slot].repeats;
    const known = layersOf(state).find((layer) => layer.slot === slot && layer.path === name);
    const home = isSecond && !isTile && slot in OPTIONS ? SPARE : slot;
    filled.add(slot);
    if (isTile) state = withSlot(state, slot, [...state.values[slot], name]);
    else state = withLayer(state, home, known ? textOf(known) : name);
    return home === SPARE ? `${name} is not used` : `${name} is taken for ${labelOfSlot(home).toLowerCase()}`;
  });
  const priced = state.values.burn?.map((text) => (fields.has(text) ? `${text}=@${fields.get(text)}` : text));
  state = withSlot(state, "burn", priced ?? []);

  const grid = gridLayerOf(state)?.path;
  if (grid && (isNew(grid) || grid !== gridLayerOf(before)?.path))
    state = OF_THE_GRID.reduce((made, key) => withSlot(made, key, []), withoutCells(state));
  const remarks = [
    taken.length > 0 && `${taken.join("; ")}. You can change that under Layers.`,
    strays.length > 0 && `${sayList(strays)} ${strays.length > 1 ? "are" : "is"} of another study, and closed.`,
  ];
  return { state, remarks: remarks.filter((remark) => remark !== false) };
}
