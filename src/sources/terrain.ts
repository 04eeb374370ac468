// The elevation tiles of a web map, as one raster in Web Mercator.
import { type Crs, WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { damaged } from "../formats/bytes.js";
import type { ColourValue } from "../formats/png-grid.js";
import type { Raster } from "../formats/raster.js";
import { StoredRaster } from "../formats/stored-raster.js";
import { checkSize } from "../grid/layer.js";
import { nameOfUrl } from "./http/request.js";
import { Mosaic, type Piece } from "./mosaic.js";
import { firstOf, tileAt } from "./terrain-tile.js";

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

/** The pixels that the bounds touch, as a raster of metres. One tile is fetched now, to learn their size. */
export async function openTerrainTiles(terrain: TerrainTiles, hooks: Parameters<typeof tileAt>[3]): Promise<Raster> {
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
        layer: tileAt(url, side, heightOf, hooks, url === first.url ? first.cells : undefined),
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
