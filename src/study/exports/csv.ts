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
  for (const row of (await tableOf(answer))()) {
    text += csvLine(row);
    if (text.length < CHUNK_CHARACTERS) continue;
    yield text;
    text = "";
  }
  yield text;
}

async function tableOf(answer: Answer): Promise<NonNullable<Answer["table"]>> {
  if (answer.table) return answer.table;
  if (!answer.variants) {
    const rows = await profiles(answer);
    return () => rows;
  }
  const tables: Parameters<typeof joinedTable>[0] = [];
  for (const { name, answer: own } of answer.variants)
    if (own && (own.table || own.routes.length)) tables.push([name, await tableOf(own)]);
  return () => joinedTable(tables);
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
