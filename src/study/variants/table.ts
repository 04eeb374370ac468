import type { Value } from "../../formats/tables/write.js";

/** In a table of people: the columns that say what a row counts, and those whose change is worth a column. */
const KEYS = ["source", "name", "level", "zone"];
const CHANGING = ["people", "served (people)", "mean"];

/** The variants' tables as one, with the columns of all. People get their change from the first variant's. */
export function* joinedTable(given: [name: string, table?: Iterable<Value[]>][]): Generator<Value[]> {
  const tables = given.flatMap(([name, table]) => {
    const rows = table?.[Symbol.iterator]();
    return rows ? { name, rows, header: rows.next().value as string[] } : [];
  });
  const columns = [...new Set(tables.flatMap(({ header }) => header))];
  const changing = columns.includes("source") ? CHANGING.filter((column) => columns.includes(column)) : [];
  yield ["variant", ...columns, ...changing.map((column) => `change in ${column}`)];

  const firsts = new Map<string, Value[]>();
  for (const [at, { name, rows, header }] of tables.entries()) {
    const seen = new Set<string>();
    for (let next = rows.next(); !next.done; next = rows.next()) {
      const row: Value[] = next.value;
      const valuesOf = (some: string[]) => some.map((column) => row[header.indexOf(column)]);
      if (!changing.length) {
        yield [name, ...valuesOf(columns)];
        continue;
      }
      let key = JSON.stringify(valuesOf(KEYS));
      while (seen.has(key)) key += " ";
      seen.add(key);
      if (!at) firsts.set(key, valuesOf(["unit", ...changing]));
      const [unit, ...before] = firsts.get(key) ?? [];
      // People are people in any unit.
      const isAlike = (i: number) => at && (changing[i] !== "mean" || unit === valuesOf(["unit"])[0]);
      const changes = valuesOf(changing).map((value, i) =>
        isAlike(i) ? Number(value) - Number(before[i]) : undefined,
      );
      yield [name, ...valuesOf(columns), ...changes];
    }
  }
}
