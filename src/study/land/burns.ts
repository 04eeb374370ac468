import { LeastcostError, withoutSecrets } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { propertyOf } from "../../formats/features/feature.js";
import type { ClassRow, ClassTable } from "../../formats/tables/classes.js";
import { isEmpty } from "../../geo/shape.js";
import type { Valued } from "../../job/options/ground.js";
import { hasUnit, parseAmount } from "../../job/units.js";
import { fieldsOf, sayFeature } from "../features.js";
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
  /** A cell's mark is 1 more than the index of its burn. Marks rise to the cheapest. */
  overlay: Overlay;
  kinds: Burn[];
}

/** What burns are priced by. */
interface Pricing {
  prices: Prices;
  table?: ClassTable;
  /** Whether the ground under them has speeds or paces. */
  isAmongSpeeds: boolean;
}

export async function openBurns(specs: Valued[], pricing: Pricing, setting: Setting): Promise<Burns> {
  const { prices } = pricing;
  const kinds: Burn[] = [];
  for (const { file, value = "" } of specs) {
    const found = value.startsWith("@")
      ? await burnsByField(file, value.slice(1), pricing, setting)
      : [await burnAtValue(file, value, pricing, setting)];
    const wall = found.find(
      ({ price, drawings }) => Number.isNaN(price.friction) && drawings.some(({ shape }) => shape?.lines.length),
    );
    if (wall) {
      throw new LeastcostError(
        `--burn ${file} would block the lines ${value.startsWith("@") ? `of ${wall.label}` : "in it"}: leave closed roads out with |where=, and give what cannot be crossed as --barrier.`,
      );
    }
    kinds.push(...found);
  }
  kinds.sort((a, b) => prices.onTheLevel(b.price) - prices.onTheLevel(a.price));
  const overlay = new Overlay();
  for (const [i, { drawings }] of kinds.entries()) {
    for (const { draw } of drawings) draw((row, first, last) => overlay.paint(row, first, last, i + 1));
  }
  return { overlay, kinds };
}

async function burnAtValue(
  file: string,
  value: string,
  { prices, isAmongSpeeds }: Pricing,
  setting: Setting,
): Promise<Burn> {
  if (isAmongSpeeds && !hasUnit(value))
    throw new LeastcostError(
      `--burn ${file}=${value} lies among speeds, and needs a unit, as in ${file}=${value}km/h.`,
    );
  const price = hasUnit(value)
    ? prices.ofSpeed(parseAmount(value, "km/h", "The --burn value", "a burn with a unit"), "walking", file)
    : prices.ofFriction(parseAmount(value, "cost", "The --burn value"));
  // With no folder, a report reads the same wherever its job is run from.
  const label = withoutSecrets(file).replace(/^[^|]*[/\\](?=[^|])/, "");
  return { price, label, drawings: await openCover(file, setting) };
}

async function burnsByField(
  file: string,
  field: string,
  { prices, table }: Pricing,
  setting: Setting,
): Promise<Burn[]> {
  const selection = select(file, setting.files);
  if (await isRaster(selection, setting.files))
    throw new LeastcostError(
      `--burn ${file}=@${field} names a field, but a raster has none: give a friction or a speed.`,
    );
  if (!table)
    throw new LeastcostError(
      `--burn ${file}=@${field} needs --classes, the table in which to look up each feature's ${field}.`,
    );

  const burns = new Map<ClassRow, Burn>();
  const taken = new Map<string, ClassRow>();
  for (const drawing of await openDrawings(selection, setting)) {
    const { feature } = drawing;
    if (isEmpty(feature.onGrid)) continue;
    const key = propertyOf(feature, field);
    const fault = (why: string) => new LeastcostError(`${sayFeature(feature, selection.name)} ${why}.`);
    if (key === undefined)
      throw fault(`has no ${field}; its fields are ${sayList(fieldsOf([feature]), 30) || "empty"}`);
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
  if (!taken.size) return [];
  const meanings = [...taken]
    .sort(([, a], [, b]) => a.code - b.code)
    .map(([key, row]) => `${excerpt(key)} as ${sayClass(row, key, table)}`);
  setting.notify(
    `${selection.name} is burnt by its ${field}, taking ${meanings.slice(0, 12).join("; ")}${meanings.length > 12 ? `; and ${meanings.length - 12} more` : ""}.`,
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
  return `class ${code}${named}, ${price}`;
}
