import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import type { Layer } from "../grid/layer.js";
import type { StudySettings } from "../job/job.js";
import { forField } from "../job/option.js";
import { isGridWord } from "../job/options/ground.js";
import type { Pace } from "../job/units.js";
import type { SourceOptions } from "../sources/open-file.js";
import { align } from "./align.js";
import { paceOf } from "./cost-unit.js";
import { type Files, isRaster, type Notify, select } from "./files.js";
import { gridOf } from "./grid.js";
import { heights } from "./heights.js";
import { ofField, openRasters, readingOf, type Specs } from "./rasters.js";
import { checkScale } from "./scale.js";
import type { Setting } from "./setting.js";

/** The raster of --cost. Unless it is coarser than the grid, its values have to become friction before they are resampled. */
export interface Cost {
  values: Layer;
  /** Their unit, where they are paces or speeds. */
  pace?: Pace;
  /** Takes the friction that `values` stand for. */
  onGrid(friction: Layer): Layer;
  /** The value under the centre of each cell of the grid. */
  codes: Layer;
}

export interface Given {
  elevation?: Layer;
  cost?: Cost;
  surcharge?: Layer;
}

/** As they are stored. */
export type FlowParts = Record<"flowEast" | "flowNorth", Raster>;

const ROLES = ["elevation", "cost", "flowEast", "flowNorth", "surcharge"] as const;

/** Settles a study's grid, and brings the elevation, the cost and the surcharge onto it. */
export async function openGiven(
  settings: StudySettings,
  files: Files,
  notify: Notify,
): Promise<{ setting: Setting; given: Given; flow?: FlowParts }> {
  const roles = ROLES.filter((role) => settings[role]);
  const base = settings.elevation || settings.cost ? [] : await firstRaster(settings, files);
  const named = roles.map((role) => ({ name: settings[role] as string[], field: role }));
  const model =
    typeof settings.grid === "string" && !isGridWord(settings.grid) ? [{ name: settings.grid, field: "grid" }] : [];
  const rasters = await openRasters([...base, ...named, ...model], settings, files);
  const [elevation, cost, flowEast, flowNorth, surcharge] = ROLES.map((role) =>
    roles.includes(role) ? rasters[base.length + roles.indexOf(role)] : undefined,
  );
  if (rasters[0]) checkScale(rasters[0], settings);
  const grid = await gridOf(settings, files, rasters[0], model.length ? rasters.at(-1) : elevation && cost);
  const setting = { grid, files: base.length ? withOpened(files, String(base[0].name), rasters[0]) : files, notify };
  if (elevation && !grid.transform) notify(`${grid.name} has no georeference, so its cells are 1 m wide.`);

  const given: Given = {};
  if (elevation) {
    const aligned = await forField("elevation", () => align(elevation, setting));
    given.elevation = ofField("elevation", aligned.heights(heights(aligned.raster, settings.elevationUnit)));
  }
  if (cost) {
    const pace = paceOf(cost, settings);
    const { raster, isKeptWhole, nearest, costs } = await forField("cost", () => align(cost, setting));
    const codes = ofField("cost", nearest(raster));
    given.cost = isKeptWhole
      ? { pace, codes, values: codes, onGrid: (friction) => friction }
      : { pace, codes, values: ofField("cost", raster), onGrid: (friction) => ofField("cost", costs(friction)) };
  }
  if (surcharge) {
    const { raster, costs } = await forField("surcharge", () => align(surcharge, setting));
    given.surcharge = ofField("surcharge", costs(raster));
  }
  return { setting, given, flow: flowEast && flowNorth && { flowEast, flowNorth } };
}

const specOf = (name: string, { layer, band, nodata }: SourceOptions) =>
  name +
  (layer ? `|layername=${layer}` : "") +
  (band ? `|band=${band}` : "") +
  (nodata === undefined ? "" : `|nodata=${nodata}`);

/** `files`, in which `spec` is a raster that is open already, and so has had --band, --nodata and --crs. */
const withOpened = (files: Files, spec: string, opened: Raster): Files => ({
  ...files,
  raster: async (names, options) => (specOf(String(names), options) === spec ? opened : files.raster(names, options)),
});

/** With no elevation and no cost, the main raster is the first that friction is built from, if there is one. */
async function firstRaster(settings: StudySettings, files: Files): Promise<{ name: Specs; field: string }[]> {
  for (const field of ["multiply", "add"] as const) {
    for (const selection of settings[field]?.map(({ file }) => select(file, files)) ?? []) {
      if (await isRaster(selection, files)) return [{ name: specOf(selection.name, readingOf(selection)), field }];
    }
  }
  if (settings.grid || settings.flowEast) return [];
  throw new LeastcostError("Features alone make no grid: give --elevation DEM, --cost RASTER or --grid 10m too.");
}
