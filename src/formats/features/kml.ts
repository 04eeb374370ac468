import type { XmlElement } from "@rgrove/parse-xml";
import type { Coordinates } from "../../geo/shape.js";
import type { FeatureSet } from "./feature.js";
import { findAll, localName, readXml, textFields, toPath } from "./xml.js";
import { decodeXml } from "./xml-text.js";

/** Every placemark, in whatever folder, with its name and extended data. */
export function readKml(bytes: Uint8Array, name: string): FeatureSet {
  const pathOf = (geometry: XmlElement): Coordinates => {
    const tuples = findAll(geometry, "coordinates").flatMap(
      ({ text }) => text.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").match(/\S+/g) ?? [],
    );
    const fixes = findAll(geometry, "coord").map(({ text }) => text.trim().split(/\s+/));
    return toPath([...tuples.map((tuple) => tuple.split(",")), ...fixes], name);
  };
  const features = findAll(readXml(decodeXml(bytes, name), name, "kml"), "Placemark").map((placemark) => {
    const geometries = findAll(placemark, "Point", "LineString", "LinearRing", "Track", "Polygon");
    const ofKind = (...kinds: string[]) => geometries.filter((geometry) => kinds.includes(localName(geometry)));
    const shape = {
      points: ofKind("Point").map(pathOf),
      lines: ofKind("LineString", "LinearRing", "Track").map(pathOf),
      polygons: ofKind("Polygon").map((polygon) => findAll(polygon, "LinearRing").map(pathOf)),
    };
    const data = findAll(placemark, "Data", "SimpleData").map((field) => [
      field.attributes.name,
      (findAll(field, "value")[0] ?? field).text.trim(),
    ]);
    return { shape, properties: { ...Object.fromEntries(data), ...textFields(placemark) } };
  });
  return { features, crs: "EPSG:4326" };
}
