// One terrain tile: an image on a server, whose colours stand for metres.

import { LeastcostError } from "../errors.js";
import { damaged, memorySource, runtimeOf } from "../formats/bytes.js";
import { type ColourValue, readPngGrid } from "../formats/png-grid.js";
import { StoredRaster } from "../formats/stored-raster.js";
import { type Hold, type Layer, MemoryLayer } from "../grid/layer.js";
import { constant } from "../grid/views.js";
import type { Reply } from "./http/exchange.js";
import { nameOfUrl, refusal, request, requestNow } from "./http/request.js";
import type { Lent } from "./storage.js";

const MAX_TILE_BYTES = 2 ** 24;
/** How servers say that they have no tile for a place. */
const NO_TILE = [204, 404];

/** PNG is decoded here, to the last bit and in Node too. Any other image, such as WebP, needs a browser. */
function decode(url: string, reply: Reply, heightOf: ColourValue): Layer | Promise<Layer> | undefined {
  const name = nameOfUrl(url);
  // So does an S3 bucket that may not be listed, by 403. Where the URL has a key, that may have run out.
  if (NO_TILE.includes(reply.status) || (reply.status === 403 && url === name)) return undefined;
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

/** A tile that is fetched when it is first needed, and again if it has had to go. `first` has been fetched already. */
export function tileAt(
  url: string,
  side: number,
  heightOf: ColourValue,
  { notify, ...lent }: Lent & { notify(notice: string): void },
  first?: Layer,
): Layer {
  const size = { width: side, height: side };
  // What only a browser can decode could not be fetched again in the middle of a read.
  const holds = new Set<Hold>();
  let isDrawn = first instanceof MemoryLayer;
  const cells = runtimeOf(lent).cache.place<Layer>(() => isDrawn && [...holds].some((hold) => hold.isActive()));
  if (first) cells.set(first, 4 * side * side);
  let loading: Promise<void> | undefined;
  const take = (found: Layer | undefined) => {
    if (found && (found.width !== side || found.height !== side))
      throw new LeastcostError(
        `${nameOfUrl(url)} has ${found.width} x ${found.height} pixels, but other tiles have ${side} x ${side}.`,
      );
    if (!found) notify(`There is no tile ${nameOfUrl(url)}, so its ground is blocked.`);
    isDrawn = found instanceof MemoryLayer;
    return cells.set(found ?? constant(size, Number.NaN), found ? 4 * side * side : 0);
  };
  const fetchNow = () => {
    const found = decode(url, requestNow(lent, url, {}, MAX_TILE_BYTES), heightOf);
    if (!(found instanceof Promise)) return take(found);
    found.catch(() => {});
    throw new LeastcostError(`${nameOfUrl(url)} is not a PNG, so only the queries of router.async can read it.`);
  };
  return {
    ...size,
    read: (area, into, offset, stride) => (cells.get() ?? fetchNow()).read(area, into, offset, stride),
    load(_, hold) {
      for (const other of holds) if (!other.isActive()) holds.delete(other);
      holds.add(hold);
      if (cells.get()) return undefined;
      loading ??= request(url, {}, MAX_TILE_BYTES)
        .then(async (reply) => void take(await decode(url, reply, heightOf)))
        .finally(() => (loading = undefined));
      return loading;
    },
  };
}

/** Servers may have no tiles for the sea, so several are tried. */
export async function firstOf(urls: Set<string>, heightOf: ColourValue): Promise<{ url: string; cells: Layer }> {
  for (const url of urls) {
    const cells = await decode(url, await request(url, {}, MAX_TILE_BYTES), heightOf);
    if (cells) return { url, cells };
  }
  throw new LeastcostError(
    `There is no tile ${nameOfUrl([...urls][0])}, nor any at the edges of the bounds: check the URL, the zoom and the bounds, and whether it needs a key.`,
  );
}
