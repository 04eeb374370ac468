// The XML in which GDAL describes a raster: an `.aux.xml` file, which ArcGIS writes too, and a VRT.
import { XmlElement } from "@rgrove/parse-xml";
import type { Geotransform } from "../geo/grid.js";
import { type ByteSource, readAll } from "./bytes.js";
import { findAll, readXml, textFields } from "./features/xml.js";
import { type Description, parseNumber } from "./stored.js";
import { decodeText } from "./text.js";

export const elementsIn = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );

/** What the elements for a whole raster and for one band state. */
export function describedBy(dataset: XmlElement, band: XmlElement | undefined): Description {
  const [whole, own] = [textFields(dataset), band ? textFields(band) : {}];
  const transform = whole.GeoTransform?.split(",").map(Number);
  return {
    crs: whole.SRS || undefined,
    transform: transform?.length === 6 ? (transform as unknown as Geotransform) : undefined,
    nodata: parseNumber(own.NoDataValue),
    scale: parseNumber(own.Scale),
    offset: parseNumber(own.Offset),
    unit: own.UnitType || undefined,
    hasClasses: namesClasses(band) || undefined,
  };
}

/** GDAL's number for a column of text. */
const TEXT = "2";

/** ArcGIS gives any raster of whole numbers a table of counts, so only one with text says that they are classes. */
const namesClasses = (band: XmlElement | undefined): boolean =>
  elementsIn(band).some(
    (child) =>
      ["ColorTable", "CategoryNames"].includes(child.name) ||
      elementsIn(child, "FieldDefn").some((column) => textFields(column).Type === TEXT),
  );

export function readAuxXml(file: ByteSource, band: number): Description {
  const root = readXml(decodeText(readAll(file)), file.name, "PAMDataset", "GeodataXform");
  const ofBand = elementsIn(root, "PAMRasterBand").find(({ attributes }) => Number(attributes.band) === band);
  const stated = describedBy(root, ofBand);
  // ArcGIS keeps here what was set with Define Projection, and the links of its georeferencing tool.
  const [esri] = root.name === "GeodataXform" ? [root] : findAll(root, "GeodataXform");
  const [reference] = elementsIn(esri, "SpatialReference");
  const { WKT, LatestWKID, WKID } = reference ? textFields(reference) : ({} as Record<string, undefined>);
  const isLinked = elementsIn(elementsIn(esri, "SourceGCPs")[0]).length > 0;
  return {
    ...stated,
    crs: stated.crs ?? (WKT || LatestWKID || WKID || undefined),
    hasControlPoints: (isLinked && !stated.transform) || undefined,
  };
}
