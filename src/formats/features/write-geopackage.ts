import { type Crs, WGS84 } from "../../crs/crs.js";
import { toWkt } from "../../crs/to-wkt.js";
import { LeastcostError } from "../../errors.js";
import { type Database, openDatabase, quoted, type Statement } from "../sqlite.js";
import type { FeatureLayer, Geometry, Properties } from "./feature.js";
import { writeGeometry } from "./wkb.js";

/** "GPKG", and version 1.2. */
const [APPLICATION_ID, VERSION] = [0x47504b47, 10200];
const UNDEFINED_PLANE = -1;
const OWN_CRS = 100000;
/** The file is made in memory. */
const MAX_BYTES = 1e9;
/** The file is copied as it grows and as it is handed over. A geometry is copied as it grows, and twice by SQLite. */
const [FILE_COPIES, GEOMETRY_COPIES, SQLITE_BYTES] = [3.5, 5, 48 * 2 ** 20];
const FEATURES_BETWEEN_PAUSES = 256;

const TABLES = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
  PRAGMA journal_mode = OFF;
  BEGIN;
  CREATE TABLE gpkg_spatial_ref_sys (
    srs_name TEXT NOT NULL, srs_id INTEGER NOT NULL PRIMARY KEY, organization TEXT NOT NULL,
    organization_coordsys_id INTEGER NOT NULL, definition TEXT NOT NULL, description TEXT);
  CREATE TABLE gpkg_contents (
    table_name TEXT NOT NULL PRIMARY KEY, data_type TEXT NOT NULL, identifier TEXT UNIQUE, description TEXT DEFAULT '',
    last_change DATETIME NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ','now')),
    min_x DOUBLE, min_y DOUBLE, max_x DOUBLE, max_y DOUBLE, srs_id INTEGER REFERENCES gpkg_spatial_ref_sys(srs_id));
  CREATE TABLE gpkg_geometry_columns (
    table_name TEXT NOT NULL UNIQUE REFERENCES gpkg_contents(table_name), column_name TEXT NOT NULL,
    geometry_type_name TEXT NOT NULL, srs_id INTEGER NOT NULL REFERENCES gpkg_spatial_ref_sys(srs_id),
    z TINYINT NOT NULL, m TINYINT NOT NULL, PRIMARY KEY (table_name, column_name));
  INSERT INTO gpkg_spatial_ref_sys VALUES
    ('Undefined Cartesian SRS', -1, 'NONE', -1, 'undefined', NULL),
    ('Undefined geographic SRS', 0, 'NONE', 0, 'undefined', NULL);`;

/**
 * The bytes of a GeoPackage, with empty pieces before them at which a caller may pause. Empty layers are left out.
 * `expect` is told how much memory it will have taken in all, before it does.
 */
export async function* writeGeoPackage(
  layers: FeatureLayer[],
  crs: Crs | undefined,
  expect?: (bytes: number) => void,
): AsyncGenerator<Uint8Array> {
  let [bytes, largest, count] = [0, 0, 0];
  const grow = (geometryBytes: number) => {
    if (bytes + geometryBytes > MAX_BYTES)
      throw new LeastcostError("The GeoPackage would be over 1 GB: write .geojson instead.", "too-large", "output");
    largest = Math.max(largest, geometryBytes);
    expect?.(Math.ceil(SQLITE_BYTES + FILE_COPIES * (bytes + geometryBytes) + GEOMETRY_COPIES * largest));
  };
  grow(0);
  const database = await openDatabase();
  try {
    database.run(TABLES);
    addCrs(database, WGS84);
    const srsId = crs ? addCrs(database, crs) : UNDEFINED_PLANE;
    for (const { name, features } of layers) {
      let table: Table | undefined;
      for (const { geometry, properties } of features()) {
        table ??= new Table(database, name, geometry.type, srsId);
        const blob = writeGeometry(geometry, srsId, table.box, grow);
        const size = blob.length + JSON.stringify(Object.values(properties)).length;
        grow(size);
        table.add(blob, properties);
        bytes += size;
        if (++count % FEATURES_BETWEEN_PAUSES === 0 || geometry.type === "MultiPolygon") yield new Uint8Array();
      }
      table?.finish();
    }
    database.run("COMMIT");
    yield database.export();
  } finally {
    database.close();
  }
}

function addCrs(database: Database, crs: Crs): number {
  // A code would hide the file's own shift.
  const epsg = crs.datum.toWgs84 ? undefined : crs.epsg;
  const id = epsg ?? OWN_CRS;
  const values = [crs.name, id, epsg ? "EPSG" : "NONE", id, toWkt(crs)];
  database.run("INSERT OR IGNORE INTO gpkg_spatial_ref_sys VALUES (?, ?, ?, ?, ?, NULL)", values);
  return id;
}

/** One layer. It gains a column when a feature first has that property. */
class Table {
  private readonly fields: string[] = [];
  readonly box = [Infinity, Infinity, -Infinity, -Infinity];
  private insert?: Statement;

  constructor(
    private readonly database: Database,
    private readonly name: string,
    private readonly type: Geometry["type"],
    private readonly srsId: number,
  ) {
    database.run(
      `CREATE TABLE ${quoted(name)} (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom ${type.toUpperCase()})`,
    );
  }

  add(blob: Uint8Array, properties: Properties): void {
    const { database, fields } = this;
    for (const [field, value] of Object.entries(properties)) {
      if (value === undefined || fields.includes(field)) continue;
      const isTaken = ["fid", "geom", ...fields].some((each) => each.toLowerCase() === field.toLowerCase());
      const column = quoted(isTaken ? `${field}_${fields.length}` : field);
      database.run(`ALTER TABLE ${quoted(this.name)} ADD ${column} ${typeof value === "number" ? "REAL" : "TEXT"}`);
      fields.push(field);
      this.insert = undefined;
    }
    this.insert ??= database.prepare(`INSERT INTO ${quoted(this.name)} VALUES (NULL, ?${", ?".repeat(fields.length)})`);
    this.insert.run([blob, ...fields.map((field) => properties[field] ?? null)]);
  }

  finish(): void {
    const { database, name, srsId } = this;
    const box = this.box.map((edge) => (Number.isFinite(edge) ? edge : null));
    database.run(
      `INSERT INTO gpkg_contents (table_name, data_type, identifier, min_x, min_y, max_x, max_y, srs_id)
        VALUES (?, 'features', ?, ?, ?, ?, ?, ?)`,
      [name, name, ...box, srsId],
    );
    database.run("INSERT INTO gpkg_geometry_columns VALUES (?, 'geom', ?, ?, 0, 0)", [
      name,
      this.type.toUpperCase(),
      srsId,
    ]);
  }
}
