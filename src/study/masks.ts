import { LeastcostError } from "../errors.js";
import type { OnTouch } from "../geo/resample.js";
import { type Layer, rowsOf, wholeOf } from "../grid/layer.js";
import { holding, loadWhole } from "../grid/loading.js";
import { changed } from "../grid/views.js";
import { sayCondition, testOf } from "../job/condition.js";
import { forField } from "../job/option.js";
import type { Selection } from "../job/selection.js";
import { align } from "./align.js";
import { ofField, openChosen, readingOf, type Specs } from "./rasters.js";
import type { Setting } from "./setting.js";
import { sayList } from "./words.js";

/** A further raster, on the study's grid. `signed` costs may be negative. */
export function openLayer(
  spec: Specs,
  field: string,
  setting: Setting,
  holds: "costs" | "signed" | "values",
): Promise<Layer> {
  return forField(field, async () => {
    const { raster, costs, nearest } = await align(await openChosen(spec, setting.files), setting);
    return ofField(field, holds === "values" ? nearest(raster) : costs(raster, holds === "signed"));
  });
}

/**
 * A raster with NaN in the cells that it does not mark. It marks those that pass its `where`, or else all but 0. On another
 * grid it takes every cell that it touches, or `byCentres`, those whose centres it holds. With `patches=`, each patch of
 * its own cells has its number for a value, and is in `areas`.
 */
export async function openMask(
  selection: Selection,
  setting: Setting,
  { byCentres, onTouch }: { byCentres?: boolean; onTouch?: OnTouch } = {},
): Promise<Layer & { areas?: number[] }> {
  const { name, where, patches: least } = selection;
  const stray = where.find(({ field }) => field.toLowerCase() !== "value");
  if (stray)
    throw new LeastcostError(`${sayCondition(stray)} cannot choose from ${name}: a raster's one field is value.`);
  const tests = where.length ? where.map(testOf) : [(value: number) => value !== 0];
  const given = await setting.files.raster(name, readingOf(selection));
  const marksOf = (raster: Layer) =>
    changed(raster, (values, start, width) => {
      for (let at = start, last = Number.NaN, isMarked = false; at < start + width; at++) {
        if (values[at] !== last) {
          last = values[at];
          isMarked = Number.isFinite(last) && tests.every((holds) => holds(last));
        }
        if (!isMarked) values[at] = Number.NaN;
      }
    });
  // A patch has its whole area, though --extent may cut it.
  const patches =
    least === undefined ? undefined : await (await import("./patches.js")).patchesOf(given, marksOf, least, setting);
  const aligned = await align(patches?.numbers ?? given, setting);
  const marks = patches ? aligned.raster : marksOf(aligned.raster);
  const mask = byCentres ? aligned.nearest(marks) : aligned.mask(marks, onTouch);
  await holding(async (hold) => loadWhole(mask, hold));
  return Object.assign(mask, { areas: patches?.areas });
}

/** Visits each run of equal marked cells in a row. */
export function eachMarked(
  mask: Layer,
  visit: (row: number, first: number, last: number, value: number) => void,
): void {
  for (const { row, values } of rowsOf(mask, wholeOf(mask))) {
    for (let first = 0, last = 0; first < values.length; first = ++last) {
      if (Number.isNaN(values[first])) continue;
      while (values[last + 1] === values[first]) last++;
      visit(row, first, last, values[first]);
    }
  }
}

/** For a mask that turns out to mark nothing. */
export async function unmarked(selection: Selection, setting: Setting): Promise<LeastcostError> {
  const { name, where } = selection;
  const start = `marks no cell of ${setting.grid.name}`;
  if (!where.length) return new LeastcostError(`${name} ${start}: a mask needs values other than 0 and nodata.`);
  const values = new Set<number>();
  const all = await openMask(
    { ...selection, patches: undefined, where: [{ field: "value", operator: "!=", values: [] }] },
    setting,
  );
  eachMarked(all, (_row, _first, _last, value) => values.size < 1000 && values.add(Number(value.toPrecision(7))));
  const listed = sayList([...values].sort((a, b) => a - b).map(String), 30);
  return new LeastcostError(
    `${name} ${start} with ${where.map(sayCondition).join(" and ")}; its values there are ${listed || "empty"}.`,
  );
}
