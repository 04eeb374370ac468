import type { Layer } from "../grid/layer.js";
import type { StudySettings } from "../job/job.js";
import { forField } from "../job/option.js";
import { ENGINE_RULES } from "../job/options/rules.js";
import { routerOn } from "../router.js";
import type { Graph } from "../search/graph.js";
import type { Router } from "../types.js";
import type { Files, Notify } from "./files.js";
import type { Pricing } from "./land/land.js";
import { openModel } from "./model.js";
import { findSites, type Site } from "./places.js";
import { align, checkScale, heights, openRasters } from "./rasters.js";
import { graphOf, type Layers, plainModel, type Recipe } from "./recipe.js";
import type { Setting } from "./setting.js";

/** The ground of one job, ready for any number of questions. */
export interface StudyArea extends Setting {
  settings: StudySettings;
  /** With `layers`, all that another thread needs to build the same engine. */
  recipe: Recipe;
  layers: Layers;
  graph: Graph;
  router: Router;
  /** Of costs: `s`, `J/kg`, `m` or `cost`. */
  unit: string;
  /** In metres. */
  elevation?: Layer;
  /** Friction, after classes, barriers and burns. */
  cost?: Layer;
  /** `field` is the key that gave them. */
  places(specs: readonly string[], field?: string): Promise<Site[]>;
}

export interface StudyHooks {
  /** Gets each notice once. Some come only when a search reads the cell in question. */
  onNotice?: Notify;
}

/** Opens the files that `settings` name. Rasters are read later, and only where a search goes. */
export async function openStudy(
  settings: StudySettings,
  files: Files,
  { onNotice }: StudyHooks = {},
): Promise<StudyArea> {
  const said = new Set<string>();
  const notify: Notify = (notice, field) => {
    if (!said.has(notice)) onNotice?.(notice, field);
    said.add(notice);
  };
  const effort = settings.elevation ? await forField("model", () => openModel(settings, files)) : { unit: "cost" };

  const roles = (["elevation", "cost", "surcharge"] as const).filter((role) => settings[role]);
  const named = roles.map((role) => ({ name: String(settings[role]), field: role }));
  const rasters = await openRasters(named, settings, files);
  const { name, width, height, transform, crs } = rasters[0];
  const setting = { grid: { name, width, height, transform, crs }, files, notify };
  await checkScale(setting.grid, roles[0] === "elevation", notify);
  const given: Layers = {};
  for (const [i, role] of roles.entries())
    given[role] = await forField(role, () => align(rasters[i], setting.grid, notify));
  const elevation = given.elevation && heights(rasters[0], settings.elevationUnit, notify);

  let pricing: Pricing = { cost: given.cost, surcharge: given.surcharge, perCell: settings.per === "cell", ...effort };
  if (settings.classes || settings.barrier || settings.burn) {
    pricing = await (await import("./land/land.js")).applyLand(settings, pricing, setting);
  }
  const { cost, surcharge, model, unit } = pricing;
  const recipe: Recipe = {
    grid: { width, height, transform, crs },
    rules: Object.fromEntries(Object.entries(settings).filter(([key]) => key in ENGINE_RULES)),
    model: plainModel(model),
    per: settings.per,
  };
  const layers = { elevation, cost, surcharge };
  const graph = graphOf({ ...recipe, grid: setting.grid }, layers);
  const router = routerOn(graph, unit);
  const places: StudyArea["places"] = (specs, field) => {
    const terrain = { ...setting, notify: (notice: string) => notify(notice, field), snap: settings.snap };
    return forField(field, () => findSites(specs, { ...terrain, isOpen: (cell) => router.isOpen(cell) }));
  };
  return { ...setting, settings, recipe, layers, graph, router, unit, elevation, cost, places };
}
