import type { XmlElement } from "@rgrove/parse-xml";
import type { Area, Size } from "../grid/layer.js";
import { describedBy, elementsIn } from "./aux-xml.js";
import { type ByteSource, damaged, readAll } from "./bytes.js";
import { findAll, readXml, textFields } from "./features/xml.js";
import { isOwnTileName } from "./names.js";
import { checkBand, type Description, parseNumber, Unsupported } from "./stored.js";
import { decodeText } from "./text.js";

/** A band of another file. */
export interface VrtFile {
  path: string;
  isRelative: boolean;
  band: number;
}

/** Cells of another file, which are copied as they are. */
export interface VrtSource extends VrtFile {
  from: Area;
  to: Area;
  /** A value that lets the sources under it show. */
  nodata?: number;
}

export interface Vrt extends Description, Size {
  dataType: string;
  bands: number;
  /** From the top one down. */
  sources: VrtSource[];
}

const SOURCES = ["SimpleSource", "ComplexSource"];
/** The elements that change no value, or whose change is made here. */
const PLAIN = new Set([
  ...["SRS", "GeoTransform", "VRTRasterBand", "Metadata", "OverviewList", ...SOURCES],
  ...["NoDataValue", "Scale", "Offset", "UnitType", "Description", "ColorInterp", "ColorTable", "CategoryNames"],
  ...["Histograms", "Overview", "GDALRasterAttributeTable"],
  ...["SourceFilename", "SourceBand", "SourceProperties", "SrcRect", "DstRect", "NODATA"],
]);

/** Whether a band of this type holds every value of the other as it is. */
export const holdsType = (type: string, other: string): boolean =>
  type === other || type === "Float64" || other === "Byte" || (/^(Float|Int)32$/.test(type) && other.endsWith("Int16"));

const rootOf = (source: ByteSource) => readXml(decodeText(readAll(source)), source.name, "VRTDataset");

function fileOf(parent: XmlElement): VrtFile {
  const [named] = findAll(parent, "SourceFilename", "SourceDataset");
  return {
    path: (named?.text.trim() ?? "").replace(/^(\/vsi(zip|gzip|curl)\/)+/, ""),
    isRelative: named?.attributes.relativeToVRT === "1",
    band: Number(textFields(parent).SourceBand ?? 1),
  };
}

/** What any VRT says of its tiles. */
export interface Outline {
  files: VrtFile[];
  /** The cells whose centres each tile holds. Absent where it is warped. */
  areas?: Area[];
  keepsValues: boolean;
}

export function outlineOf(source: ByteSource, band: number): Outline {
  const root = rootOf(source);
  const own = elementsIn(root, "VRTRasterBand")[band - 1] ?? root;
  const changes = ["ScaleRatio", "ScaleOffset", "Exponent", "LUT", "PixelFunctionType"];
  const keepsValues = !findAll(own, ...changes).length;
  const [warp] = elementsIn(root, "GDALWarpOptions");
  if (root.attributes.subClass) return { files: warp ? [{ ...fileOf(warp), band }] : [], keepsValues };
  const sources = elementsIn(own).filter((child) => child.name.endsWith("Source"));
  const { rasterXSize, rasterYSize } = root.attributes;
  const areas = sources.map((each) => {
    const {
      xOff = 0,
      yOff = 0,
      xSize = rasterXSize,
      ySize = rasterYSize,
    } = elementsIn(each, "DstRect")[0]?.attributes ?? {};
    const [row, col] = [Math.round(+yOff), Math.round(+xOff)];
    return { row, col, width: Math.round(+xOff + +xSize) - col, height: Math.round(+yOff + +ySize) - row };
  });
  // A band of raw bytes has no tiles, and no gaps.
  const whole = { row: 0, col: 0, width: +rasterXSize, height: +rasterYSize };
  return { files: sources.map(fileOf), areas: sources.length ? areas : [whole], keepsValues };
}

/** A band of a VRT that is a plain mosaic. Any other is refused as unsupported, for GDAL to read. */
export function readVrt(source: ByteSource, band: number): Vrt {
  const { name } = source;
  const beyond = (what: string) =>
    new Unsupported(`${name} is not a plain mosaic (it has ${what}): convert it with GDAL's gdal_translate.`);
  const checkPlain = (element: XmlElement) => {
    const other = element.attributes.subClass ?? elementsIn(element).find((child) => !PLAIN.has(child.name))?.name;
    if (other && other !== "VRTSourcedRasterBand") throw beyond(other.slice(0, 40));
  };
  const rectangleOf = (parent: XmlElement, tag: string): Area => {
    const stated = elementsIn(parent, tag)[0]?.attributes ?? {};
    const [row, col, width, height] = ["yOff", "xOff", "xSize", "ySize"].map((key) => {
      const value = Number(stated[key]);
      if (!(Math.abs(value - Math.round(value)) < 0.01)) throw beyond("a source that is off its lattice");
      return Math.round(value);
    });
    return { row, col, width, height };
  };

  const root = rootOf(source);
  const [width, height] = [Number(root.attributes.rasterXSize), Number(root.attributes.rasterYSize)];
  if (![width, height].every((side) => Number.isInteger(side) && side > 0 && side < 2 ** 31))
    throw damaged(name, "it states no size");
  const bands = elementsIn(root, "VRTRasterBand");
  checkPlain(root);
  checkBand(band, bands.length, name);
  const own = bands[band - 1];
  checkPlain(own);
  if (bands.some((each) => textFields(each).ColorInterp === "Alpha")) throw beyond("an alpha band");
  const { dataType = "Byte" } = own.attributes;

  const sourceOf = (element: XmlElement): VrtSource => {
    checkPlain(element);
    const { NODATA } = textFields(element);
    const file = fileOf(element);
    const { path } = file;
    const [from, to] = [rectangleOf(element, "SrcRect"), rectangleOf(element, "DstRect")];
    if (from.width !== to.width || from.height !== to.height) throw beyond("a source of another cell size");
    if (!isOwnTileName(path.split("?", 1)[0]) || path.startsWith("/vsi") || !Number.isInteger(file.band))
      throw beyond("a source of another format");
    const type = elementsIn(element, "SourceProperties")[0]?.attributes.DataType;
    if (type && !holdsType(dataType, type)) throw beyond("a source of another data type");
    const nodata = element.name === "ComplexSource" ? parseNumber(NODATA) : undefined;
    return { ...file, from, to, nodata };
  };
  const sources = elementsIn(own).filter((child) => SOURCES.includes(child.name));
  return {
    ...describedBy(root, own),
    width,
    height,
    dataType,
    bands: bands.length,
    sources: sources.map(sourceOf).reverse(),
  };
}
