import type { Value } from "../../formats/tables/write.js";
import type { Column, Sheet } from "./sheet.js";

type Own = [variant: string, Sheet];

/** With more variants than this, a sheet would be too wide to read. */
const MOST_SIDE_BY_SIDE = 4;

const keyOf = ({ heading, kind, unit }: Column) => `${heading} ${kind} ${kind === "cost" ? unit : ""}`;

/** The variants' sheets of one name become one. */
export function joinedSheets(all: [variant: string, Sheet[]][]): Sheet[] {
  const names = new Set(all.flatMap(([, sheets]) => sheets.map(({ name }) => name)));
  return [...names].map((name) => {
    const some = all.flatMap(([variant, sheets]) =>
      sheets.filter((sheet) => sheet.name === name).map((sheet): Own => [variant, sheet]),
    );
    const columns = [
      ...new Map(some.flatMap(([, sheet]) => sheet.columns.map((each) => [keyOf(each), each]))).values(),
    ];
    const rowNames = ([, { rows }]: Own) => JSON.stringify(Array.from(rows, ([first]) => first));
    const isWide =
      some.length <= MOST_SIDE_BY_SIDE && some.every((own) => own[1].isByName && rowNames(own) === rowNames(some[0]));
    return { name, ...(isWide ? sideBySide(some, columns) : stacked(some, columns)) };
  });
}

const placeOf = (column: Column, sheet: Sheet) => sheet.columns.findIndex((each) => keyOf(each) === keyOf(column));

function stacked(some: Own[], columns: Column[]): Omit<Sheet, "name"> {
  function* rows(): Generator<Value[]> {
    for (const [variant, sheet] of some) {
      const places = columns.map((column) => placeOf(column, sheet));
      for (const row of sheet.rows) yield [variant, ...places.map((at) => row[at])];
    }
  }
  return { columns: [{ heading: "Variant" }, ...columns], rows: rows() };
}

/** A column in which the variants agree stands once. Any other stands once for each, and with two, their change follows. */
function sideBySide(some: Own[], columns: Column[]): Omit<Sheet, "name"> {
  const made = columns.flatMap((column): [Column, Value[]][] => {
    const own = some.flatMap(([variant, sheet]) => {
      const at = placeOf(column, sheet);
      return at < 0 ? [] : [{ variant, values: Array.from(sheet.rows, (row) => row[at]) }];
    });
    const [first, second] = own.map(({ values }) => values);
    if (own.length === some.length && own.every(({ values }) => String(values) === String(first)))
      return [[column, first]];
    const headed = (word: string) => ({ ...column, heading: `${column.heading}: ${word}` });
    const changes = () => first.map((value, at) => Number(second[at]) - Number(value));
    const each = own.map(({ variant, values }): [Column, Value[]] => [headed(variant), values]);
    return own.length === 2
      ? [...each, [headed(column.kind === "share" ? "change in points" : "change"), changes()]]
      : each;
  });
  return {
    columns: made.map(([column]) => column),
    rows: made[0][1].map((_, row) => made.map(([, values]) => values[row])),
  };
}
