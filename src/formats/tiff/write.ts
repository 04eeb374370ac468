import { TileGrid } from "../../analysis/result-grid.js";
import type { Grid } from "../../geo/georeference.js";
import { TILE, TILE_CELLS } from "../../grid/tile-layout.js";
import { Tiling } from "../../grid/tiling.js";
import { plainRuntime } from "../../runtime/runtime.js";
import type { TileSource } from "../../runtime/tile-store.js";
import type { ByteSink } from "../bytes.js";
import { escapeXml } from "../escape-xml.js";
import { type Band, type OutputLayer, pacer, partWithData, readPadded, type WriteOptions } from "../raster-output.js";
import { COMPRESSION } from "./compression.js";
import { blockCount, encodeAll, type Layout } from "./encode.js";
import { type Field, geoKeyFields, textField, transformFields } from "./geo-tags.js";
import { encodeHeader } from "./header.js";
import { BLOCK } from "./job-layout.js";
import { TAG, TYPE } from "./tags.js";

/** One band. */
export const writeGeoTiff = (
  layer: OutputLayer,
  grid: Grid,
  sink: ByteSink,
  { unit, ...options }: WriteOptions & Pick<Band, "unit"> = {},
) => writeBands([{ layer, unit }], grid, sink, options);

/** Writes a tiled, compressed GeoTIFF of floats on `grid`. What is not finite becomes NaN, its nodata value. */
export async function writeBands(bands: Band[], grid: Grid, sink: ByteSink, options: WriteOptions): Promise<void> {
  const { width, height } = bands[0].layer;
  const layout = { width, height, bytesPerCell: options.float64 ? 8 : 4 };
  const offsets = new Float64Array(bands.length * blockCount(layout));
  const sizes = new Float64Array(offsets.length);
  const fields = [...imageFields(layout, bands.length), ...(await placeFields(grid)), ...bandFields(bands)];
  const header = (isBig: boolean) => {
    const offsetField: Field = [TAG.tileOffsets, isBig ? TYPE.uint64 : TYPE.uint32, [...offsets]];
    return encodeHeader([...fields, offsetField, [TAG.tileSizes, TYPE.uint32, [...sizes]]], isBig);
  };
  // Room for BigTIFF's larger header is kept, since only the last block tells whether that is needed.
  let end = header(true).length;
  sink.write(new Uint8Array(end), 0);

  const pace = pacer(options);
  let done = 0;
  // Even an empty block has bytes of its own: GDAL edits a block in place, and not every reader knows sparse files.
  const write = (bytes: Uint8Array) => {
    [offsets[done], sizes[done++]] = [end, bytes.length];
    sink.write(bytes, end);
    end += bytes.length;
  };
  for (const { layer } of bands) {
    const tiles = TileGrid.tilesOf(layer) ?? tilesOf(layer);
    for (const _ of encodeAll(options.runtime ?? plainRuntime(), tiles, layout, write))
      await pace(done / offsets.length);
  }
  sink.write(header(end >= 2 ** 32), 0);
}

function tilesOf(layer: OutputLayer): Pick<TileSource, "get"> {
  const tiling = new Tiling(layer.width, layer.height);
  const values = new Float64Array(TILE_CELLS);
  return {
    get(tile) {
      const area = { row: tiling.top(tile), col: tiling.left(tile), width: TILE, height: TILE };
      if (!partWithData(layer, area)) return undefined;
      readPadded(layer, area, values);
      return values;
    },
  };
}

function imageFields({ width, height, bytesPerCell }: Layout, bands: number): Field[] {
  const each = (tag: number, value: number, count = bands): Field => [tag, TYPE.uint16, new Array(count).fill(value)];
  const short = (tag: number, value: number) => each(tag, value, 1);
  return [
    [TAG.width, TYPE.uint32, [width]],
    [TAG.height, TYPE.uint32, [height]],
    each(TAG.bitsPerSample, 8 * bytesPerCell),
    short(TAG.compression, COMPRESSION.deflate),
    short(TAG.photometric, 1),
    short(TAG.samplesPerPixel, bands),
    // One band after another, and none that is a colour.
    short(TAG.planarConfiguration, bands > 1 ? 2 : 1),
    ...(bands > 1 ? [each(TAG.extraSamples, 0, bands - 1)] : []),
    short(TAG.predictor, 3),
    short(TAG.tileWidth, BLOCK),
    short(TAG.tileHeight, BLOCK),
    each(TAG.sampleFormat, 3),
    textField(TAG.gdalNodata, "nan"),
  ];
}

/** GDAL's name and unit of each band. A bare cost has no unit. */
function bandFields(bands: Band[]): Field[] {
  // GDAL escapes an item's text once for itself, and once more as XML.
  const item = (role: string, sample: number, text?: string) =>
    text
      ? `<Item name="${role.toUpperCase()}" sample="${sample}" role="${role}">${escapeXml(escapeXml(text))}</Item>`
      : "";
  const items = bands
    .map(({ name, unit }, at) => item("description", at, name) + item("unittype", at, unit === "cost" ? "" : unit))
    .join("");
  return items ? [textField(TAG.gdalMetadata, `<GDALMetadata>${items}</GDALMetadata>`)] : [];
}

async function placeFields({ transform, crs }: Grid): Promise<Field[]> {
  const keys = crs && (crs.geoKeys ?? (await import("../../crs/to-keys.js")).toGeoKeys(crs));
  return [...(transform ? transformFields(transform) : []), ...(keys ? geoKeyFields(keys) : [])];
}
