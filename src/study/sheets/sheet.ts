// Tables for people: headings in words, and figures whose kind says how to round them and which unit to give.
import type { Value } from "../../formats/tables/write.js";

export interface Column {
  heading: string;
  /** A share is a fraction, an area is in m², and a cost is in `unit`. Default: as it is. */
  kind?: "whole" | "share" | "metres" | "area" | "cost" | "position";
  unit?: string;
}

export interface Sheet {
  name: string;
  columns: Column[];
  rows: Iterable<Value[]>;
  /** Its first column names each row, so variants can stand side by side. */
  isByName?: boolean;
}

/** A column, and how each row's value in it is found. */
export type Reading<Row> = [heading: string, read: (row: Row) => Value, kind?: Column["kind"]];

/** A column in which no row has a value is left out. */
export function sheetOf<Row>(name: string, rows: readonly Row[], readings: Reading<Row>[], unit?: string): Sheet {
  const used = readings.filter(([, read]) => rows.some((row) => read(row) !== undefined));
  return {
    name,
    columns: used.map(([heading, , kind]) => ({ heading, kind, unit })),
    rows: rows.map((row) => used.map(([, read]) => read(row))),
    isByName: true,
  };
}
