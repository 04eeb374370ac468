import { type ByteSource, damaged } from "../bytes.js";
import { checkBand, type Description, parseNumber, type Stored } from "../stored.js";
import { BlockDecoder } from "./blocks.js";
import { TiffCells } from "./cells.js";
import { Directory } from "./directory.js";
import { readGeoKeys, readTransform } from "./geo-tags.js";
import { blocksOf, imageOf } from "./image.js";
import { TAG } from "./tags.js";

/** The subfile type of a mask at full size. */
const MASK = 4;

/** Reads the header and checks it against the file. Cells are decoded as they are read. */
export async function readTiff(source: ByteSource, band: number): Promise<Stored> {
  const directory = new Directory(source);
  const bands = directory.number(TAG.samplesPerPixel) ?? 1;
  checkBand(band, bands, source.name);
  const nodataText = directory.text(TAG.gdalNodata)?.trim();
  const nodata = parseNumber(nodataText);
  if (nodataText && nodata === undefined) throw damaged(source.name, "its nodata value is not a number");
  const cells = await cellsOf(directory, band - 1, nodata);
  const keys = readGeoKeys(directory);
  const transform = readTransform(directory, keys);
  return {
    ...readMetadata(directory.text(TAG.gdalMetadata) ?? "", band - 1),
    ...{ format: "GeoTIFF", dataType: cells.decoder.image.type, bands, cells, nodata, transform, crs: keys },
    mask: await maskOf(directory, band - 1, bands),
    hasControlPoints: !transform && (directory.numbers(TAG.tiePoints)?.length ?? 0) > 6,
  };
}

async function cellsOf(directory: Directory, band: number, fill?: number): Promise<TiffCells> {
  return new TiffCells(await BlockDecoder.open(directory.source, imageOf(directory, band, fill)));
}

/** A mask that follows the image in the file, or else an alpha band. */
async function maskOf(directory: Directory, band: number, bands: number): Promise<TiffCells | undefined> {
  const others = directory.following();
  // Overviews are never read, but a file that lacks a part of them has been cut short.
  for (const other of others) blocksOf(other);
  const mask = others.find((other) => other.number(TAG.subfileType) === MASK);
  if (mask) return cellsOf(mask, mask.number(TAG.samplesPerPixel) === bands ? band : 0);
  const lastExtra = directory.numbers(TAG.extraSamples)?.at(-1);
  return (lastExtra === 1 || lastExtra === 2) && band < bands - 1 ? cellsOf(directory, bands - 1) : undefined;
}

/** GDAL keeps a band's scale, offset and unit as `<Item sample="0" role="scale">0.1</Item>`. */
function readMetadata(xml: string, band: number): Description {
  const items = [...xml.matchAll(/<Item ([^<>]*)>([^<]*)</g)].filter(([, attributes]) =>
    attributes.includes(`sample="${band}"`),
  );
  const item = (role: string) => items.find(([, attributes]) => attributes.includes(`role="${role}"`))?.[2];
  return { scale: parseNumber(item("scale")), offset: parseNumber(item("offset")), unit: item("unittype") };
}
