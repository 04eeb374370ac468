import { csvLine, type Value } from "../../formats/tables/write.js";
import { Georeference } from "../../geo/georeference.js";
import { isOnEarth } from "../../geo/lonlat.js";
import type { Station } from "../../types/lines.js";
import type { Answer } from "../answer.js";
import { joinedTable } from "../variants/table.js";
import { positioner } from "./positions.js";

const CHUNK_CHARACTERS = 1 << 16;

/** The text of a CSV file: the answer's table, or else the profiles of its routes. */
export async function* csv(answer: Answer): AsyncGenerator<string> {
  let text = "";
  for (const row of await rowsOf(answer)) {
    text += csvLine(row);
    if (text.length < CHUNK_CHARACTERS) continue;
    yield text;
    text = "";
  }
  yield text;
}

export const tableOf = async (answer: Answer) => answer.table?.() ?? (await profiles(answer));

/** Each row ends with the unit of its costs. */
async function rowsOf(answer: Answer): Promise<Iterable<Value[]>> {
  if (answer.variants && !answer.table) {
    const tables: [string, Iterable<Value[]>][] = [];
    for (const { name, answer: own } of answer.variants)
      if (own && (own.table || own.routes.length)) tables.push([name, await rowsOf(own)]);
    return joinedTable(tables);
  }
  const { unit, tableUnit = unit } = answer;
  return withUnit(await tableOf(answer), tableUnit);
}

function* withUnit(rows: Iterable<Value[]>, unit: string): Generator<Value[]> {
  let last = "unit";
  for (const row of rows) {
    yield [...row, last];
    last = unit;
  }
}

async function profiles({ grid, routes }: Answer): Promise<Value[][]> {
  const geo = new Georeference(grid);
  const position = isOnEarth(grid) ? await positioner(grid) : () => [undefined, undefined];
  const isStationed = routes.some(({ stations }) => stations);
  const rounded = (value?: number) => value && Number(value.toPrecision(12));
  const rows = routes.flatMap(({ name, profile, stations }) =>
    (stations ?? profile()).map(({ at: cell, distance, elevation, cost, grade }: Station) => [
      ...[distance, elevation, cost, ...geo.centre(cell)].map(rounded),
      ...[...position(cell), ...cell.map((index) => Number(index.toFixed(4))), name],
      ...(isStationed ? [rounded(grade)] : []),
    ]),
  );
  return [
    ["distance", "elevation", "cost", "x", "y", "lon", "lat", "row", "col", "route", ...(isStationed ? ["grade"] : [])],
    ...rows,
  ];
}
