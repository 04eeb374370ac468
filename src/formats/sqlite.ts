// SQLite itself, as WebAssembly. The build copies this one file of sql.js in here, since the package holds 30 MB.
// @ts-expect-error It has no types.
import start from "sql.js/dist/sql-wasm-inline.js";

export type SqlValue = null | number | string | Uint8Array;

export interface Statement {
  step(): boolean;
  getColumnNames(): string[];
  get(): SqlValue[];
  run(values: SqlValue[]): void;
}

export interface Database {
  run(sql: string, values?: SqlValue[]): void;
  prepare(sql: string, values?: SqlValue[]): Statement;
  export(): Uint8Array;
  /** Frees its statements too. */
  close(): void;
}

/** A copy of a file in memory, or a new database. */
export async function openDatabase(bytes?: Uint8Array): Promise<Database> {
  return new (await start()).Database(bytes);
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
