import { TileGrid } from "../../analysis/result-grid.js";
import type { Grid } from "../../geo/georeference.js";
import { TILE, TILE_CELLS } from "../../grid/tile-layout.js";
import { Tiling } from "../../grid/tiling.js";
import { plainRuntime } from "../../runtime/runtime.js";
import type { TileSource } from "../../runtime/tile-store.js";
import type { ByteSink } from "../bytes.js";
import { type OutputLayer, pacer, partWithData, readPadded, type WriteOptions } from "../raster-output.js";
import { COMPRESSION } from "./compression.js";
import { blockCount, encodeAll, type Layout } from "./encode.js";
import { type Field, geoKeyFields, textField, transformFields } from "./geo-tags.js";
import { encodeHeader } from "./header.js";
import { BLOCK } from "./job-layout.js";
import { TAG, TYPE } from "./tags.js";

/** Writes a tiled, compressed GeoTIFF of floats on `grid`. What is not finite becomes NaN, its nodata value. */
export async function writeGeoTiff(
  layer: OutputLayer,
  grid: Grid,
  sink: ByteSink,
  options: WriteOptions = {},
): Promise<void> {
  const layout = { width: layer.width, height: layer.height, bytesPerCell: options.float64 ? 8 : 4 };
  const offsets = new Float64Array(blockCount(layout));
  const sizes = new Float64Array(offsets.length);
  const fields = [...imageFields(layout), ...(await placeFields(grid)), ...unitFields(options.unit)];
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
  const tiles = TileGrid.tilesOf(layer) ?? tilesOf(layer);
  for (const _ of encodeAll(options.runtime ?? plainRuntime(), tiles, layout, write)) await pace(done / offsets.length);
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

function imageFields({ width, height, bytesPerCell }: Layout): Field[] {
  const short = (tag: number, value: number): Field => [tag, TYPE.uint16, [value]];
  return [
    [TAG.width, TYPE.uint32, [width]],
    [TAG.height, TYPE.uint32, [height]],
    short(TAG.bitsPerSample, 8 * bytesPerCell),
    short(TAG.compression, COMPRESSION.deflate),
    short(TAG.photometric, 1),
    short(TAG.samplesPerPixel, 1),
    short(TAG.planarConfiguration, 1),
    short(TAG.predictor, 3),
    short(TAG.tileWidth, BLOCK),
    short(TAG.tileHeight, BLOCK),
    short(TAG.sampleFormat, 3),
    textField(TAG.gdalNodata, "nan"),
  ];
}

/** GDAL's unit of the band. A bare cost has none. */
function unitFields(unit = "cost"): Field[] {
  const item = `<Item name="UNITTYPE" sample="0" role="unittype">${unit.replace(/[<>&]/g, "")}</Item>`;
  return unit === "cost" ? [] : [textField(TAG.gdalMetadata, `<GDALMetadata>${item}</GDALMetadata>`)];
}

async function placeFields({ transform, crs }: Grid): Promise<Field[]> {
  const keys = crs && (crs.geoKeys ?? (await import("../../crs/to-keys.js")).toGeoKeys(crs));
  return [...(transform ? transformFields(transform) : []), ...(keys ? geoKeyFields(keys) : [])];
}
