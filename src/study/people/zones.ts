import { LeastcostError } from "../../errors.js";
import { paintInside } from "../../geo/rasterise.js";
import { isEmpty } from "../../geo/shape.js";
import type { Layer } from "../../grid/layer.js";
import { constant } from "../../grid/views.js";
import { checkSelectors, OF_MASKS, type Selection } from "../../job/selection.js";
import { bufferOf, namesOf, openFeatures, sayFeature } from "../features.js";
import { isRaster, select } from "../files.js";
import { changedUnder, Overlay } from "../land/overlay.js";
import { eachMarked, openMask, unmarked } from "../masks.js";
import type { StudyArea } from "../study.js";
import { sayNumber } from "../words.js";

/** More are no table for people, and most likely a raster of measurements. */
const MAX_RASTER_ZONES = 100_000;

export interface Zones {
  names: string[];
  /** Each cell's zone, counted from 1, or 0. */
  layer: Layer;
}

/** One zone for each polygon of a file, or for each value of a raster. */
export async function openZones(spec: string, study: StudyArea): Promise<Zones> {
  const selection = select(spec, study.files);
  const overlay = new Overlay();
  const paint = (await isRaster(selection, study.files)) ? paintValues : paintPolygons;
  const { names, zoneOf } = await paint(selection, study, overlay);
  const fill = (values: Float64Array, start: number, end: number, mark: number) =>
    values.fill(zoneOf(mark), start, end);
  return { names, layer: changedUnder(overlay, constant(study.grid, 0), fill) };
}

async function paintPolygons(selection: Selection, study: StudyArea, overlay: Overlay) {
  checkSelectors(selection, ["layername", "where", "id", "buffer"], "zones");
  const features = (await openFeatures(selection, study)).filter(({ shape }) => !isEmpty(shape));
  const buffer = bufferOf(selection, study.grid);
  const stray = features.find(({ shape }) => !shape.polygons.length);
  if (stray && !buffer)
    throw new LeastcostError(
      `${sayFeature(stray, selection.name)} is no polygon, so it cannot be a zone: leave it out, or add |buffer=DISTANCE to the file's name.`,
    );
  // The higher mark wins a cell, and the first zone should.
  const zoneOf = (mark: number) => features.length + 1 - mark;
  features.forEach(({ onGrid }, i) => {
    const paint = (row: number, first: number, last: number) => overlay.paint(row, first, last, features.length - i);
    for (const rings of onGrid.polygons) paintInside(rings, study.grid, paint);
    buffer?.paint(onGrid, paint);
  });
  const names = namesOf(features, selection, "zones", study.notify);
  return { names: names.map((name, i) => name ?? String(features[i].number)), zoneOf };
}

async function paintValues(selection: Selection, study: StudyArea, overlay: Overlay) {
  checkSelectors(selection, OF_MASKS, "zones");
  const marks = new Map<number, number>();
  eachMarked(await openMask(selection, study, { byCentres: true }), (row, first, last, value) => {
    if (!marks.has(value) && marks.set(value, marks.size + 1).size > MAX_RASTER_ZONES)
      throw new LeastcostError(
        `${selection.name} has over ${sayNumber(MAX_RASTER_ZONES)} different values: give a raster with one number for each zone.`,
        "too-large",
      );
    overlay.paint(row, first, last, marks.get(value));
  });
  if (!marks.size) throw await unmarked(selection, study);
  const values = [...marks.keys()].sort((a, b) => a - b);
  const zones = new Map(values.map((value, i) => [marks.get(value), i + 1]));
  return { names: values.map(String), zoneOf: (mark: number) => zones.get(mark) as number };
}
