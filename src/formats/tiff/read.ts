import { type ByteSource, damaged } from "../bytes.js";
import { checkBand, type Description, parseNumber, type Stored } from "../stored.js";
import { BlockDecoder } from "./blocks.js";
import { TiffCells } from "./cells.js";
import { COMPRESSION, loadCompressions } from "./compression.js";
import { Directory, loadDirectories } from "./directory.js";
import { readGeoKeys, readHeightScale, readTransform } from "./geo-tags.js";
import { blocksOf, imageOf } from "./image.js";
import { TAG } from "./tags.js";

/** The subfile type of a mask at full size. */
const MASK = 4;
/** The photometric interpretation of an image with a colour table. */
const PALETTE = 3;

const isMask = (directory: Directory) => directory.number(TAG.subfileType) === MASK;

/** Fetches and imports what `readTiff` needs for this file. */
export async function prepareTiff(source: ByteSource): Promise<void> {
  const used = (await loadDirectories(source)).filter((directory, i) => i === 0 || isMask(directory));
  await source.load?.(used.flatMap((directory) => directory.ranges));
  await loadCompressions(used.map((directory) => directory.number(TAG.compression) ?? COMPRESSION.none));
}

/** Reads the header and checks it against the file. Cells are decoded as they are read. */
export function readTiff(source: ByteSource, band: number): Stored {
  const directory = new Directory(source);
  const bands = directory.number(TAG.samplesPerPixel) ?? 1;
  checkBand(band, bands, source.name);
  const nodataText = directory.text(TAG.gdalNodata)?.trim();
  const nodata = parseNumber(nodataText);
  if (nodataText && nodata === undefined) throw damaged(source.name, "its nodata value is not a number");
  const cells = openBand(directory, band - 1, nodata);
  const keys = readGeoKeys(directory);
  const transform = readTransform(directory, keys);
  const stated = readMetadata(directory.text(TAG.gdalMetadata) ?? "", band - 1);
  return {
    ...stated,
    ...(bands === 1 && (stated.scale ?? stated.offset) === undefined && readHeightScale(directory, keys)),
    ...{ format: "GeoTIFF", dataType: cells.decoder.image.type, bands, cells, nodata, transform, crs: keys },
    ...maskOf(directory, band - 1, bands),
    hasClasses: directory.number(TAG.photometric) === PALETTE,
    hasControlPoints: !transform && (directory.numbers(TAG.tiePoints)?.length ?? 0) > 6,
  };
}

function openBand(directory: Directory, band: number, fill?: number): TiffCells {
  return new TiffCells(new BlockDecoder(directory.source, imageOf(directory, band, fill)));
}

/** A mask has a band for each of the raster's, or one for all. */
function maskIn(directory: Directory, band: number, bands: number): TiffCells {
  return openBand(directory, directory.number(TAG.samplesPerPixel) === bands ? band : 0);
}

/** The mask that a `.msk` file holds for a band, from 1, of a raster with so many. */
export async function readMaskFile(source: ByteSource, band: number, bands: number): Promise<TiffCells> {
  await prepareTiff(source);
  return maskIn(new Directory(source), band - 1, bands);
}

/** A mask that follows the image in the file, or else an alpha band. */
function maskOf(directory: Directory, band: number, bands: number): Pick<Stored, "mask" | "hasAlpha"> {
  const others = directory.following();
  // Overviews are never read, but a file that lacks a part of them has been cut short. A server is spared the check.
  if (!directory.source.load) for (const other of others) blocksOf(other);
  const mask = others.find(isMask);
  if (mask) return { mask: maskIn(mask, band, bands) };
  const lastExtra = directory.numbers(TAG.extraSamples)?.at(-1);
  const hasAlpha = (lastExtra === 1 || lastExtra === 2) && band < bands - 1;
  return { mask: hasAlpha ? openBand(directory, bands - 1) : undefined, hasAlpha };
}

/** GDAL keeps a band's scale, offset and unit as `<Item sample="0" role="scale">0.1</Item>`. */
function readMetadata(xml: string, band: number): Description {
  const items = [...xml.matchAll(/<Item ([^<>]*)>([^<]*)</g)].filter(([, attributes]) =>
    attributes.includes(`sample="${band}"`),
  );
  const item = (role: string) => items.find(([, attributes]) => attributes.includes(`role="${role}"`))?.[2];
  return { scale: parseNumber(item("scale")), offset: parseNumber(item("offset")), unit: item("unittype") };
}
