import { Cursor } from "./binary.js";

export type SqlValue = null | number | string | Uint8Array;
export type SqlRow = Record<string, SqlValue>;

const [INTERIOR_PAGE, LEAF_PAGE] = [5, 13];
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6, 8];
const CONSTRAINT = /^(constraint|primary|unique|check|foreign)\b/i;

/** Reads whole tables from an SQLite file, which is all that a GeoPackage needs: https://sqlite.org/fileformat.html */
export class Sqlite {
  private readonly file: Cursor;
  private readonly pageBytes: number;
  private readonly usableBytes: number;
  private readonly text: TextDecoder;

  constructor(
    bytes: Uint8Array,
    private readonly name: string,
  ) {
    const file = this.cursor(bytes);
    if (new TextDecoder().decode(file.bytes(16)) !== "SQLite format 3\0")
      throw file.damaged("it does not start as a GeoPackage does");
    const size = file.uint16();
    this.file = file;
    this.pageBytes = size === 1 ? 65536 : size;
    this.usableBytes = this.pageBytes - file.seek(20).uint8();
    if (this.usableBytes < 480) throw file.damaged("its page size is wrong");
    file.seek(file.seek(28).uint32() * this.pageBytes);
    this.text = new TextDecoder(["utf-8", "utf-16le", "utf-16be"][file.seek(56).uint32() - 1]);
  }

  /** A table's rows, keyed by column; undefined if there is no such table. */
  table(name: string): SqlRow[] | undefined {
    const isWanted = ([type, each]: SqlValue[]) =>
      type === "table" && String(each).toLowerCase() === name.toLowerCase();
    const entry = [...this.records(1)].find(({ values }) => isWanted(values));
    if (!entry) return undefined;
    const [, , , rootPage, sql] = entry.values;
    const columns = columnsOf(String(sql));
    return Array.from(this.records(Number(rootPage)), ({ rowId, values }) =>
      Object.fromEntries(columns.map(({ name, isRowId }, i) => [name, values[i] ?? (isRowId ? rowId : null)])),
    );
  }

  private cursor(bytes: Uint8Array): Cursor {
    return Object.assign(new Cursor(bytes, this.name), { littleEndian: false });
  }

  private page(number: number, seen: Set<number>): Cursor {
    if (seen.has(number)) throw this.file.damaged("its pages form a loop");
    seen.add(number);
    return this.cursor(this.file.seek((number - 1) * this.pageBytes).bytes(this.usableBytes));
  }

  private *records(rootPage: number): Generator<{ rowId: number; values: SqlValue[] }> {
    const seen = new Set<number>();
    const pending = [rootPage];
    for (let number = pending.pop(); number !== undefined; number = pending.pop()) {
      const page = this.page(number, seen);
      const start = number === 1 ? 100 : 0;
      const type = page.seek(start).uint8();
      if (type !== INTERIOR_PAGE && type !== LEAF_PAGE) throw page.damaged(`page ${number} is not part of a table`);
      const count = page.seek(start + 3).uint16();
      page.seek(start + 8);
      if (type === INTERIOR_PAGE) pending.push(page.uint32());
      const cells = Array.from({ length: count }, page.uint16);
      if (type === INTERIOR_PAGE) pending.push(...cells.reverse().map((at) => page.seek(at).uint32()));
      else for (const at of cells) yield this.record(page.seek(at), seen);
    }
  }

  private record(cell: Cursor, seen: Set<number>): { rowId: number; values: SqlValue[] } {
    const [size, rowId] = [varint(cell), varint(cell)];
    const record = this.cursor(this.payload(cell, size, seen));
    const headerEnd = varint(record);
    const types: number[] = [];
    while (record.at < headerEnd) types.push(varint(record));
    return { rowId, values: types.map((type) => this.value(record, type)) };
  }

  /** What does not fit in its page goes on in a chain of others. */
  private payload(cell: Cursor, size: number, seen: Set<number>): Uint8Array {
    const usable = this.usableBytes;
    if (size <= usable - 35) return cell.bytes(size);
    this.file.seek(size);
    const least = Math.floor(((usable - 12) * 32) / 255) - 23;
    const fitted = least + ((size - least) % (usable - 4));
    const local = fitted <= usable - 35 ? fitted : least;
    const payload = new Uint8Array(size);
    payload.set(cell.bytes(local));
    for (let at = local, next = cell.uint32(); at < size; at += usable - 4) {
      const page = this.page(next, seen);
      next = page.uint32();
      payload.set(page.bytes(Math.min(usable - 4, size - at)), at);
    }
    return payload;
  }

  private value(record: Cursor, type: number): SqlValue {
    if (type >= 12) {
      const bytes = record.bytes(Math.floor((type - 12) / 2));
      return type % 2 ? this.text.decode(bytes) : bytes;
    }
    if (type === 0) return null;
    if (type === 7) return record.float64();
    if (type === 8 || type === 9) return type - 8;
    const bytes = record.bytes(INTEGER_BYTES[type]);
    return bytes.reduce((sum, byte) => sum * 256 + byte, bytes[0] & 0x80 ? -1 : 0);
  }
}

function varint(cursor: Cursor): number {
  let value = 0;
  for (let i = 0; i < 8; i++) {
    const byte = cursor.uint8();
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return value;
  }
  return value * 256 + cursor.uint8();
}

/** The columns of a CREATE TABLE statement. */
function columnsOf(sql: string): { name: string; isRowId: boolean }[] {
  const tokens =
    sql.match(/--.*|\/\*[\s\S]*?\*\/|"(?:[^"]|"")*"|'(?:[^']|'')*'|`[^`]*`|\[[^\]]*\]|[(),]|[^\s(),]+/g) ?? [];
  const definitions: string[][] = [[]];
  let depth = 0;
  for (const token of tokens.filter((each) => !/^(--|\/\*)/.test(each))) {
    if (token === "(" || token === ")") depth += token === "(" ? 1 : -1;
    else if (depth === 1 && token === ",") definitions.push([]);
    else if (depth === 1) definitions[definitions.length - 1].push(token);
  }
  return definitions
    .filter(([first]) => first && !CONSTRAINT.test(first))
    .map(([name, ...rest]) => ({
      name: name.replace(/^["'`[]([\s\S]*).$/, "$1").replaceAll('""', '"'),
      isRowId: /^integer\b.*primary key/i.test(rest.join(" ")),
    }));
}
