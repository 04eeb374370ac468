// Each of an answer's tables as a sheet.
import type { Value } from "../../formats/tables/write.js";
import { WRITES } from "../../job/writes.js";
import type { Answer } from "../answer.js";
import { tableOf } from "../exports/csv.js";
import { capitalised, costNoun } from "../words.js";
import { type Column, type Sheet, sheetOf } from "./sheet.js";
import { joinedSheets } from "./variants.js";

/** What the columns of the tables for programs hold, by their names. Any other keeps its name, and its values. */
const KINDS: Record<string, Column["kind"]> = {
  ...{ cost: "cost", best: "cost", extra: "share", shared: "share", grade: "share" },
  ...{ length: "metres", distance: "metres", ascent: "metres", elevation: "metres" },
  ...{ station: "metres", radius: "metres", tangent: "metres" },
  ...{ x: "position", y: "position", lon: "position", lat: "position" },
};
const HEADINGS: Record<string, string> = { angle: "Angle (°)", lon: "Longitude", lat: "Latitude", col: "Column" };

function columnOf(name: string, { unit, tradeoffs }: Answer): Column {
  if (name === "used" && tradeoffs)
    return {
      heading: capitalised(tradeoffs.measure),
      kind: tradeoffs.unit === "m" ? "metres" : "cost",
      unit: tradeoffs.unit,
    };
  if (name.endsWith(" (m)")) return { heading: capitalised(name.slice(0, -4)), kind: "metres" };
  const heading = HEADINGS[name] ?? capitalised(name === "cost" ? costNoun(unit) : name);
  return { heading, kind: name.endsWith("(people)") ? "whole" : KINDS[name], unit };
}

function fromTable(name: string, table: Iterable<Value[]>, answer: Answer): Sheet {
  const rows = table[Symbol.iterator]();
  const columns = (rows.next().value as string[]).map((each) => columnOf(each, answer));
  return { name: capitalised(name), columns, rows: { [Symbol.iterator]: () => rows } };
}

export async function sheetsOf(answer: Answer, command: keyof typeof WRITES): Promise<Sheet[]> {
  const { variants, routes, unit, tables = {} } = answer;
  if (variants) {
    const all: [string, Sheet[]][] = [];
    for (const { name, answer: own } of variants) if (own) all.push([name, await sheetsOf(own, command)]);
    return joinedSheets(all);
  }
  const sheets = [...(answer.sheets ?? [])];
  const isProfile = !answer.table && routes.length > 0;
  if (isProfile) {
    const totals = sheetOf(
      "Routes",
      routes,
      [
        ["Route", ({ name }) => name],
        [capitalised(costNoun(unit)), ({ route }) => route.cost, "cost"],
        ["Length", ({ route }) => route.length, "metres"],
        ["Ascent", ({ route }) => answer.elevation && route.ascent, "metres"],
      ],
      unit,
    );
    sheets.unshift(totals);
  }
  // A surface's table for programs is long and narrow, and it has sheets of its own.
  if (isProfile || (answer.table && command !== "surface")) {
    const listed = command === "route" ? "routes" : String(WRITES[command].table?.name);
    const name = !isProfile ? listed : routes[0].stations ? "stations" : "profile";
    sheets.splice(Number(isProfile), 0, fromTable(name, await tableOf(answer), answer));
  }
  for (const [name, table] of Object.entries(tables)) if (table) sheets.push(fromTable(name, table(), answer));
  return sheets;
}
