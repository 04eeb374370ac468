import { LeastcostError } from "../../errors.js";
import { emptyShape, type Shape } from "../../geo/shape.js";
import { Cursor } from "./binary.js";
import { chooseLayer, type FeatureSet } from "./feature.js";
import { Sqlite, type SqlRow } from "./sqlite.js";

const ENVELOPE_BYTES = [0, 32, 48, 48, 64];
const EMPTY_FLAG = 0x10;
const MAX_DEPTH = 32;
const [POINT, LINE, POLYGON, COLLECTION] = [1, 2, 3, 7];

/** The features of one layer, which must be named where there are several. */
export function readGeoPackage(bytes: Uint8Array, name: string, layerName?: string): FeatureSet {
  const database = new Sqlite(bytes, name);
  const layers = database.table("gpkg_geometry_columns") ?? [];
  const layer =
    layers[
      chooseLayer(
        layers.map((each) => String(each.table_name)),
        name,
        layerName,
      )
    ];
  const rows = database.table(String(layer.table_name));
  if (!rows)
    throw new LeastcostError(`The layer ${layer.table_name} of ${name} is a view or is missing: export it as a table.`);
  const column = Object.keys(rows[0] ?? {}).find(
    (key) => key.toLowerCase() === String(layer.column_name).toLowerCase(),
  );
  const features = rows.map(({ [column ?? ""]: blob, ...properties }) => ({
    shape: blob instanceof Uint8Array ? readGeometry(new Cursor(blob, name)) : emptyShape(),
    properties,
  }));
  return { features, crs: crsOf(database.table("gpkg_spatial_ref_sys")?.find((row) => row.srs_id === layer.srs_id)) };
}

function crsOf(row?: SqlRow): string | undefined {
  if (!row || Number(row.srs_id) <= 0 || /^undefined/i.test(String(row.srs_name))) return undefined;
  if (String(row.organization).toUpperCase() === "EPSG") return `EPSG:${row.organization_coordsys_id}`;
  return [row.definition, row.definition_12_063].map(String).find((wkt) => wkt.includes("["));
}

function readGeometry(blob: Cursor): Shape {
  const [g, p, , flags] = blob.bytes(8);
  if (String.fromCharCode(g, p) !== "GP") throw blob.damaged("a geometry has no header");
  blob.skip(ENVELOPE_BYTES[(flags >> 1) & 7]);
  const shape = emptyShape();
  if (!(flags & EMPTY_FLAG)) addWellKnownBinary(shape, blob, 0);
  return shape;
}

function addWellKnownBinary(shape: Shape, blob: Cursor, depth: number): void {
  blob.littleEndian = blob.uint8() === 1;
  const code = blob.uint32();
  const [type, dimensions] = [code % 1000, [2, 3, 3, 4][Math.floor(code / 1000)]];
  if (!dimensions || type < POINT || depth > MAX_DEPTH) throw blob.damaged(`a geometry has the unknown type ${code}`);
  if (type > COLLECTION)
    throw new LeastcostError(
      `${blob.name} holds curves or surfaces: convert them with ogr2ogr -nlt CONVERT_TO_LINEAR.`,
    );
  if (type === POINT) shape.points.push(blob.path(1, dimensions));
  else if (type === LINE) shape.lines.push(blob.path(blob.uint32(), dimensions));
  else if (type === POLYGON) {
    const rings = [];
    for (let left = blob.uint32(); left > 0; left--) rings.push(blob.path(blob.uint32(), dimensions));
    shape.polygons.push(rings);
  } else for (let left = blob.uint32(); left > 0; left--) addWellKnownBinary(shape, blob, depth + 1);
}
