// The elevation tiles of web maps: images in Web Mercator, whose colours stand for metres.
import { type Crs, WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { damaged, memorySource } from "../formats/bytes.js";
import { type ColourValue, readPngGrid } from "../formats/png-grid.js";
import type { Raster } from "../formats/raster.js";
import { StoredRaster } from "../formats/stored-raster.js";
import { checkSize, type Layer, MemoryLayer } from "../grid/layer.js";
import { constant } from "../grid/views.js";
import type { Reply } from "./http/exchange.js";
import { nameOfUrl, refusal, request, requestNow } from "./http/request.js";
import { Mosaic, type Piece } from "./mosaic.js";

export interface TerrainTiles {
  /** A URL with `{z}`, `{x}` and `{y}` in it. */
  tiles: string;
  /** By MapLibre's names: `mapbox` is Terrain-RGB. */
  encoding: "terrarium" | "mapbox";
  zoom: number;
  /** In degrees. */
  bounds: readonly [west: number, south: number, east: number, north: number];
}

/** The lowest value of each, black, is what programs write where they have no data. */
const ENCODINGS: Record<TerrainTiles["encoding"], ColourValue> = {
  terrarium: (red, green, blue) => (red + green + blue ? red * 256 + green + blue / 256 - 32768 : Number.NaN),
  mapbox: (red, green, blue) => (red + green + blue ? (red * 65536 + green * 256 + blue) / 10 - 10000 : Number.NaN),
};
const WEB_MERCATOR: Crs = {
  ...WGS84,
  name: "WGS 84 / Pseudo-Mercator",
  epsg: 3857,
  projection: { method: "webmerc", parameters: { lon_0: 0, x_0: 0, y_0: 0 } },
};
const EQUATOR = 2 * Math.PI * WGS84.datum.radius;
const MAX_ZOOM = 24;
const MAX_TILE_BYTES = 2 ** 24;
/** How servers say that they have no tile for a place. */
const NO_TILE = [204, 404];

function check({ tiles, encoding, zoom, bounds }: TerrainTiles): void {
  const need = (holds: boolean, field: string, what: string) => {
    if (!holds) throw new LeastcostError(`"${field}" needs ${what}.`, "input", field);
  };
  need(
    ["{z}", "{x}", "{y}"].every((part) => typeof tiles === "string" && tiles.includes(part)),
    "tiles",
    "a URL with {z}, {x} and {y} in it",
  );
  need(Object.hasOwn(ENCODINGS, encoding), "encoding", 'to be "terrarium", or "mapbox" for Terrain-RGB');
  need(Number.isInteger(zoom) && zoom >= 0 && zoom <= MAX_ZOOM, "zoom", `a whole number from 0 to ${MAX_ZOOM}`);
  const [west, south, east, north]: readonly number[] = Array.isArray(bounds) && bounds.length === 4 ? bounds : [];
  const isBox =
    [west, east].every((lon) => Math.abs(lon) <= 540) && west !== east && -90 <= south && south < north && north <= 90;
  need(isBox, "bounds", "to be [west, south, east, north] in degrees");
}

/** Bounds as shares of the world's square, from its top left. The right may lie past the date line. */
function sharesOf([west, south, east, north]: TerrainTiles["bounds"]) {
  const down = (lat: number) =>
    Math.min(1, Math.max(0, 0.5 - Math.asinh(Math.tan((lat * Math.PI) / 180)) / (2 * Math.PI)));
  const left = (((west / 360 + 0.5) % 1) + 1) % 1;
  return {
    left,
    right: left + Math.min(1, (east - west) / 360 + (east < west ? 1 : 0)),
    top: down(north),
    bottom: down(south),
  };
}

/** PNG is decoded here, to the last bit and in Node too. Any other image, such as WebP, needs a browser. */
function decode(url: string, reply: Reply, heightOf: ColourValue): Layer | Promise<Layer> | undefined {
  const name = nameOfUrl(url);
  if (NO_TILE.includes(reply.status)) return undefined;
  if (reply.status !== 200) throw refusal(url, reply);
  if (!reply.body) throw new LeastcostError(`${name} is over 16 MB, too much for a tile.`, "too-large");
  if (reply.body[0] === 0x89) return new StoredRaster(name, readPngGrid(memorySource(name, reply.body), 1, heightOf));
  if (typeof OffscreenCanvas === "undefined")
    throw new LeastcostError(`${name} is not a PNG, and only a browser reads other tiles.`);
  return drawn(name, reply.body, heightOf);
}

async function drawn(name: string, bytes: Uint8Array, heightOf: ColourValue): Promise<Layer> {
  const asStored = { colorSpaceConversion: "none", premultiplyAlpha: "none" } as const;
  const image = await createImageBitmap(new Blob([bytes.slice()]), asStored).catch(() => {
    throw damaged(name, "it is no image");
  });
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  const values = new Float32Array(width * height).map((_, i) =>
    data[4 * i + 3] ? heightOf(data[4 * i], data[4 * i + 1], data[4 * i + 2]) : Number.NaN,
  );
  return new MemoryLayer({ values, width, height, name });
}

/** A tile that is fetched when it is first needed, and then kept. `first` is one that has been fetched already. */
function tileAt(
  url: string,
  side: number,
  heightOf: ColourValue,
  notify: (notice: string) => void,
  first?: Layer,
): Layer {
  const size = { width: side, height: side };
  let cells = first;
  let loading: Promise<void> | undefined;
  const take = (found: Layer | undefined) => {
    if (found && (found.width !== side || found.height !== side))
      throw new LeastcostError(
        `${nameOfUrl(url)} has ${found.width} x ${found.height} pixels, but other tiles have ${side} x ${side}.`,
      );
    if (!found) notify(`There is no tile ${nameOfUrl(url)}, so its ground is blocked.`);
    cells = found ?? constant(size, Number.NaN);
    return cells;
  };
  const fetchNow = () => {
    const found = decode(url, requestNow(url, {}, MAX_TILE_BYTES), heightOf);
    if (!(found instanceof Promise)) return take(found);
    found.catch(() => {});
    throw new LeastcostError(`${nameOfUrl(url)} is not a PNG, so only the queries of router.async can read it.`);
  };
  return {
    ...size,
    read: (area, into, offset, stride) => (cells ?? fetchNow()).read(area, into, offset, stride),
    load() {
      if (cells) return undefined;
      loading ??= request(url, {}, MAX_TILE_BYTES)
        .then(async (reply) => void take(await decode(url, reply, heightOf)))
        .finally(() => (loading = undefined));
      return loading;
    },
  };
}

/** Servers may have no tiles for the sea, so several are tried. */
async function firstOf(urls: Set<string>, heightOf: ColourValue): Promise<{ url: string; cells: Layer }> {
  for (const url of urls) {
    const cells = await decode(url, await request(url, {}, MAX_TILE_BYTES), heightOf);
    if (cells) return { url, cells };
  }
  throw new LeastcostError(
    `There is no tile ${nameOfUrl([...urls][0])}, nor any at the edges of the bounds: check the URL, the zoom and the bounds.`,
  );
}

/** The pixels that the bounds touch, as a raster of metres. One tile is fetched now, to learn their size. */
export async function openTerrainTiles(terrain: TerrainTiles, notify: (notice: string) => void): Promise<Raster> {
  check(terrain);
  const { tiles, zoom, encoding, bounds } = terrain;
  const [count, heightOf, name] = [2 ** zoom, ENCODINGS[encoding], nameOfUrl(tiles)];
  const urlOf = (x: number, y: number) =>
    tiles.replace(/\{([zxy])\}/g, (_, axis: "z" | "x" | "y") => String({ z: zoom, x: x % count, y }[axis]));
  const { left, right, top, bottom } = sharesOf(bounds);
  const tileOf = (share: number) => Math.floor(count * share);
  const [ys, xs] = [
    [top, bottom],
    [left, right],
  ].map(([low, high]) => [(low + high) / 2, low + 1e-12, high - 1e-12].map(tileOf));
  const first = await firstOf(new Set(ys.flatMap((y) => xs.map((x) => urlOf(x, y)))), heightOf);
  const side = first.cells.width;
  if (first.cells.height !== side) throw damaged(nameOfUrl(first.url), "it is not square");

  const world = count * side;
  const [row, col] = [Math.floor(top * world + 1e-6), Math.floor(left * world + 1e-6)];
  const size = {
    width: Math.min(world, Math.ceil(right * world - 1e-6) - col),
    height: Math.ceil(bottom * world - 1e-6) - row,
  };
  checkSize(size.width, size.height, `${name} at zoom ${zoom}`);
  const pieces: Piece[] = [];
  for (let y = Math.floor(row / side); y * side < row + size.height; y++) {
    for (let x = Math.floor(col / side); x * side < col + size.width; x++) {
      const url = urlOf(x, y);
      pieces.push({
        row: y * side - row,
        col: x * side - col,
        layer: tileAt(url, side, heightOf, notify, url === first.url ? first.cells : undefined),
      });
    }
  }
  const pixel = EQUATOR / world;
  const raster = new StoredRaster(name, {
    ...{ format: "Terrain tiles", dataType: "Float32", bands: 1, cells: new Mosaic(size, pieces) },
    transform: [col * pixel - EQUATOR / 2, pixel, 0, EQUATOR / 2 - row * pixel, 0, -pixel],
  });
  return Object.assign(raster, { crs: WEB_MERCATOR, metresPerHeight: 1 });
}
