import type { Grid } from "../../geo/georeference.js";
import type { ByteSink } from "../bytes.js";
import { type OutputLayer, pacer, partWithData, readPadded, type WriteOptions } from "../raster-output.js";
import { createCodec } from "./codec.js";
import { COMPRESSION } from "./compression.js";
import { type Field, geoKeyFields, textField, transformFields } from "./geo-tags.js";
import { encodeHeader } from "./header.js";
import { TAG, TYPE } from "./tags.js";

const TILE = 256;
/** Rows read at once, few enough to stay in the processor's cache. */
const ROWS = 32;

/** Writes a tiled, compressed GeoTIFF of floats on `grid`. What is not finite becomes NaN, its nodata value. */
export async function writeGeoTiff(
  layer: OutputLayer,
  grid: Grid,
  sink: ByteSink,
  options: WriteOptions = {},
): Promise<void> {
  const bytes = options.float64 ? 8 : 4;
  const tileSize = TILE * TILE * bytes;
  const across = Math.ceil(layer.width / TILE);
  const tiles = across * Math.ceil(layer.height / TILE);
  const offsets = new Float64Array(tiles);
  const sizes = new Float64Array(tiles);
  const fields = [...imageFields(layer, bytes), ...(await placeFields(grid))];
  const header = (isBig: boolean) =>
    encodeHeader(
      [...fields, [TAG.tileOffsets, isBig ? TYPE.uint64 : TYPE.uint32, offsets], [TAG.tileSizes, TYPE.uint32, sizes]],
      isBig,
    );
  // Room for BigTIFF's larger header is kept, since only the last tile tells whether that is needed.
  const room = new Uint8Array(header(true).length);
  sink.write(room, 0);
  let end = room.length;

  const codec = createCodec({
    rows: 8 * ROWS * TILE,
    tile: tileSize,
    spare: 16 + TILE * bytes,
    packed: 2 * tileSize + 256,
  });
  const { run, at } = codec;
  const rows = new Float64Array(codec.bytes.buffer, at.rows, ROWS * TILE);
  const pace = pacer(options);
  let empty: number | undefined;
  for (let tile = 0; tile < tiles; tile++) {
    const [row, col] = [Math.floor(tile / across) * TILE, (tile % across) * TILE];
    if (!partWithData(layer, { row, col, width: TILE, height: TILE })) {
      empty ??= tile;
      [offsets[tile], sizes[tile]] = [offsets[empty], sizes[empty]];
      if (tile > empty) continue;
    }
    for (let r = 0; r < TILE; r += ROWS) {
      readPadded(layer, { row: row + r, col, width: TILE, height: ROWS }, rows);
      run.narrow(at.rows, rows.length, at.tile + r * TILE * bytes, bytes);
    }
    run.predictFloats(at.tile, TILE, TILE * bytes, bytes, at.spare);
    [offsets[tile], sizes[tile]] = [end, run.deflate(at.tile, tileSize, at.packed)];
    sink.write(codec.bytes.subarray(at.packed, at.packed + sizes[tile]), end);
    end += sizes[tile];
    await pace(tile / tiles);
  }
  sink.write(header(end >= 2 ** 32), 0);
}

function imageFields({ width, height }: OutputLayer, bytes: number): Field[] {
  const short = (tag: number, value: number): Field => [tag, TYPE.uint16, [value]];
  return [
    [TAG.width, TYPE.uint32, [width]],
    [TAG.height, TYPE.uint32, [height]],
    short(TAG.bitsPerSample, 8 * bytes),
    short(TAG.compression, COMPRESSION.deflate),
    short(TAG.photometric, 1),
    short(TAG.samplesPerPixel, 1),
    short(TAG.planarConfiguration, 1),
    short(TAG.predictor, 3),
    short(TAG.tileWidth, TILE),
    short(TAG.tileHeight, TILE),
    short(TAG.sampleFormat, 3),
    textField(TAG.gdalNodata, "nan"),
  ];
}

async function placeFields({ transform, crs }: Grid): Promise<Field[]> {
  const keys = crs && (crs.geoKeys ?? (await import("../../geo/crs-to-keys.js")).toGeoKeys(crs));
  return [...(transform ? transformFields(transform) : []), ...(keys ? geoKeyFields(keys) : [])];
}
