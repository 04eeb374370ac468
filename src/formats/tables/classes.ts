import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { type Mode, modeNamed } from "./modes.js";
import { isMissing, numberReader, plainNumber, readNumber } from "./numbers.js";
import { findColumn, fold, type Row, readTable, type Table } from "./table.js";

export interface ClassRow {
  /** The value in the raster. A class that is a word has none. */
  code?: number;
  /** A friction or km/h, as the table says. NaN blocks. */
  value: number;
  /** The class itself if it is a word, else the first of its other cells that has a letter. */
  label?: string;
  mode: Mode;
}

export interface ClassTable {
  name: string;
  holds: "cost" | "speed";
  rows: ClassRow[];
  /** The rows that have this class or label. */
  find(key: string): ClassRow[];
}

const COST = /^(cost|resistance|friction)s?( ?[([].*)?$/;
const SPEED = /^speed/;
const KMH_PER_UNIT: [RegExp, number][] = [
  [/mph|mi\/h/, 1.609344],
  [/\b(m\/s|ms|mps)\b/, 3.6],
];

const isValue = (heading: string) => COST.test(heading) || SPEED.test(heading);

export const headsClasses = (cells: string[]) =>
  cells.slice(1).some(isValue) || (isValue(cells[0]) && cells.includes("class"));

/** A table whose first column is a class, with a column of costs or of speeds. */
export function readClassTable(bytes: Uint8Array, name: string): ClassTable {
  const table = readTable(bytes, name, headsClasses);
  if (!table)
    throw new LeastcostError(
      `${name} needs a header with the class first, then a column named cost, resistance or speed.`,
    );
  const valueColumn = findColumn(table, new RegExp(`${COST.source}|${SPEED.source}`));
  const heading = fold(table.header[valueColumn]);
  const holds = SPEED.test(heading) ? "speed" : "cost";
  const scale = holds === "speed" ? (KMH_PER_UNIT.find(([unit]) => unit.test(heading))?.[1] ?? 1) : 1;
  const classColumn = findClassColumn(table, valueColumn);
  const wordIn = ({ cells }: Row) => {
    const text = cells[classColumn] ?? "";
    return /\p{L}/u.test(text) && Number.isNaN(readNumber(text)) ? text : undefined;
  };
  // Among codes alone, a word with no value is a footnote, and no closed class.
  const hasWords = table.rows.some((row) => wordIn(row) && row.cells[valueColumn]);
  const modeColumn = findColumn(table, /^mode$/);
  const codeAt = numberReader(table, [classColumn, valueColumn]);
  const valueAt = numberReader(
    table,
    [valueColumn],
    holds === "speed" && scale === 1 ? { suffix: /km\/?h$/i, small: true } : {},
  );

  const byClass = new Map<number | string, ClassRow>();
  const byLabel = new Map<string, Set<ClassRow>>();
  for (const row of table.rows.filter((each) => hasWords || !isFootnote(each))) {
    const text = row.cells[valueColumn];
    const given = isMissing(text) || /^\+?inf(inity)?$/i.test(text) ? Number.NaN : valueAt(row, valueColumn) * scale;
    if (given < 0)
      throw new LeastcostError(
        `${name}, line ${row.line}: the ${holds} ${text} is negative; leave it empty to block the class.`,
      );
    const value = holds === "speed" && given === 0 ? Number.NaN : given;
    const word = row.cells[modeColumn] ?? "";
    const mode = modeNamed(fold(word));
    if (!mode && !Number.isNaN(value))
      throw new LeastcostError(
        `${name}, line ${row.line}: the mode "${excerpt(word)}" is not known: write walking, bicycle or motor.`,
      );
    const labels = row.cells.filter((_, i) => ![classColumn, valueColumn, modeColumn].includes(i));
    const own = wordIn(row);
    const code = own ? undefined : codeAt(row, classColumn);
    const label = own ?? labels.find((cell) => /\p{L}/u.test(cell));
    const entry = { code, value, label, mode: mode ?? "walking" };
    const key = code ?? fold(String(own));
    const known = byClass.get(key) ?? entry;
    if (!Object.is(known.value, value) || known.mode !== entry.mode) {
      throw new LeastcostError(
        `${name}, line ${row.line}: class ${excerpt(String(code ?? own))} is listed twice, with different values.`,
      );
    }
    byClass.set(key, known);
    for (const label of labels.map(fold)) {
      if (label) byLabel.set(label, (byLabel.get(label) ?? new Set()).add(known));
    }
  }
  if (!byClass.size) throw new LeastcostError(`${name} lists no classes under its header.`);

  const find = (key: string) => {
    const coded = byClass.get(plainNumber(key.trim())) ?? byClass.get(fold(key));
    return coded ? [coded] : [...(byLabel.get(fold(key)) ?? [])];
  };
  return { name, holds, rows: [...byClass.values()], find };
}

/** The first column with a heading (R and pandas put row numbers before it), unless another is called `class`. */
function findClassColumn(table: Table, valueColumn: number): number {
  const named = findColumn(table, /^class$/);
  const isNumeric = named >= 0 && table.rows.some((row) => /^-?\d/.test(row.cells[named] ?? ""));
  return isNumeric ? named : table.header.findIndex((heading, i) => heading && i !== valueColumn);
}

const isFootnote = ({ cells }: Row) => cells.filter(Boolean).length === 1 && /^\D.*\p{L}/u.test(cells.join(""));
