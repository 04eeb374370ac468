import type { XmlElement } from "@rgrove/parse-xml";
import { emptyShape } from "../../geo/shape.js";
import type { FeatureSet } from "./feature.js";
import { findAll, localName, readXml, textFields, toPath } from "./xml.js";
import { decodeXml } from "./xml-text.js";

/** Waypoints are points; routes and tracks are lines. */
export function readGpx(bytes: Uint8Array, name: string): FeatureSet {
  const pathOf = (points: XmlElement[]) =>
    toPath(
      points.map(({ attributes }) => [attributes.lon, attributes.lat]),
      name,
    );
  const features = findAll(readXml(decodeXml(bytes, name), name, "gpx"), "wpt", "rte", "trk").map((element) => {
    const shape = emptyShape();
    if (localName(element) === "wpt") shape.points = [pathOf([element])];
    else if (localName(element) === "rte") shape.lines = [pathOf(findAll(element, "rtept"))];
    else shape.lines = findAll(element, "trkseg").map((segment) => pathOf(findAll(segment, "trkpt")));
    return { shape, properties: textFields(element) };
  });
  return { features, crs: "EPSG:4326" };
}
