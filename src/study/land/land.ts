import { LeastcostError } from "../../errors.js";
import { isEmpty, propertyOf } from "../../formats/features/feature.js";
import { isRasterName } from "../../formats/raster.js";
import type { ClassRow, ClassTable } from "../../formats/tables/classes.js";
import { paintTouched } from "../../geo/rasterise.js";
import type { Layer } from "../../grid/layer.js";
import { createRouter } from "../../index.js";
import type { StudySettings } from "../../job/job.js";
import { splitValue } from "../../job/kinds.js";
import { forField } from "../../job/option.js";
import { hasUnit, parseAmount } from "../../job/units.js";
import type { Model } from "../../types.js";
import { type Located, openFeatures } from "../features.js";
import { readFile } from "../files.js";
import { eachMarked, openLayer } from "../masks.js";
import type { Setting } from "../setting.js";
import { BLOCKED, type Cover, frictionLayers, type Going } from "./friction.js";

/** What costs are made of, before and after `--classes`, `--barrier` and `--burn`. */
export interface Pricing {
  cost?: Layer;
  surcharge?: Layer;
  model?: Model;
  unit: string;
  perCell: boolean;
}

export async function applyLand(options: StudySettings, pricing: Pricing, setting: Setting): Promise<Pricing> {
  const { grid, files, notify } = setting;
  const prices = new Prices(pricing);
  const table =
    options.classes === undefined
      ? undefined
      : (await import("../../formats/tables/classes.js")).readClassTable(
          readFile(files, options.classes),
          options.classes,
        );
  const classes = table && {
    name: table.name,
    byCode: new Map(table.rows.map((row) => [row.code, prices.ofClass(row, table)])),
  };
  const barriers: Cover["draw"][] = [];
  for (const name of options.barrier ?? []) barriers.push(await forField("barrier", () => drawing(name, setting)));
  let burns: Cover[] = [];
  for (const spec of options.burn ?? [])
    burns = burns.concat(await forField("burn", () => openBurn(spec, prices, table, setting)));

  if (prices.hasSpeeds && pricing.cost && table?.holds !== "speed" && pricing.unit !== "s") {
    notify(`With a speed in --burn, the costs of ${pricing.cost.name} are read as seconds a metre.`);
  }
  const bare = table?.holds === "speed" && options.burn?.find((spec) => /=[\d.]+$/.test(spec));
  if (bare) notify(`--burn ${bare} sets a friction, where higher is slower; for a speed, write ${bare}km/h.`);
  const layers = frictionLayers(
    { width: grid.width, height: grid.height },
    { ...pricing, classes, barriers, burns, levelCost: prices.levelCost },
  );
  return { ...pricing, ...layers, unit: prices.hasSpeeds ? "s" : pricing.unit };
}

/** Turns frictions and speeds into goings, the same object for the same value. */
class Prices {
  hasSpeeds = false;
  readonly levelCost: number;
  private readonly known = new Map<string, Going>();

  constructor(private readonly pricing: Pricing) {
    const level = pricing.model && createRouter({ elevation: [[0, 0]], model: pricing.model });
    this.levelCost = level ? (level.route({ from: [0, 0], to: [0, 1] })?.cost ?? 0) : 1;
  }

  ofFriction(friction: number, surcharge = 0): Going {
    const going = this.known.get(`${friction} ${surcharge}`) ?? { friction, surcharge };
    this.known.set(`${friction} ${surcharge}`, going);
    return going;
  }

  /** A speed holds on level ground, and on any slope by motor. */
  ofSpeed(kmh: number, motor: boolean, source: string): Going {
    const { model, unit, perCell } = this.pricing;
    if (perCell)
      throw new LeastcostError(
        `The speeds of ${source} cannot go with --per cell, since they need metres: leave it out.`,
      );
    if (unit === "J/kg")
      throw new LeastcostError(
        `The speeds of ${source} cannot go with a model that counts energy: choose one that counts time, such as tobler.`,
      );
    if (!this.levelCost)
      throw new LeastcostError(`The speeds of ${source} need a model in which level ground has a cost.`);
    this.hasSpeeds = true;
    if (!kmh) return BLOCKED;
    return motor && model ? this.ofFriction(0, 3.6 / kmh) : this.ofFriction(3.6 / kmh / this.levelCost);
  }

  ofClass({ value, motor }: ClassRow, table: ClassTable): Going {
    return table.holds === "speed" ? this.ofSpeed(value, motor, table.name) : this.ofFriction(value);
  }
}

/** The cells that a file's features touch, or that a raster mask marks. */
async function drawing(name: string, setting: Setting): Promise<Cover["draw"]> {
  if (isRasterName(name)) {
    const mask = await openLayer(name, setting);
    return (paint) => eachMarked(mask, (row, col) => paint(row, col, col));
  }
  const features = await openFeatures(name, setting);
  return (paint) => {
    for (const { onGrid } of features) paintTouched(onGrid, setting.grid, paint);
  };
}

async function openBurn(
  spec: string,
  prices: Prices,
  table: ClassTable | undefined,
  setting: Setting,
): Promise<Cover[]> {
  const [name, value] = splitValue(spec);
  if (!value)
    throw new LeastcostError(
      `--burn ${spec} needs a value, as in roads.geojson=0.5, roads.geojson=80km/h or roads.geojson=@label.`,
    );
  const goingOf = (text: string, source: string) =>
    hasUnit(text)
      ? prices.ofSpeed(parseAmount(text, "km/h", source, "a burn with a unit"), false, name)
      : prices.ofFriction(parseAmount(text, "cost", source));
  if (!value.startsWith("@"))
    return [{ going: goingOf(value, "The --burn value"), draw: await drawing(name, setting) }];
  if (isRasterName(name))
    throw new LeastcostError(`--burn ${spec} names a field, but a raster has none: give a friction or a speed.`);
  if (!table)
    throw new LeastcostError(
      `--burn ${spec} needs --classes, the table in which to look up each feature's ${value.slice(1)}.`,
    );

  const field = value.slice(1);
  const features = await openFeatures(name, setting);
  const classOf = (feature: Located, i: number): Going => {
    const key = propertyOf(feature, field);
    const fault = (why: string) => new LeastcostError(`Feature ${i + 1} of ${name} ${why}.`);
    if (key === undefined)
      throw fault(
        `has no ${field}; its fields are ${
          Object.keys(feature.properties)
            .filter((each) => propertyOf(feature, each))
            .join(", ") || "empty"
        }`,
      );
    const goings = new Set(table.find(key).map((row) => prices.ofClass(row, table)));
    if (goings.size === 1) return [...goings][0];
    throw fault(
      `has ${field} "${key}", which ${table.name} ${goings.size ? "lists twice with different values: keep one" : "does not list: add a row for it"}`,
    );
  };
  return features.flatMap((feature, i): Cover[] =>
    isEmpty(feature.onGrid)
      ? []
      : [{ going: classOf(feature, i), draw: (paint) => paintTouched(feature.onGrid, setting.grid, paint) }],
  );
}
