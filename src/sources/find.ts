import picomatch from "picomatch/posix.js";
import { LeastcostError } from "../errors.js";
import { isRasterName, isTileName } from "../formats/names.js";
import { isZip } from "./anywhere.js";
import { inFolder, type Storage } from "./storage.js";

/** This also ends links that lead round in a circle, and archives that hold themselves. */
const MAX_DEPTH = 6;
/** The file by which an Arc/Info grid, which is a folder, is opened. */
const GRID_HEADER = "hdr.adf";

/** Where a Copernicus DEM keeps its masks and error maps, beside each tile. */
const MASKS_FOLDER = "AUXFILES";

const isPattern = (name: string) => /[*?[]/.test(name);
const visibleIn = (storage: Storage, folder: string) =>
  storage
    .list(folder)
    ?.filter((name) => name[0] !== ".")
    .sort();

/** The rasters at or below `path`, in the order of their names. */
export function rastersIn(storage: Storage, path: string, isWanted = isTileName, depth = MAX_DEPTH): string[] {
  if (isWanted(path)) return [path];
  const names = (depth > 0 && visibleIn(storage, path)) || [];
  if (names.includes(GRID_HEADER)) return [inFolder(path, GRID_HEADER)];
  return names.flatMap((name) =>
    name === MASKS_FOLDER ? [] : rastersIn(storage, inFolder(path, name), isWanted, depth - 1),
  );
}

/** The rasters in a folder or a zip file: its tiles or, where it has none, any others. */
function tilesOf(storage: Storage, folder: string, layer?: string): string[] {
  const tiles = rastersIn(storage, folder);
  const all = tiles.length ? tiles : rastersIn(storage, folder, isRasterName);
  const chosen = layer === undefined ? all : all.filter((path) => [nameOf(path), stemOf(path)].includes(layer));
  if (chosen.length) return chosen;
  const others = all.slice(0, 10).map(stemOf).join(", ");
  throw new LeastcostError(
    all.length ? `${folder} has no raster ${layer}: it has ${others}.` : `${folder} holds no raster.`,
  );
}

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const stemOf = (path: string) => nameOf(path).replace(/\.\w+$/, "");

function matches(storage: Storage, folder: string, parts: string[], depth = MAX_DEPTH): string[] {
  if (!parts.length) return [folder];
  const [part, ...rest] = parts;
  const names = visibleIn(storage, folder) ?? [];
  if (part === "**") {
    const below = depth ? names.flatMap((name) => matches(storage, inFolder(folder, name), parts, depth - 1)) : [];
    return [...matches(storage, folder, rest), ...below];
  }
  // Only `*`, `?` and sets such as `[0-4]` are special, and not the brackets of `dem (1).tif`.
  const fits = picomatch(part.replace(/[(){}|+@"]|^!/g, "\\$&"), { posix: true, literalBrackets: false });
  return names.filter((name) => fits(name)).flatMap((name) => matches(storage, inFolder(folder, name), rest));
}

function expand(storage: Storage, pattern: string, layer?: string): string[] {
  const parts = pattern.split(/(?<=[/\\])/);
  const first = parts.findIndex(isPattern);
  const wild = parts.slice(first).map((part) => part.replace(/[/\\]$/, ""));
  const found = matches(storage, parts.slice(0, first).join(""), wild);
  // A pattern that leaves the extension open also meets the files beside the tiles.
  const isOpenEnded = /\*[/\\]?$/.test(pattern);
  const paths = found.flatMap((path) =>
    isOpenEnded ? rastersIn(storage, path) : isZip(path) ? tilesOf(storage, path, layer) : path,
  );
  if (!paths.length) throw new LeastcostError(`No raster matches ${pattern}: check the pattern and its folder.`);
  return [...new Set(paths)];
}

/** The files that a name which is not itself a raster file stands for: a folder, a zip file or a pattern. */
export function findTiles(storage: Storage, name: string, layer?: string): string[] {
  if (storage.list(name)) return tilesOf(storage, name, layer);
  if (isPattern(name)) return expand(storage, name, layer);
  throw new LeastcostError(`${name} does not exist: check its name and folder.`);
}
