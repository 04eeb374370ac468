import type { Grid } from "../../geo/georeference.js";
import type { Area } from "../../grid/layer.js";
import type { ByteSink } from "../bytes.js";
import { type OutputLayer, pacer, partWithData, readPadded, type WriteOptions } from "../raster-output.js";
import { createCodec } from "./codec.js";
import { COMPRESSION } from "./compression.js";
import { type Field, geoKeyFields, textField, transformFields } from "./geo-tags.js";
import { encodeHeader } from "./header.js";
import { createSlots, type Slots, TILE, TilePacker } from "./packer.js";
import { TAG, TYPE } from "./tags.js";

export interface TiffOptions extends WriteOptions {
  /** Hands the slots to other threads, which call `help` on a `TilePacker` of their own. */
  share?: (slots: Slots) => void;
}

/** Rows read at once, few enough to stay in the processor's cache. */
const ROWS = 32;

/** Writes a tiled, compressed GeoTIFF of floats on `grid`. What is not finite becomes NaN, its nodata value. */
export async function writeGeoTiff(
  layer: OutputLayer,
  grid: Grid,
  sink: ByteSink,
  options: TiffOptions = {},
): Promise<void> {
  const bytesPerCell = options.float64 ? 8 : 4;
  const across = Math.ceil(layer.width / TILE);
  const areas = Array.from({ length: across * Math.ceil(layer.height / TILE) }, (_, tile) => ({
    row: Math.floor(tile / across) * TILE,
    col: (tile % across) * TILE,
    width: TILE,
    height: TILE,
  }));
  // Tiles that lie outside the layer's bounds all point at the first of them.
  const empty = areas.findIndex((area) => !partWithData(layer, area));
  const twins = areas.map((area, tile) => (partWithData(layer, area) ? tile : empty));
  const offsets = new Float64Array(areas.length);
  const sizes = new Float64Array(areas.length);
  const fields = [...imageFields(layer, bytesPerCell), ...(await placeFields(grid))];
  const header = (isBig: boolean) => {
    const offsetField: Field = [TAG.tileOffsets, isBig ? TYPE.uint64 : TYPE.uint32, twins.map((tile) => offsets[tile])];
    return encodeHeader(
      [...fields, offsetField, [TAG.tileSizes, TYPE.uint32, twins.map((tile) => sizes[tile])]],
      isBig,
    );
  };
  // Room for BigTIFF's larger header is kept, since only the last tile tells whether that is needed.
  let end = header(true).length;
  sink.write(new Uint8Array(end), 0);

  const stored = [...new Set(twins)];
  const pace = pacer(options);
  let done = 0;
  for (const bytes of packedTiles(
    layer,
    stored.map((tile) => areas[tile]),
    bytesPerCell,
    options,
  )) {
    [offsets[stored[done]], sizes[stored[done]]] = [end, bytes.length];
    sink.write(bytes, end);
    end += bytes.length;
    await pace(++done / stored.length);
  }
  sink.write(header(end >= 2 ** 32), 0);
}

function* packedTiles(
  layer: OutputLayer,
  areas: Area[],
  bytesPerCell: number,
  { share }: TiffOptions,
): Generator<Uint8Array> {
  const slots = createSlots(bytesPerCell, share !== undefined);
  const packer = new TilePacker(slots);
  const { run, at, bytes } = createCodec({ rows: 8 * ROWS * TILE, tile: TILE * TILE * bytesPerCell });
  const rows = new Float64Array(bytes.buffer, at.rows, ROWS * TILE);
  share?.(slots);
  try {
    for (const area of areas) {
      for (let r = 0; r < TILE; r += ROWS) {
        readPadded(layer, { row: area.row + r, col: area.col, width: TILE, height: ROWS }, rows);
        run.narrow(at.rows, rows.length, at.tile + r * TILE * bytesPerCell, bytesPerCell);
      }
      packer.put(bytes.subarray(at.tile, at.tile + TILE * TILE * bytesPerCell));
      if (packer.isFull) yield packer.take();
    }
    while (!packer.isEmpty) yield packer.take();
  } finally {
    packer.close();
  }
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
  const keys = crs && (crs.geoKeys ?? (await import("../../crs/to-keys.js")).toGeoKeys(crs));
  return [...(transform ? transformFields(transform) : []), ...(keys ? geoKeyFields(keys) : [])];
}
