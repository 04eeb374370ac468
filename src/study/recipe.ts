// The one way from a job to an engine. The study and a queue's workers both take it, so they agree.

import { readRules } from "../cost/rules.js";
import { interpolate, type SlopeTable, type TableModel } from "../cost/slope-table.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import { isRound } from "../geo/round-world.js";
import type { Layer } from "../grid/layer.js";
import type { Parsed, StudySettings } from "../job/job.js";
import type { ENGINE_RULES } from "../job/options/rules.js";
import type { Runtime } from "../runtime/runtime.js";
import { fromBothEnds } from "../search/both-ends.js";
import { Graph } from "../search/graph.js";
import type { Model, RouterOptions, SlopeFunction } from "../types/core.js";

/** All of an engine but its layers. As JSON it has no code and no file's name, and its grid must be `measured` again. */
export interface Recipe {
  grid: Grid;
  /** The router's options that are plain data. */
  rules: Parsed<typeof ENGINE_RULES> & Pick<RouterOptions, "crossings" | "shortcuts" | "clearance" | "flowFactor">;
  model?: Exclude<Model, SlopeFunction> | SlopeTable;
  per?: StudySettings["per"];
}

/** By the router's names for them. */
export type Layers = Partial<Record<"elevation" | "cost" | "surcharge" | "cycling" | "flowEast" | "flowNorth", Layer>>;

export const plainModel = (model?: Model) => (typeof model === "function" ? (model as TableModel).table : model);

/** The corners of a world map, where it has any. */
function offEarth(geo: Georeference): Layer | undefined {
  const { width, height } = geo.grid;
  const { metric } = geo.lengths;
  if (!metric || [0, height - 1].every((row) => geo.metres(row, 0).width + geo.metres(row, width - 1).width >= 0))
    return undefined;
  const read: Layer["read"] = (area, into, offset, stride) => {
    const shapes = new Float64Array(3 * area.width * area.height);
    metric.read(area, shapes, 0, area.width, area.width * area.height);
    for (let r = 0; r < area.height; r++)
      for (let c = 0; c < area.width; c++)
        into[offset + r * stride + c] = Number(Number.isNaN(shapes[r * area.width + c]));
  };
  return { width, height, read };
}

export function graphOf({ grid, rules, model, per }: Recipe, layers: Layers, runtime?: Runtime): Graph {
  const geo = new Georeference(grid);
  return new Graph(
    readRules(
      {
        ...rules,
        ...layers,
        width: grid.width,
        height: grid.height,
        model: typeof model === "object" && "slopes" in model ? interpolate(model) : model,
        blocked: offEarth(geo),
        wrap: isRound(grid),
        cellSize: geo.lengths,
        per: per === "cell" ? geo.cellWidths : undefined,
      },
      runtime,
    ),
    fromBothEnds,
  );
}
