import type { Point } from "../../crs/crs.js";
import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import type { Shape } from "../../geo/shape.js";
import { type Decimal, readNumber, shownBy } from "../tables/numbers.js";

export interface Feature {
  shape: Shape;
  properties: Record<string, unknown>;
  /** The line of a table that it came from. */
  line?: number;
  /** The decimal mark of that table. */
  decimal?: Decimal;
}

export interface FeatureSet {
  features: Feature[];
  /** WKT or `EPSG:n`, where the file states one. */
  crs?: string;
  /** What the user should know of how it was read. */
  notices?: string[];
}

export type Properties = Record<string, string | number | undefined>;

/**
 * As in GeoJSON, but polygons may come only once, and a ring comes in pieces.
 * A position is x and y, or in an answer a row and a column.
 */
export type Geometry<Position = Point, Ring = Iterable<Position[]>> =
  | { type: "Point"; coordinates: Position }
  | { type: "LineString"; coordinates: Position[] }
  | { type: "MultiPolygon"; coordinates: Iterable<Iterable<Ring>> };

/** Features of one kind and one type of geometry, to be written. */
export interface FeatureLayer {
  name: string;
  features(): Iterable<{ geometry: Geometry; properties: Properties }>;
}

/** What a feature holds beside its shape. */
export type Fields = Pick<Feature, "properties" | "decimal">;

function storedIn({ properties }: Fields, field: string): unknown {
  const key = Object.hasOwn(properties, field)
    ? field
    : Object.keys(properties).find((each) => each.toLowerCase() === field.toLowerCase());
  return key === undefined ? undefined : properties[key];
}

/** A property as text, found whatever its letter case; undefined where it is missing or empty. */
export function propertyOf(feature: Fields, field: string): string | undefined {
  const value = storedIn(feature, field);
  return value === null || typeof value === "object" ? undefined : String(value ?? "").trim() || undefined;
}

/** Reads a field of these features as `readNumber` does, by the mark that a feature's table shows, or else by the field's. */
export function numbersIn(features: readonly Fields[], field: string): (feature: Fields) => number | undefined {
  const shown = shownBy(features.map((each) => storedIn(each, field)).filter((value) => typeof value === "string"));
  return (feature) => {
    const [value, { decimal }] = [storedIn(feature, field), feature];
    if (typeof value !== "string") return typeof value === "number" ? value : Number.NaN;
    return readNumber(value, decimal === "." || decimal === "," ? decimal : (shown ?? decimal));
  };
}

/** The index of the layer that was asked for, or of the only one. */
export function chooseLayer(layers: string[], name: string, wanted?: string, kind = "layers"): number {
  if (!layers.length)
    throw new LeastcostError(
      `${name} holds no layer of points, lines or polygons; if it holds a raster, save that as a GeoTIFF.`,
    );
  const index = wanted
    ? layers.findIndex((each) => each.toLowerCase() === wanted.toLowerCase())
    : layers.length === 1
      ? 0
      : -1;
  if (index < 0)
    throw new LeastcostError(
      `${name} holds the ${kind} ${layers.map(excerpt).join(", ")}: name one, as in ${name}:${excerpt(layers[0])}.`,
    );
  return index;
}
