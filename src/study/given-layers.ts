import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import type { StudySettings } from "../job/job.js";
import { forField } from "../job/option.js";
import { COST_UNITS } from "../job/options/ground.js";
import { type Files, isRaster, type Notify, select } from "./files.js";
import { heights } from "./heights.js";
import { align, checkScale, cutAlike, gridOf, ofField, openRasters } from "./rasters.js";
import type { Layers } from "./recipe.js";
import type { Setting } from "./setting.js";

/** Settles a study's grid, and brings the elevation, the cost and the surcharge onto it. */
export async function openGiven(
  settings: StudySettings,
  files: Files,
  notify: Notify,
): Promise<{ setting: Setting; given: Layers }> {
  const roles = (["elevation", "cost", "surcharge"] as const).filter((role) => settings[role]);
  const named = roles.map((role) => ({ name: settings[role] as string[], field: role }));
  const base = settings.elevation || settings.cost ? [] : [await firstRaster(settings, files)];
  const rasters = await openRasters([...base, ...named], settings, files);
  const grid = await gridOf(rasters[0], settings.extent);
  const setting = { grid, files: base.length ? withOpened(files, base[0].name, rasters[0]) : files, notify };
  await checkScale(grid, roles[0] === "elevation", notify);
  const given: Layers = {};
  for (const [i, role] of roles.entries())
    given[role] = ofField(role, await forField(role, () => align(rasters[base.length + i], grid, notify)));
  given.elevation &&= ofField("elevation", heights(cutAlike(rasters[0], grid), settings.elevationUnit, notify));
  const stated = rasters[base.length + roles.indexOf("cost")]?.unit ?? "";
  if (given.cost && !settings.costUnit && !settings.classes && Object.hasOwn(COST_UNITS, stated))
    notify(
      `${given.cost.name} says that it holds ${stated}, but is taken as a bare cost: add --cost-unit ${stated}.`,
      "costUnit",
    );
  return { setting, given };
}

const specOf = (name: string, layer?: string, band?: number) =>
  name + (layer ? `|layername=${layer}` : "") + (band ? `|band=${band}` : "");

/** `files`, in which `spec` is a raster that is open already, and so has had --band, --nodata and --crs. */
const withOpened = (files: Files, spec: string, opened: Raster): Files => ({
  ...files,
  raster: async (names, options) =>
    specOf(String(names), options.layer, options.band) === spec ? opened : files.raster(names, options),
});

/** With no elevation and no cost, the grid is that of the first raster that friction is built from. */
async function firstRaster(settings: StudySettings, files: Files): Promise<{ name: string; field: string }> {
  for (const field of ["multiply", "add"] as const) {
    for (const selection of settings[field]?.map(({ file }) => select(file, files)) ?? []) {
      if (await isRaster(selection, files))
        return { name: specOf(selection.name, selection.layername, selection.band), field };
    }
  }
  throw new LeastcostError("Features alone make no grid: give --elevation DEM or --cost RASTER too.");
}
