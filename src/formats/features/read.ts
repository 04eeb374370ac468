import { LeastcostError } from "../../errors.js";
import { WORKBOOK } from "../names.js";
import { decodeText } from "../text.js";
import { chooseLayer, type FeatureSet } from "./feature.js";

export interface FeatureOptions {
  /** Which layer of a GeoPackage or a zip file, or which sheet of a workbook. */
  layer?: string;
  /** Finds a file that lies beside this one, by its whole name. */
  sidecar(name: string): Uint8Array | undefined;
}

type Reader = (bytes: Uint8Array, name: string, options: FeatureOptions) => Promise<FeatureSet>;

/** Text takes many times its size in memory once it is parsed, hence the limits. */
const READERS: [extension: RegExp, read: Reader, megabytes?: number][] = [
  [/\.(geojson[ls]?|json)$/i, async (bytes, name) => (await import("./geojson.js")).readGeoJson(bytes, name), 400],
  [/\.(csv|tsv|txt|tab)$/i, async (bytes, name) => (await import("./points.js")).readPointTable(bytes, name), 100],
  [WORKBOOK, readSheetOfPoints],
  [/\.gpx$/i, async (bytes, name) => (await import("./gpx.js")).readGpx(bytes, name), 100],
  [/\.kml$/i, async (bytes, name) => (await import("./kml.js")).readKml(bytes, name), 100],
  [/\.shp$/i, readShapefileParts],
  [/\.gpkg$/i, readSavedGeoPackage],
  [/\.(zip|kmz|shz)$/i, readZipped],
];

/** Reads points, lines and polygons in the format that the file's extension names. */
export async function readFeatures(bytes: Uint8Array, name: string, options: FeatureOptions): Promise<FeatureSet> {
  const [, reader, megabytes = Infinity] = READERS.find(([extension]) => extension.test(name)) ?? [];
  if (bytes.length > megabytes * 1e6) {
    throw new LeastcostError(
      `${name} is over ${megabytes} MB: clip it to the study area, or convert it to a GeoPackage.`,
      "too-large",
    );
  }
  if (reader) return reader(bytes, name, options);
  throw new LeastcostError(
    `${name} is in no known format: use .geojson, .shp, .zip, .gpkg, .gpx, .kml, .kmz, .csv or .xlsx, or a raster mask.`,
  );
}

async function readShapefileParts(shp: Uint8Array, name: string, { sidecar }: FeatureOptions): Promise<FeatureSet> {
  const stem = name.slice(0, -3);
  const [shx, dbf, prj, cpg] = ["shx", "dbf", "prj", "cpg"].map(
    (end) => sidecar(stem + end) ?? sidecar(stem + end.toUpperCase()),
  );
  return (await import("./shapefile.js")).readShapefile({ shp, shx, dbf, prj, cpg }, name);
}

async function readSheetOfPoints(bytes: Uint8Array, name: string, { layer }: FeatureOptions): Promise<FeatureSet> {
  const { sheetAsCsv } = await import("../tables/workbook.js");
  return (await import("./points.js")).readPointTable(await sheetAsCsv(bytes, name, layer), name);
}

async function readSavedGeoPackage(
  bytes: Uint8Array,
  name: string,
  { layer, sidecar }: FeatureOptions,
): Promise<FeatureSet> {
  if (sidecar(`${name}-wal`)?.length)
    throw new LeastcostError(`${name} has changes that wait in ${name}-wal: close it in the program that has it open.`);
  return (await import("./geopackage.js")).readGeoPackage(bytes, name, layer);
}

/** GDAL and QGIS save a KMZ as a file for each layer, and a `doc.kml` that only links to them. */
function isIndex(member: string, content: Uint8Array): boolean {
  const text = /^doc\.kml$/i.test(member) ? decodeText(content) : "";
  return text.includes("NetworkLink>") && !text.includes("Placemark");
}

async function readZipped(bytes: Uint8Array, name: string, { layer }: FeatureOptions): Promise<FeatureSet> {
  const { unzip } = await import("../zip.js");
  const members = unzip(bytes, name, /\.(shp|shx|dbf|prj|cpg|kml|geojson|gpkg|gpkg-wal)$/i);
  const layers: { name: string; member: string; content: Uint8Array }[] = [];
  for (const [member, content] of members) {
    let names =
      /\.(shp|kml|geojson)$/i.test(member) && !isIndex(member, content) ? [member.replace(/^.*\/|\.\w+$/g, "")] : [];
    if (/\.gpkg$/i.test(member)) {
      const contents = await (await import("./geopackage.js")).contentsOf(content, `${name}/${member}`);
      names = contents.flatMap((each) => (each.kind === "features" ? [each.name] : []));
    }
    layers.push(...names.map((each) => ({ name: each, member, content })));
  }
  const chosen =
    layers[
      chooseLayer(
        layers.map((each) => each.name),
        name,
        layer,
      )
    ];
  const sidecar = (each: string) => members.get(each.slice(name.length + 1));
  return readFeatures(chosen.content, `${name}/${chosen.member}`, { layer: chosen.name, sidecar });
}
