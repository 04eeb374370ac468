import { LeastcostError } from "../../errors.js";
import { type Area, type Layer, wholeOf } from "../../grid/layer.js";
import { TILE } from "../../grid/tile-layout.js";
import type { Task } from "../../search/task.js";

/** Takes the people in the cells from (row, col) eastward, as `people` from `start` up to `end`. They lie in one tile. */
export type Visit = (row: number, col: number, people: Float64Array, start: number, end: number) => void;

/** Goes through the people on a grid, in the same order each time. A cell may come more than once. */
export type Census = (visit: Visit) => Task<void>;

/** Of a layer that holds the people in each cell. */
export const censusOf = (population: Layer, area: Area = wholeOf(population)): Census =>
  function* (visit) {
    const { col, width } = area;
    const values = new Float64Array(Math.min(TILE, area.height) * width);
    for (let done = 0; done < area.height; done += TILE) {
      const strip = { ...area, row: area.row + done, height: Math.min(TILE, area.height - done) };
      yield { layers: [population], area: strip };
      population.read(strip, values, 0, width);
      for (let r = 0; r < strip.height; r++)
        visitRow(values.subarray(r * width, (r + 1) * width), strip.row + r, col, visit, population.name);
      yield { fraction: (done + strip.height) / area.height };
    }
  };

function visitRow(values: Float64Array, row: number, col: number, visit: Visit, name = "population") {
  for (let start = 0, end = 0; start < values.length; start = end) {
    end = Math.min(values.length, start + TILE - ((col + start) % TILE));
    let isPeopled = false;
    for (let i = start; i < end; i++) {
      const people = values[i];
      if (people > 0 && people < Infinity) isPeopled = true;
      else if (people < 0 && people > -Infinity) {
        throw new LeastcostError(
          `${name} has ${people} people at cell:${row},${col + i}: tag that value as nodata (gdal_edit.py -a_nodata).`,
        );
      } else values[i] = 0;
    }
    if (isPeopled) visit(row, col + start, values, start, end);
  }
}

type VisitCell = (row: number, col: number, people: number) => void;

/** For a visitor that takes one peopled cell at a time. */
export const byCell =
  (visit: VisitCell): Visit =>
  (row, col, people, start, end) => {
    for (let i = start; i < end; i++) if (people[i]) visit(row, col + i - start, people[i]);
  };

/** A census in which `change` says where the people of each cell of another are counted, if anywhere. */
export const recounted =
  (census: Census, change: (row: number, col: number, people: number, count: VisitCell) => void): Census =>
  (visit) => {
    const one = new Float64Array(1);
    const count: VisitCell = (row, col, people) => {
      one[0] = people;
      visit(row, col, one, 0, 1);
    };
    return census(byCell((row, col, people) => change(row, col, people, count)));
  };
