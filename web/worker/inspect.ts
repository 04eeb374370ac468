import { LeastcostError } from "../../src/errors.js";
import { type Grid, sameGrid } from "../../src/geo/georeference.js";
import { warpOf } from "../../src/geo/warp.js";
import { valueAt } from "../../src/grid/layer.js";
import { openFeatures } from "../../src/study/features.js";
import { type Files, isRaster, select } from "../../src/study/files.js";
import { likelyClassField, likelyRole } from "../../src/study/role.js";
import { filesOf } from "./files.js";
import type { EarlierLayer, Findings, Input } from "./messages.js";

/** Reads newly opened files, and sees how they go with the layers that the study has. */
export async function inspect({ names, layers, ...input }: Input<"inspect">): Promise<Findings> {
  const files = await filesOf(input.files);
  const findings: Findings = { roles: new Map(), faults: new Map(), strays: [], fields: new Map() };
  let grid: Grid | undefined;
  for (const name of names) {
    try {
      const role = await likelyRole(name, files);
      if (role === "elevation" || role === "cost") {
        const raster = await files.raster(name, { nodata: Number.NaN });
        // A file that was cut short shows it at its end.
        valueAt(raster, raster.height - 1, raster.width - 1);
        if (role === "elevation" || !grid) grid = raster;
      }
      findings.roles.set(name, role);
    } catch (error) {
      if (!(error instanceof LeastcostError)) throw error;
      findings.faults.set(name, error.message);
    }
  }

  const kept: EarlierLayer[] = [];
  for (const layer of layers) if (!grid || (await liesOn(grid, layer, files))) kept.push(layer);
  const lostCosts = layers.some((layer) => layer.slot === "cost" && !kept.includes(layer));
  const staying = kept.filter(({ slot }) => !(lostCosts && slot === "classes"));
  findings.strays = layers.filter((layer) => !staying.includes(layer)).map(({ path }) => path);

  const added = [...findings.roles].map(([name, slot]) => ({ slot, name, path: name, isBare: true }));
  const all = [...added, ...staying];
  const table = all.find(({ slot }) => slot === "classes")?.name;
  for (const { slot, name, path, isBare } of all) {
    const field =
      table && name && slot === "burn" && isBare && (await likelyClassField(name, table, files).catch(() => undefined));
    if (field) findings.fields.set(path, field);
  }
  return findings;
}

async function liesOn(grid: Grid, { slot, name }: EarlierLayer, files: Files): Promise<boolean> {
  if (!name) return false;
  if (slot === "classes" || slot === "model") return true;
  try {
    const selection = select(name, files);
    if (slot === "elevation" || slot === "cost" || (await isRaster(selection, files))) {
      const raster = await files.raster(name, {});
      if (!sameGrid(raster, grid)) await warpOf(raster, grid);
    } else await openFeatures(selection, { grid, files, notify() {} });
    return true;
  } catch (error) {
    if (error instanceof LeastcostError) return false;
    throw error;
  }
}
