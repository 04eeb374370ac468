import { LeastcostError } from "../../errors.js";
import { type Area, type Layer, wholeOf } from "../../grid/layer.js";
import { TILE } from "../../grid/tile-layout.js";
import type { Task } from "../../search/task.js";

/** Goes through the people on a grid, in the same order each time. A cell may come more than once. */
export type Census = (visit: (row: number, col: number, people: number) => void) => Task<void>;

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

function visitRow(values: Float64Array, row: number, col: number, visit: Parameters<Census>[0], name = "population") {
  for (let c = 0; c < values.length; c++) {
    const people = values[c];
    if (people > 0 && people < Infinity) visit(row, col + c, people);
    else if (people < 0 && people > -Infinity) {
      throw new LeastcostError(
        `${name} has ${people} people at cell:${row},${col + c}: tag that value as nodata (gdal_edit.py -a_nodata).`,
      );
    }
  }
}
