import { csvLine, type Value } from "../../formats/tables/write.js";
import { Georeference } from "../../geo/georeference.js";
import { isOnEarth } from "../../geo/lonlat.js";
import type { Answer } from "../answer.js";
import { positioner } from "./positions.js";

const CHUNK_CHARACTERS = 1 << 16;

/** The text of a CSV file: the answer's table, or else the profiles of its routes. */
export async function* csv(answer: Answer): AsyncGenerator<string> {
  let text = "";
  for (const row of answer.table?.() ?? (await profiles(answer))) {
    text += csvLine(row);
    if (text.length < CHUNK_CHARACTERS) continue;
    yield text;
    text = "";
  }
  yield text;
}

async function profiles({ grid, routes }: Answer): Promise<Value[][]> {
  const geo = new Georeference(grid);
  const position = isOnEarth(grid) ? await positioner(grid) : () => [undefined, undefined];
  const rows = routes.flatMap(({ name, profile }) =>
    profile().map(({ at: cell, distance, elevation, cost }) => {
      const values = [distance, elevation, cost, ...geo.centre(cell)].map(
        (value) => value && Number(value.toPrecision(12)),
      );
      return [...values, ...position(cell), ...cell.map((index) => Number(index.toFixed(4))), name];
    }),
  );
  return [["distance", "elevation", "cost", "x", "y", "lon", "lat", "row", "col", "route"], ...rows];
}
