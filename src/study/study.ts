import { Georeference, type Grid } from "../geo/georeference.js";
import type { Layer } from "../grid/layer.js";
import { createRouter } from "../index.js";
import { parseAmount } from "../job/units.js";
import type { Router, RouterOptions } from "../types.js";
import type { Files, Notify } from "./files.js";
import type { Pricing } from "./land/land.js";
import type { StudyOptions } from "./options.js";
import { findSites, type Site } from "./places.js";
import { align, checkScale, heights, openRasters } from "./rasters.js";
import { openModel, parseRules } from "./rules.js";

/** What is needed to bring a further file onto a study's grid. */
export interface Setting {
  /** The elevation's, else the cost's. */
  grid: Grid;
  files: Files;
  notify: Notify;
}

/** The ground of one job, ready for any number of questions. */
export interface StudyArea extends Setting {
  options: StudyOptions;
  router: Router;
  /** What the router was made from. */
  routing: RouterOptions;
  /** Of costs: `s`, `J/kg`, `m` or `cost`. */
  unit: string;
  /** In metres. */
  elevation?: Layer;
  /** Friction, after classes, barriers and burns. */
  cost?: Layer;
  places(specs: readonly string[]): Promise<Site[]>;
}

export interface StudyHooks {
  /** Gets each notice once. Some come only when a search reads the cell in question. */
  onNotice?: Notify;
  /** Says that questions will cover most of the grid, so that rasters may be decoded ahead of the search. */
  readAhead?: boolean;
}

/** Opens the files that `options` name. Rasters are read later, and only where a search goes. */
export async function openStudy(
  options: StudyOptions,
  files: Files,
  { onNotice, readAhead = false }: StudyHooks = {},
): Promise<StudyArea> {
  const said = new Set<string>();
  const notify: Notify = (notice) => {
    if (!said.has(notice)) onNotice?.(notice);
    said.add(notice);
  };
  const { perCell, ...rules } = parseRules(options);
  const snap = options.snap === undefined ? undefined : parseAmount(options.snap, "m", "--snap", "a distance");
  const effort = options.elevation
    ? await openModel(options.model ?? "tobler", options.criticalSlope, files)
    : { unit: "cost" };

  const roles = (["elevation", "cost", "surcharge"] as const).filter((role) => options[role]);
  const rasters = await openRasters(
    roles.map((role) => String(options[role])),
    options,
    files,
    readAhead,
  );
  const { name, width, height, transform, crs } = rasters[0];
  const grid: Grid = { name, width, height, transform, crs };
  const setting = { grid, files, notify };
  await checkScale(grid, roles[0] === "elevation", notify);
  const layers: Partial<Record<(typeof roles)[number], Layer>> = {};
  for (const [i, role] of roles.entries()) layers[role] = await align(rasters[i], grid, notify);
  const elevation = layers.elevation && heights(rasters[0], options.elevationUnit, notify);

  let pricing: Pricing = { cost: layers.cost, surcharge: layers.surcharge, perCell, ...effort };
  if (options.classes || options.barrier?.length || options.burn?.length) {
    pricing = await (await import("./land/land.js")).applyLand(options, pricing, setting);
  }
  const { cost, surcharge, model, unit } = pricing;
  const geo = new Georeference(grid);
  const routing = {
    ...rules,
    elevation,
    cost,
    surcharge,
    model,
    cellSize: geo.cellSize(),
    per: perCell ? geo.perCell() : undefined,
  };
  const router = createRouter(routing);
  const places = (specs: readonly string[]) =>
    findSites(specs, { ...setting, snap, isOpen: (cell) => router.isOpen(cell) });
  return { ...setting, options, router, routing, unit, elevation, cost, places };
}
