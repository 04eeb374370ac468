import { parseCrs } from "../../crs/parse.js";
import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { emptyShape } from "../../geo/shape.js";
import { damaged } from "../bytes.js";
import { Cursor } from "../cursor.js";
import { type Database, openDatabase, quoted, type SqlValue } from "../sqlite.js";
import { chooseLayer, type FeatureSet } from "./feature.js";
import { readGeometry } from "./wkb.js";

type Row = Record<string, SqlValue>;

/** The features of one layer, which must be named where there are several. */
export function readGeoPackage(bytes: Uint8Array, name: string, layerName?: string): Promise<FeatureSet> {
  return reading(bytes, name, async (database) => {
    const layers = rowsOf(database, "gpkg_geometry_columns") ?? [];
    const names = layers.map((each) => String(each.table_name));
    const index = chooseLayer(names, name, layerName);
    const { column_name, srs_id } = layers[index];
    const notices: string[] = [];
    const rows = rowsOf(database, names[index], (column) =>
      notices.push(
        `The generated field ${excerpt(column)} of ${name} cannot be computed here, and is left out: ogr2ogr makes a copy that stores it.`,
      ),
    );
    if (!rows)
      throw new LeastcostError(
        `The layer ${excerpt(names[index])} of ${name} is a view or is missing: export it as a table.`,
      );
    const column = Object.keys(rows[0] ?? {}).find((key) => key.toLowerCase() === String(column_name).toLowerCase());
    const features = rows.map(({ [column ?? ""]: blob, ...properties }) => ({
      shape: blob instanceof Uint8Array ? readGeometry(new Cursor(blob, name)) : emptyShape(),
      properties,
    }));
    return {
      features,
      notices,
      crs: await crsOf(rowsOf(database, "gpkg_spatial_ref_sys")?.find((row) => row.srs_id === srs_id)),
    };
  });
}

/** The name of each layer, and whether it holds `features`, `tiles` or something else. */
export const contentsOf = (bytes: Uint8Array, name: string): Promise<{ name: string; kind: string }[]> =>
  reading(bytes, name, async (database) =>
    (rowsOf(database, "gpkg_contents") ?? []).map((row) => ({
      name: String(row.table_name),
      kind: String(row.data_type),
    })),
  );

async function reading<T>(bytes: Uint8Array, name: string, read: (database: Database) => Promise<T>): Promise<T> {
  // SQLite takes what is missing of the last page for zeros.
  const pageBytes = bytes[16] * 256 + bytes[17] * 65536;
  if (!bytes.length || bytes.length % pageBytes !== 0) throw damaged(name, "it is not a whole GeoPackage");
  const database = await openDatabase(bytes);
  try {
    // Without this, a file that was last written with a write-ahead log needs shared memory.
    database.run("PRAGMA locking_mode = EXCLUSIVE");
    return await read(database);
  } catch (error) {
    throw error instanceof LeastcostError ? error : damaged(name, excerpt(String((error as Error).message)));
  } finally {
    database.close();
  }
}

function select(database: Database, sql: string, ...values: SqlValue[]): Row[] {
  const statement = database.prepare(sql, values);
  const rows: Row[] = [];
  const columns = statement.getColumnNames();
  while (statement.step()) {
    const row: Row = {};
    for (const [i, value] of statement.get().entries()) row[columns[i]] = value;
    rows.push(row);
  }
  return rows;
}

/** Undefined if there is no such table. A view is none, since its query might never end. */
function rowsOf(database: Database, table: string, onLeftOut?: (column: string) => void): Row[] | undefined {
  if (!select(database, "SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ? COLLATE NOCASE", table).length)
    return undefined;
  const query = (columns: string) => `SELECT ${columns} FROM ${quoted(table)} NOT INDEXED`;
  // A generated column may call a function that only GDAL has, such as ST_Area.
  const isComputable = (column: string) => {
    try {
      return Boolean(database.prepare(query(quoted(column))));
    } catch {
      onLeftOut?.(column);
      return false;
    }
  };
  const columns = select(database, "SELECT name FROM pragma_table_xinfo(?)", table).map(({ name }) => String(name));
  return select(database, query(columns.filter(isComputable).map(quoted).join()));
}

/** The file's code where that is known here, and else its WKT. */
async function crsOf(row?: Row): Promise<string | undefined> {
  if (!row || Number(row.srs_id) <= 0 || /^undefined/i.test(String(row.srs_name))) return undefined;
  const wkt = [row.definition, row.definition_12_063].map(String).find((text) => text.includes("["));
  if (String(row.organization).toUpperCase() !== "EPSG") return wkt;
  const code = `EPSG:${row.organization_coordsys_id}`;
  return parseCrs(code).then(
    () => code,
    () => wkt ?? code,
  );
}
