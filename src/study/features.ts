import { isLonLat, WGS84 } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { type Feature, type Fields, numbersIn, propertyOf } from "../formats/features/feature.js";
import { isOwnFeaturesName } from "../formats/names.js";
import { isTwoWays, sayTwoWays } from "../formats/tables/numbers.js";
import { BufferZone } from "../geo/buffer.js";
import { checkConversion } from "../geo/check-conversion.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import { boxOf, locator, mapPath } from "../geo/locate.js";
import { isOnEarth } from "../geo/lonlat.js";
import { isRound } from "../geo/round-world.js";
import { emptyShape, isEmpty, pathsOf, type Shape } from "../geo/shape.js";
import { type Condition, sayCondition, testOf } from "../job/condition.js";
import type { Selection } from "../job/selection.js";
import { expectFeatures, readAnyFeatures } from "./feature-files.js";
import type { Files } from "./files.js";
import type { Setting } from "./setting.js";
import { sayList } from "./words.js";

/** A feature that was chosen. `number` counts from 1 through all of its file. */
export type Chosen = Feature & { number: number };

/** A feature, with the parts of it that are on the grid, or within its buffer of that, in grid coordinates. */
export type Located = Chosen & { onGrid: Shape };

/** The fields that have a value in any feature. */
export const fieldsOf = (features: readonly Fields[]) => [
  ...new Set(features.flatMap((feature) => Object.keys(feature.properties).filter((key) => propertyOf(feature, key)))),
];

export function checkField(features: readonly Feature[], field: string, name: string): void {
  if (features.some((feature) => propertyOf(feature, field) !== undefined)) return;
  throw new LeastcostError(
    `No feature of ${name} has a field ${excerpt(field)}; its fields are ${sayList(fieldsOf(features), 30) || "empty"}.`,
  );
}

/** A table's own columns of coordinates, which nobody would name places by. */
const COORDINATE = /^(x|y|lon|lng|long|longitude|lat|latitude|easting|northing|geometry)$/i;

const NAME = /name/i;
const DATE = /^\d{4}-\d\d-\d\d/;

/** A text field names features if it tells them all apart. Most will do for one that says it holds names, where there is no `id`. */
function namingFields(features: readonly Feature[]): string[] {
  const hasIds = features.some((each) => propertyOf(each, "id"));
  return fieldsOf(features).filter((field) => {
    const texts = new Set(features.flatMap((each) => propertyOf(each, field) ?? []));
    const isText = !COORDINATE.test(field) && [...texts].some((text) => /\p{L}/u.test(text) && !DATE.test(text));
    return isText && (hasIds || !NAME.test(field) ? texts.size === features.length : 2 * texts.size > features.length);
  });
}

/** Each feature's name, where it has one: by `id=`, its `name`, the file's one text field, or its `id`. */
export function namesOf(
  features: readonly Feature[],
  { name, id }: Selection,
  what: string,
  notify: Setting["notify"],
) {
  if (id) checkField(features, id, name);
  const hasNames = id || features.some((each) => propertyOf(each, "name"));
  const texts = hasNames ? [] : namingFields(features);
  const likely = texts.length > 1 ? texts.filter((field) => NAME.test(field)) : texts;
  const field = likely.length === 1 ? likely[0] : "name";
  const names = features.map((each) =>
    id ? propertyOf(each, id) : (propertyOf(each, field) ?? propertyOf(each, "id")),
  );
  if (features.length > 1 && texts.length && !names.some(Boolean))
    notify(
      `The ${what} of ${name} are named by their numbers: to name them by ${sayList(texts, 12, "or")}, add |id=${likely[0] ?? texts[0]} to the file's name.`,
    );
  return names;
}

/** Line 3 of clinics.csv (Hill clinic). */
export function sayFeature(feature: Chosen, file: string): string {
  const label = propertyOf(feature, "name");
  return `${feature.line ? "Line" : "Feature"} ${feature.line ?? feature.number} of ${file}${label ? ` (${excerpt(label)})` : ""}`;
}

/** Reads the layer and the features that are chosen. `count` is how many there were to choose from. */
export async function readFeatureFile(
  selection: Selection,
  files: Files,
): Promise<{ features: Chosen[]; crs?: string; notices?: string[]; count: number }> {
  const [, name = selection.name, layer = selection.layername] =
    /^(.+\.(?:gpkg|zip|kmz|xls[xm])):(.+)$/i.exec(selection.name) ?? [];
  if (
    selection.layername &&
    (name !== selection.name || (isOwnFeaturesName(name) && !/\.(gpkg|zip|kmz|shz|xls[xm])$/i.test(name)))
  )
    throw new LeastcostError(`${selection.name} has no layers to choose from: leave layername= out.`);
  const set = await readAnyFeatures(name, layer, files);
  const notices = [...(set.notices ?? [])];
  const all = set.features.map((feature, i): Chosen => ({ ...feature, number: i + 1 }));
  let features = all;
  for (const condition of selection.where) {
    checkField(set.features, condition.field, name);
    const [holds, before] = [testOf(condition), features];
    const compared = comparedBy(condition, all, name);
    features = before.filter((feature) => holds(compared(feature)));
    if (features.length) {
      notices.push(...strayValues(condition, all.map(compared), name));
      continue;
    }
    const values = new Set(before.flatMap((feature) => propertyOf(feature, condition.field) ?? []));
    throw new LeastcostError(
      `${sayCondition(condition)} leaves no feature of ${name}, whose values there are ${sayList([...values], 30) || "empty"}.`,
    );
  }
  return { ...set, features, notices, count: set.features.length };
}

/** Gives a field's text, with a number in it spelt plainly. */
export function amountsIn(features: readonly Chosen[], field: string, file: string) {
  const numberOf = numbersIn(features, field);
  return (feature: Chosen): string | undefined => {
    const text = propertyOf(feature, field);
    // A whole number may be a code, with more digits than a number holds.
    if (text === undefined || /^-?\d+$/.test(text)) return text;
    const value = numberOf(feature);
    if (value !== undefined) return Number.isNaN(value) ? text : String(value);
    throw new LeastcostError(
      `${sayFeature(feature, file)} has the ${excerpt(field)} "${text}", which ${sayTwoWays(text)}.`,
    );
  };
}

/** What only looks like a number, such as the road 1.234, is still found by its own spelling. */
function comparedBy({ field, operator, values }: Condition, features: readonly Chosen[], file: string) {
  if (operator !== "=" && operator !== "!=") {
    if (isTwoWays(values[0]) && features[0]?.decimal === ",")
      throw new LeastcostError(`${file} has decimal commas, so the ${values[0]} of where= ${sayTwoWays(values[0])}.`);
    return amountsIn(features, field, file);
  }
  const numberOf = numbersIn(features, field);
  return (feature: Chosen) => {
    const text = propertyOf(feature, field);
    if (text === undefined || values.includes(text) || /^-?\d+$/.test(text)) return text;
    const value = numberOf(feature) ?? Number.NaN;
    return Number.isNaN(value) ? text : String(value);
  };
}

/** A misspelt value would else go unnoticed, where it is one of several or is to be left out. */
function strayValues(condition: Condition, values: (string | undefined)[], name: string): string[] {
  if (condition.operator !== "=" && condition.operator !== "!=") return [];
  const held = [...new Set(values.flatMap((value) => value ?? []))];
  const strays = condition.values.filter(
    (value) => !held.some(testOf({ ...condition, operator: "=", values: [value] })),
  );
  if (!strays.length) return [];
  const said = sayList(
    strays.map((value) => `"${excerpt(value)}"`),
    12,
    "or",
  );
  return [`No feature of ${name} has the ${excerpt(condition.field)} ${said}; its values are ${sayList(held, 30)}.`];
}

export const bufferOf = ({ buffer }: Selection, grid: Grid) =>
  buffer ? new BufferZone(grid, new Georeference(grid).lengths, buffer, isRound(grid)) : undefined;

/** The chosen features of a file, of which at least one is on the raster. `reshape` picks the geometry to place. */
export async function openFeatures(
  selection: Selection,
  setting: Setting,
  reshape = (feature: Chosen) => feature.shape,
): Promise<Located[] & { count: number }> {
  const { features, crs, notices = [], count } = await readFeatureFile(selection, setting.files);
  for (const notice of notices) setting.notify(notice);
  expectFeatures(features.length, selection.name, setting.files);
  if (features.every(({ shape }) => isEmpty(shape)))
    throw new LeastcostError(`${selection.name} holds no points, lines or polygons.`);
  // What lies off the grid may still reach it with its buffer.
  const { rows = 0, cols = 0 } = bufferOf(selection, setting.grid) ?? {};
  const shapes = await locate(features.map(reshape), crs, selection.name, {
    ...setting,
    grid: padded(setting.grid, rows, cols),
  });
  const unpad = (shape: Shape) => (rows ? mapShape(shape, (x, y) => [x - cols, y - rows]) : shape);
  return Object.assign(
    features.map((feature, i) => ({ ...feature, onGrid: unpad(shapes[i]) })),
    { count },
  );
}

function padded(grid: Grid, rows: number, cols: number): Grid {
  if (!rows) return grid;
  const [, a, b, , c, d] = grid.transform ?? [0, 1, 0, 0, 0, 1];
  const [x, y] = new Georeference(grid).toMap(-rows, -cols);
  return { ...grid, width: grid.width + 2 * cols, height: grid.height + 2 * rows, transform: [x, a, b, y, c, d] };
}

/** With no stated CRS, coordinates are lon/lat if that puts them on the grid, and else in the grid's own CRS. */
async function locate(shapes: Shape[], crs: string | undefined, name: string, setting: Setting): Promise<Shape[]> {
  const { grid, notify } = setting;
  const stated = crs && isOnEarth(grid) ? await parseCrs(crs, `The CRS of ${name}`) : undefined;
  const attempt = async (candidates: Shape[], inDegrees: boolean) => {
    if (inDegrees && !(isOnEarth(grid) && fitsDegrees(candidates))) return undefined;
    const located = candidates.map(await locator(grid, stated ?? (inDegrees ? WGS84 : undefined)));
    return located.every(isEmpty) ? undefined : located;
  };

  const first = await attempt(shapes, !stated);
  if (first) {
    await checkConversion(grid, stated ?? WGS84, `The features of ${name}`);
    return first;
  }
  const asGiven = stated ? undefined : await attempt(shapes, false);
  if (asGiven && isOnEarth(grid))
    notify(`${name} states no CRS and is not lon/lat, so it is read in the CRS of ${grid.name}.`, undefined, {
      name,
      ofAll: `state no CRS and are not lon/lat, so they are read in the CRS of ${grid.name}.`,
    });
  else if (asGiven && crs)
    notify(`${grid.name} has no CRS, so it is taken to be in that of ${name}.`, undefined, {
      name,
      ofAll: `state a CRS, which ${grid.name} is taken to be in, since it has none.`,
    });
  if (asGiven) return asGiven;

  if (grid.cutFrom) {
    // This refuses what misses the whole raster too.
    await locate(shapes, crs, name, { ...setting, grid: grid.cutFrom.whole });
    notify(`Nothing of ${name} lies within --extent.`, "extent");
    return shapes.map(emptyShape);
  }

  const swapped = shapes.map((shape) => mapShape(shape, (x, y) => [y, x]));
  const asDegrees = !stated || isLonLat(stated) ? await attempt(swapped, true) : undefined;
  const mend = asDegrees
    ? "longitude and latitude seem to be swapped; longitude comes first"
    : (await attempt(swapped, false))
      ? "x and y seem to be swapped"
      : isOnEarth(grid)
        ? "they do not overlap, so check the coordinates and the CRS of each"
        : "that raster has no CRS, so give it one with --crs";
  throw new LeastcostError(`${name} lies outside ${grid.name}: ${mend}.`);
}

function fitsDegrees(shapes: Shape[]): boolean {
  const [left, low, right, high] = boxOf(shapes.flatMap(pathsOf));
  return left >= -361 && right <= 361 && low >= -90.001 && high <= 90.001;
}

function mapShape({ points, lines, polygons }: Shape, convert: Parameters<typeof mapPath>[1]): Shape {
  const all = (paths: Shape["lines"]) => paths.map((path) => mapPath(path, convert));
  return { points: all(points), lines: all(lines), polygons: polygons.map(all) };
}
