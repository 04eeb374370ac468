import { type Crs, WGS84 } from "../../crs/crs.js";
import { toWkt } from "../../crs/to-wkt.js";
import { LeastcostError } from "../../errors.js";
import { type Database, openDatabase, quoted, type Statement } from "../sqlite.js";
import { type FeatureLayer, type Geometry, type Properties, pointsOf } from "./feature.js";
import { writeGeometry } from "./wkb.js";

/** "GPKG", and version 1.2. */
const [APPLICATION_ID, VERSION] = [0x47504b47, 10200];
const UNDEFINED_PLANE = -1;
const OWN_CRS = 100000;
/** The file is made in memory. */
const MAX_BYTES = 1e9;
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

/** The bytes of a GeoPackage, with empty pieces before them at which a caller may pause. Empty layers are left out. */
export async function* writeGeoPackage(layers: FeatureLayer[], crs: Crs | undefined): AsyncGenerator<Uint8Array> {
  const database = await openDatabase();
  try {
    database.run(TABLES);
    addCrs(database, WGS84);
    const srsId = crs ? addCrs(database, crs) : UNDEFINED_PLANE;
    let [bytes, count] = [0, 0];
    for (const { name, features } of layers) {
      let table: Table | undefined;
      for (const { geometry, properties } of features()) {
        table ??= new Table(database, name, geometry.type, srsId);
        bytes += table.add(geometry, properties);
        if (bytes > MAX_BYTES)
          throw new LeastcostError("The GeoPackage would be over 1 GB: write .geojson instead.", "too-large", "output");
        if (++count % FEATURES_BETWEEN_PAUSES === 0) yield new Uint8Array();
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
  private readonly box = [Infinity, Infinity, -Infinity, -Infinity];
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

  /** Returns the size of the geometry. */
  add(geometry: Geometry, properties: Properties): number {
    const { database, fields, box } = this;
    for (const [field, value] of Object.entries(properties)) {
      if (value === undefined || fields.includes(field)) continue;
      const isTaken = ["fid", "geom", ...fields].some((each) => each.toLowerCase() === field.toLowerCase());
      const column = quoted(isTaken ? `${field}_${fields.length}` : field);
      database.run(`ALTER TABLE ${quoted(this.name)} ADD ${column} ${typeof value === "number" ? "REAL" : "TEXT"}`);
      fields.push(field);
      this.insert = undefined;
    }
    for (const point of pointsOf(geometry)) {
      for (const axis of [0, 1]) {
        box[axis] = Math.min(box[axis], point[axis]);
        box[axis + 2] = Math.max(box[axis + 2], point[axis]);
      }
    }
    const blob = writeGeometry(geometry, this.srsId);
    this.insert ??= database.prepare(`INSERT INTO ${quoted(this.name)} VALUES (NULL, ?${", ?".repeat(fields.length)})`);
    this.insert.run([blob, ...fields.map((field) => properties[field] ?? null)]);
    return blob.length;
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
