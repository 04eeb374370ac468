import { LeastcostError, withoutSecrets } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { propertyOf } from "../../formats/features/feature.js";
import type { ClassRow, ClassTable } from "../../formats/tables/classes.js";
import { isEmpty } from "../../geo/shape.js";
import type { Valued } from "../../job/options/ground.js";
import { hasUnit, parseAmount } from "../../job/units.js";
import { amountsIn, fieldsOf, type Located, sayFeature } from "../features.js";
import { isRaster, select } from "../files.js";
import type { Setting } from "../setting.js";
import { sayList, sayNumber } from "../words.js";
import { type Drawing, openCover, openDrawings } from "./cover.js";
import { Overlay } from "./overlay.js";
import type { Price, Prices } from "./prices.js";

/** One kind of thing that is burnt in: a class of the table, or a whole file at one value. */
export interface Burn {
  price: Price;
  /** Its class, if it has one. */
  code?: number;
  label: string;
  /** Emptied once the ground is built. */
  drawings: Drawing[];
}

export interface Burns {
  /** A cell's mark is 1 more than the index of its burn. */
  overlay: Overlay;
  kinds: Burn[];
}

/** What burns are priced by. */
interface Pricing {
  prices: Prices;
  table?: ClassTable;
  /** Whether the ground under them has speeds or paces. */
  isAmongSpeeds: boolean;
  /** Which polygons stand in for --cost. */
  landUse: "none" | "by field" | "all";
}

/** `ground` has the polygons that stand in for --cost. */
export async function openBurns(
  specs: Valued[],
  pricing: Pricing,
  setting: Setting,
): Promise<{ burns: Burns; ground?: Burns }> {
  const { prices, landUse } = pricing;
  const [kinds, uses]: Burn[][] = [[], []];
  for (const { file, value = "" } of specs) {
    const isField = value.startsWith("@");
    const found = isField
      ? await burnsByField(file, value.slice(1), pricing, setting)
      : [await burnAtValue(file, value, pricing, setting)];
    const wall = found.find(
      ({ price, drawings }) => Number.isNaN(price.friction) && drawings.some(({ shape }) => shape?.lines.length),
    );
    if (wall) {
      throw new LeastcostError(
        `--burn ${file} would block the lines ${isField ? `of ${wall.label}` : "in it"}: leave closed roads out with |where=, and give what cannot be crossed as --barrier.`,
      );
    }
    const isGround = ({ shape }: Drawing) =>
      (landUse === "all" || (landUse === "by field" && isField)) && Boolean(shape?.polygons.length);
    for (const burn of found) {
      const [areas, others] = [burn.drawings.filter(isGround), burn.drawings.filter((each) => !isGround(each))];
      if (areas.length) uses.push({ ...burn, drawings: areas });
      if (others.length || !areas.length) kinds.push({ ...burn, drawings: others });
    }
  }
  const dearestFirst = (a: Burn, b: Burn) => prices.onTheLevel(b.price) - prices.onTheLevel(a.price);
  const burns = painted(kinds.sort(dearestFirst));
  if (!uses.length) return { burns };

  // A cell goes to the polygon that holds its centre, as in a raster of them. Where they overlap, the dearer one counts.
  uses.sort(dearestFirst).reverse();
  const byCentre = (each: Drawing) => (isThin(each) ? each : { ...each, draw: each.fill });
  const centres = uses.map((use) => ({ ...use, drawings: use.drawings.map(byCentre) }));
  const blocked = uses.filter(({ price }) => Number.isNaN(price.friction));
  return { burns, ground: painted([...uses, ...centres, ...blocked]) };
}

/** Whether a polygon is on average under a cell wide, so that a route could pass between the centres that it holds. */
const isThin = ({ shape }: Drawing): boolean =>
  (shape?.polygons ?? []).some((rings) => {
    let [twiceArea, outline] = [0, 0];
    for (const [i, ring] of rings.entries()) {
      let signed = 0;
      for (let at = 0; at < ring.length; at += 2) {
        const next = (at + 2) % ring.length;
        signed += ring[at] * ring[next + 1] - ring[next] * ring[at + 1];
        outline += Math.hypot(ring[next] - ring[at], ring[next + 1] - ring[at + 1]);
      }
      twiceArea += Math.abs(signed) * (i ? -1 : 1);
    }
    return twiceArea < outline;
  });

/** A later kind wins a cell. */
function painted(kinds: Burn[]): Burns {
  const overlay = new Overlay();
  for (const [i, { drawings }] of kinds.entries()) {
    for (const { draw } of drawings) draw((row, first, last) => overlay.paint(row, first, last, i + 1));
  }
  return { overlay, kinds };
}

/** A friction or a speed. `what` names it, and `example` shows it with a unit. */
function priceOf(
  value: string,
  what: string,
  example: string,
  source: string,
  { prices, isAmongSpeeds }: Pricing,
): Price {
  if (hasUnit(value)) return prices.ofSpeed(parseAmount(value, "km/h", what, "a burn with a unit"), "walking", source);
  const friction = parseAmount(value, "cost", what);
  if (!isAmongSpeeds) return prices.ofFriction(friction);
  throw new LeastcostError(`${what} ${value} lies among speeds, and needs a unit, as in ${example}km/h.`);
}

async function burnAtValue(file: string, value: string, pricing: Pricing, setting: Setting): Promise<Burn> {
  const price = priceOf(value, "The --burn value", `${file}=${value}`, file, pricing);
  // With no folder, a report reads the same wherever its job is run from.
  const label = withoutSecrets(file).replace(/^[^|]*[/\\](?=[^|])/, "");
  return { price, label, drawings: await openCover(file, setting) };
}

async function burnsByField(file: string, field: string, pricing: Pricing, setting: Setting): Promise<Burn[]> {
  const selection = select(file, setting.files);
  if (await isRaster(selection, setting.files))
    throw new LeastcostError(
      `--burn ${file}=@${field} names a field, but a raster has none: give a friction or a speed.`,
    );
  const drawings = (await openDrawings(selection, setting)).filter(({ feature }) => !isEmpty(feature.onGrid));
  const bare = drawings.find(({ feature }) => propertyOf(feature, field) === undefined)?.feature;
  if (bare)
    throw new LeastcostError(
      `${sayFeature(bare, selection.name)} has no ${field}; its fields are ${sayList(fieldsOf([bare]), 30) || "empty"}.`,
    );
  const { table } = pricing;
  return table
    ? burnsByClass(drawings, field, selection.name, table, pricing, setting)
    : burnsByAmount(drawings, field, selection.name, pricing);
}

type Drawn = Drawing & { feature: Located };

function burnsByAmount(drawings: Drawn[], field: string, name: string, pricing: Pricing): Burn[] {
  const features = drawings.map(({ feature }) => feature);
  const amountOf = amountsIn(features, field, name);
  const burns = new Map<Price, Burn>();
  for (const drawing of drawings) {
    const value = String(amountOf(drawing.feature));
    const what = `${sayFeature(drawing.feature, name)} has the ${excerpt(field)}`;
    if (!/^[-+.\d]/.test(value))
      throw new LeastcostError(
        `${what} "${excerpt(value)}", which is no number: give --classes, a table that prices it.`,
      );
    const price = priceOf(value, `${what} "${excerpt(value)}", and`, value, name, pricing);
    if (!burns.has(price)) burns.set(price, { price, label: value, drawings: [] });
    burns.get(price)?.drawings.push(drawing);
  }
  return [...burns.values()];
}

function burnsByClass(
  drawings: Drawn[],
  field: string,
  name: string,
  table: ClassTable,
  { prices }: Pricing,
  setting: Setting,
): Burn[] {
  const burns = new Map<ClassRow, Burn>();
  const taken = new Map<string, ClassRow>();
  for (const drawing of drawings) {
    const key = String(propertyOf(drawing.feature, field));
    const fault = (why: string) => new LeastcostError(`${sayFeature(drawing.feature, name)} ${why}.`);
    const rows = table.find(key);
    if (new Set(rows.map((row) => prices.ofClass(row, table))).size !== 1) {
      const mend = rows.length ? "lists twice with different values: keep one" : "does not list: add a row for it";
      throw fault(`has ${field} "${excerpt(key)}", which ${table.name} ${mend}`);
    }
    const [row] = rows;
    if (!burns.has(row))
      burns.set(row, { price: prices.ofClass(row, table), code: row.code, label: labelOf(row), drawings: [] });
    burns.get(row)?.drawings.push(drawing);
    taken.set(key, row);
  }
  // A label says what it is, but a number may be meant as another class.
  if (![...taken.keys()].some((key) => Number.isFinite(Number(key)))) return [...burns.values()];
  const meanings = [...taken]
    .sort(([, a], [, b]) => (a.code ?? 0) - (b.code ?? 0))
    .map(([key, row]) => `${excerpt(key)} as ${sayClass(row, key, table)}`);
  setting.notify(
    `${name} is burnt by its ${field}, taking ${meanings.slice(0, 12).join("; ")}${meanings.length > 12 ? `; and ${meanings.length - 12} more` : ""}.`,
    "burn",
  );
  return [...burns.values()];
}

export const labelOf = ({ label, code }: ClassRow) => label ?? String(code);

/** Class 1, Built area, at 6 km/h. */
function sayClass({ code, label, value }: ClassRow, key: string, { holds }: ClassTable): string {
  const named = label && label.toLowerCase() !== key.toLowerCase() ? ` (${excerpt(label)})` : "";
  const price = Number.isNaN(value)
    ? "blocked"
    : holds === "speed"
      ? `${sayNumber(value)} km/h`
      : `cost ${sayNumber(value)}`;
  return code === undefined ? price : `class ${code}${named}, ${price}`;
}
