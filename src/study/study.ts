import { withoutSecrets } from "../errors.js";
import { isPlaced } from "../geo/grid.js";
import type { Layer } from "../grid/layer.js";
import { defaultMoves } from "../grid/moves.js";
import type { Job, StudySettings } from "../job/job.js";
import { blaming, forField, hasAny, pick } from "../job/option.js";
import { CLEARANCE, LAND, PASSAGES } from "../job/options/ground.js";
import { ENGINE_RULES } from "../job/options/rules.js";
import { inVariant } from "../job/variants.js";
import { routerOn } from "../router.js";
import type { Graph } from "../search/graph.js";
import type { Model, Router, RouterOptions } from "../types/core.js";
import { plausibleFactors } from "./cost-unit.js";
import type { Alike, Files, Notify } from "./files.js";
import type { Flowing } from "./flow.js";
import { openGiven } from "./given-layers.js";
import type { Land } from "./land/land.js";
import { openModel } from "./model.js";
import { findSites, type Site } from "./places.js";
import { graphOf, type Layers, plainModel, type Recipe } from "./recipe.js";
import type { Setting } from "./setting.js";

/** The ground of one job, ready for any number of questions. */
export interface StudyArea extends Setting {
  settings: StudySettings;
  /** With `layers`, all that a queue's worker needs to build the same engine. */
  recipe: Recipe;
  layers: Layers;
  /** The lines that were given. */
  passages?: Pick<RouterOptions, "crossings" | "shortcuts">;
  graph: Graph;
  router: Router;
  /** Of costs: `s`, `J/kg`, `m` or `cost`. */
  unit: string;
  /** In metres. */
  elevation?: Layer;
  /** The finished friction. */
  cost?: Layer;
  /** Along the rows, and toward the row above. */
  flow?: Layer[];
  /** What the friction was built from, where it is not just --cost. */
  land?: Land;
  /** `field` is the key that gave them. */
  places(specs: readonly string[], field?: string, keepsSkipped?: boolean): Promise<Site[]>;
  /** Another study of the same files, which repeats no notice. */
  reopen(settings: StudySettings): Promise<StudyArea>;
}

export interface StudyHooks {
  /** Gets each notice once. Some come only when a search reads the cell in question. */
  onNotice?: Notify;
  /** The notices that were given. One that is taken out is given again when it next applies. */
  said?: Set<string>;
}

/** The study of a job, or of its first variant. */
export const openFirst = (job: Job, files: Files, onNotice: Notify) =>
  blaming(
    () => openStudy(job, files, { onNotice }),
    (error) => job.variants && inVariant(job.variants[0].name, error),
  );

/** Opens the files that `settings` name. Rasters are read later, and only where a search goes. */
export async function openStudy(
  settings: StudySettings,
  files: Files,
  { onNotice, said = new Set() }: StudyHooks = {},
): Promise<StudyArea> {
  const notify: Notify = (notice, field, alike) => {
    const plain = alike && { name: withoutSecrets(alike.name), ofAll: withoutSecrets(alike.ofAll) };
    if (!said.has(notice)) onNotice?.(withoutSecrets(notice), field, plain);
    said.add(notice);
  };
  const effort: { model?: Model; unit: string } = settings.elevation
    ? await forField("model", () => openModel(settings, files))
    : { unit: "cost" };

  const { setting, given, flow: parts } = await openGiven(settings, files, notify);
  if (given.cost && effort.unit === "s" && !(settings.classes || settings.costUnit || given.cost.pace))
    given.cost.values = plausibleFactors(given.cost.values);

  const land =
    hasAny(settings, LAND) || given.cost?.pace
      ? await (await import("./land/land.js")).buildLand(
          settings,
          given,
          { ...effort, perCell: settings.per === "cell" },
          setting,
        )
      : undefined;
  const still = land ?? { layers: { ...given, cost: given.cost?.onGrid(given.cost.values) }, unit: effort.unit };
  const flow = parts && (await import("./flow.js"));
  const { layers, unit, flowFactor }: Flowing = flow ? await flow.withFlow(settings, parts, still, setting) : still;
  const passages = hasAny(settings, PASSAGES)
    ? await (await import("./land/passages.js")).openPassages(settings, layers, unit, setting)
    : undefined;
  const crossings = [...(passages?.crossings ?? []), ...(land?.fences ?? [])];
  const { width, height, transform, crs, unproject } = setting.grid;
  const moves = settings.moves ?? defaultMoves(Boolean(settings.elevation) || isPlaced(setting.grid), settings);
  const recipe: Recipe = {
    grid: { width, height, transform, crs, unproject },
    rules: { ...pick(settings, { ...ENGINE_RULES, ...CLEARANCE }), ...passages, crossings, moves, flowFactor },
    model: plainModel(effort.model),
    per: settings.per,
  };
  const graph = graphOf({ ...recipe, grid: setting.grid }, layers, files.storage.runtime);
  const router = routerOn(graph, unit);
  const places: StudyArea["places"] = (specs, field, keepsSkipped) => {
    const terrain = {
      ...setting,
      notify: (notice: string, _?: string, alike?: Alike) => notify(notice, field, alike),
      snap: settings.snap,
      sideOf: land?.sideOf,
    };
    return forField(field, async () => {
      if (graph.steps.lazy.length)
        await (await import("./load-places.js")).loadPlaces(specs, terrain, graph.steps.lazy);
      return findSites(specs, { ...terrain, isOpen: (cell) => router.isOpen(cell) }, keepsSkipped);
    });
  };
  return {
    ...setting,
    settings,
    recipe,
    passages,
    layers,
    graph,
    router,
    unit,
    elevation: layers.elevation,
    cost: flow && layers.flowEast ? flow.shownUnder(layers.flowEast, graph.rules.cost) : graph.rules.cost,
    flow: layers.flowEast && layers.flowNorth && [layers.flowEast, layers.flowNorth],
    land: land && { ...land, pace: land.pace && graph.cleared(land.pace) },
    places,
    reopen: (other) => openStudy(other, files, { onNotice, said }),
  };
}
