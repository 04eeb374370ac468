// A current or a wind, as the engine takes it: in metres a second, along the grid's rows and toward the row above.
import { LeastcostError } from "../errors.js";
import { readFlowFactors } from "../formats/tables/flow-factors.js";
import { compassOf } from "../geo/compass.js";
import { copyRows } from "../grid/copy-rows.js";
import { type Area, type Layer, readArea } from "../grid/layer.js";
import type { Metric } from "../grid/lengths.js";
import { changed, constant, view } from "../grid/views.js";
import type { StudySettings } from "../job/job.js";
import { flagOf, forField } from "../job/option.js";
import { paceIn } from "../job/units.js";
import type { FlowFactor } from "../types/core.js";
import { align } from "./align.js";
import { select } from "./files.js";
import type { FlowParts } from "./given-layers.js";
import { ofField } from "./rasters.js";
import type { Layers } from "./recipe.js";
import type { Setting } from "./setting.js";
import { readTableFile } from "./table-files.js";

interface Ground {
  layers: Layers;
  unit: string;
}

export interface Flowing extends Ground {
  flowFactor?: FlowFactor[];
}

export async function withFlow(
  settings: StudySettings,
  parts: FlowParts,
  still: Ground,
  setting: Setting,
): Promise<Flowing> {
  checkDistinct(settings, setting);
  const { flowFactor: table, speed, elevation } = settings;
  const { layers, unit } = speed && !elevation ? atSpeed(speed, settings, still, setting) : still;
  if (!table && unit !== "s")
    throw new LeastcostError(
      "A flow needs the craft's speed, or a table: give --speed 10km/h, --cost-unit km/h for a raster of speeds, or --flow-factor TABLE.",
      "input",
      "flowEast",
    );
  const flowFactor = table
    ? await forField("flowFactor", async () => readFlowFactors(...(await readTableFile(table, setting.files))))
    : undefined;
  const [east, north] = [await onGrid("flowEast", parts, setting), await onGrid("flowNorth", parts, setting)];
  const compass = await compassOf(setting.grid);
  const [flowEast, flowNorth] = compass ? turned(east, north, compass) : [east, north];
  return { layers: { ...layers, flowEast, flowNorth }, unit, flowFactor };
}

/** One file often holds both parts, and each must then be chosen. */
function checkDistinct({ flowEast = [], flowNorth = [] }: StudySettings, { files }: Setting): void {
  const [east, north] = [flowEast, flowNorth].map(([first]) => select(first, files));
  if (east.name !== north.name || east.layername !== north.layername || (east.band ?? 1) !== (north.band ?? 1)) return;
  throw new LeastcostError(
    `--flow-east and --flow-north are the same raster: choose each part, as in "${east.name}|band=2".`,
    "input",
    "flowNorth",
  );
}

const times = (layer: Layer, factor: number) =>
  changed(layer, (values, start, width) => {
    for (let at = start; at < start + width; at++) values[at] *= factor;
  });

/** Any friction is then a factor on the craft's pace. */
function atSpeed(speed: number, { per }: StudySettings, { layers, unit }: Ground, { grid }: Setting): Ground {
  const other = unit === "s" ? "ground that has speeds of its own" : per === "cell" && "--per cell";
  if (other) throw new LeastcostError(`--speed cannot go with ${other}: leave one out.`, "input", "speed");
  return {
    layers: { ...layers, cost: layers.cost ? times(layers.cost, 1 / speed) : constant(grid, 1 / speed) },
    unit: "s",
  };
}

function onGrid(field: keyof FlowParts, parts: FlowParts, setting: Setting): Promise<Layer> {
  return forField(field, async () => {
    const { raster, costs } = await align(parts[field], setting);
    const stated = paceIn(raster.unit || "m/s");
    if (!stated?.isSpeed)
      throw new LeastcostError(
        `${raster.name} is in ${raster.unit}, and ${flagOf(field)} needs a speed such as m/s or knots.`,
      );
    const factor = 1 / stated.seconds;
    return ofField(field, costs(Math.abs(factor - 1) < 1e-9 ? raster : times(raster, factor), true));
  });
}

/** Both parts are read one after the other, so the latest area is kept. */
function turned(east: Layer, north: Layer, compass: Pick<Metric, "read">): Layer[] {
  let [key, frames] = ["", new Float64Array()];
  /** Frames of the two parts, and of the compass's three numbers. */
  const read = (area: Area, count: number) => {
    if (frames.length !== 5 * count) frames = new Float64Array(5 * count);
    const own = frames;
    east.read(area, own, 0, area.width);
    north.read(area, own, count, area.width);
    compass.read(area, own, 2 * count, area.width, count);
    for (let at = 0; at < count; at++) {
      const x = own[at];
      const y = own[count + at];
      const cos = own[2 * count + at];
      const sin = own[3 * count + at];
      own[at] = x * cos + y * sin;
      own[count + at] = (y * cos - x * sin) * own[4 * count + at];
    }
  };
  return [east, north].map((layer, part) =>
    view(layer, [east, north], (area, into, offset, stride) => {
      const { row, col, width, height } = area;
      const asked = `${row} ${col} ${width} ${height}`;
      if (asked !== key) {
        // A read that fails leaves no area's values.
        key = "";
        read(area, width * height);
        key = asked;
      }
      copyRows(frames, part * width * height, width, into, offset, stride, width, height);
    }),
  );
}

/** The friction as a picture shows it: blocked where the flow has no data, as on land. */
export function shownUnder(flow: Layer, cost: Layer = constant(flow, 1)): Layer {
  return view(cost, [cost, flow], (area, into, offset, stride) => {
    cost.read(area, into, offset, stride);
    for (const [at, value] of readArea(flow, area).entries())
      if (!Number.isFinite(value)) into[offset + Math.floor(at / area.width) * stride + (at % area.width)] = Number.NaN;
  });
}
