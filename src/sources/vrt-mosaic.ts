import { LeastcostError } from "../errors.js";
import { readAsciiGrid } from "../formats/ascii-grid.js";
import type { ByteSource } from "../formats/bytes.js";
import { readHgt } from "../formats/hgt.js";
import { extensionOf } from "../formats/names.js";
import { checkBand, type Stored } from "../formats/stored.js";
import { StoredRaster } from "../formats/stored-raster.js";
import { loadCompressions } from "../formats/tiff/compression.js";
import { holdsType, type Vrt, type VrtFile, type VrtSource } from "../formats/vrt.js";
import type { Layer } from "../grid/layer.js";
import { cropped } from "../grid/views.js";
import { Mosaic } from "./mosaic.js";
import { isUrl, type Storage } from "./storage.js";

type TiffReader = typeof import("../formats/tiff/read.js");
type TileCheck = (tile: Stored, name: string) => void;

/** A band of a VRT that is a plain mosaic. It says where each tile lies, so none is opened until it is read. */
export async function mosaicOf(
  { sources, ...vrt }: Vrt,
  name: string,
  storage: Storage,
  check: TileCheck,
): Promise<Layer> {
  const [tiff] = await Promise.all([import("../formats/tiff/read.js"), loadCompressions()]);
  const pieces = sources.map((tile) => {
    const path = pathOf(tile, name, storage);
    if (!isUrl(path)) storage.note?.(path);
    return { ...tile.to, layer: tileAt(path, tile, storage, name, vrt.dataType, tiff, check) };
  });
  return new Mosaic(vrt, pieces);
}

/** A VRT on a server names no file of this computer. One that is a link has its tiles beside the file itself. */
export function pathOf({ path, isRelative }: VrtFile, vrt: string, { follow }: Storage): string {
  if (isUrl(path)) return path;
  if (isUrl(vrt)) return new URL(path.replace(/^\w+:/, ""), vrt).href;
  if (!isRelative || /^([/\\]|\w:)/.test(path)) return path;
  return (follow?.(vrt) ?? vrt).replace(/[^/\\]*$/, "") + path;
}

function tileAt(
  path: string,
  { band, from, nodata }: VrtSource,
  storage: Storage,
  vrt: string,
  dataType: string,
  { prepareTiff, readTiff }: TiffReader,
  check: TileCheck,
): Layer {
  let source: ByteSource | undefined;
  let layer: Layer | undefined;
  const sourceOf = () => {
    source ??= storage.open(path);
    if (!source)
      throw new LeastcostError(`${path}, a tile of ${vrt}, does not exist: put it back, or build the VRT again.`);
    return source;
  };
  const open = () => {
    const { name } = sourceOf();
    const kind = extensionOf(name);
    const stored =
      kind === "hgt"
        ? readHgt(sourceOf())
        : kind === "asc"
          ? readAsciiGrid(sourceOf(), true)
          : readTiff(sourceOf(), band);
    const { cells, bands } = stored;
    checkBand(band, bands, name);
    check(stored, name);
    const fits =
      from.row >= 0 && from.col >= 0 && from.row + from.height <= cells.height && from.col + from.width <= cells.width;
    if (!fits || !(kind === "asc" || holdsType(dataType, stored.dataType)))
      throw new LeastcostError(
        `${name} does not have the size or the data type that ${vrt} expects: build the VRT again.`,
      );
    // The VRT states the scale. A tile's own gaps count too, so that none is read as a value.
    return cropped(new StoredRaster(name, { ...stored, scale: 1, offset: 0 }, nodata), from);
  };
  const opened = () => {
    layer ??= open();
    return layer;
  };
  const load: Layer["load"] = (area, hold) =>
    layer ? layer.load?.(area, hold) : prepareTiff(sourceOf()).then(() => opened().load?.(area, hold));
  return {
    width: from.width,
    height: from.height,
    read: (area, into, offset, stride) => opened().read(area, into, offset, stride),
    load: isUrl(path) && /^[^?]*\.tiff?(\?|$)/i.test(path) ? load : undefined,
  };
}
