import { sameCrs } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import { checkConversion } from "../geo/check-conversion.js";
import { Georeference, subgrid } from "../geo/georeference.js";
import type { Grid } from "../geo/grid.js";
import { bilinear, nearest } from "../geo/resample.js";
import { areaOn, warpOf } from "../geo/warp.js";
import type { Area } from "../grid/layer.js";
import { Mosaic, type Piece } from "./mosaic.js";
import { remade } from "./remade.js";

/** How far a tile's corners may lie from those of the lattice, in cells. */
const TOLERANCE = 0.01;

/** Where a tile lies on the lattice of the first, unless it is off it. */
function placeOn(lattice: Georeference, tile: Raster): Area | undefined {
  const { width, height, crs } = tile;
  if (crs && lattice.grid.crs && !sameCrs(crs, lattice.grid.crs)) return undefined;
  const own = new Georeference(tile);
  // The middle decides on which side of the date line a tile goes.
  const [x, y] = own.toMap(height / 2, width / 2);
  const [down, across] = lattice.toGrid(x, y);
  const [row, col] = [Math.round(down - height / 2), Math.round(across - width / 2)];
  const shift = lattice.toMap(down, across)[0] - x;
  const cell = Math.hypot(...own.toMap(0, 1).map((value, axis) => value - own.toMap(0, 0)[axis]));
  const agreeAt = (r: number, c: number) => {
    const [here, there] = [own.toMap(r, c), lattice.toMap(row + r, col + c)];
    return Math.hypot(here[0] + shift - there[0], here[1] - there[1]) <= TOLERANCE * cell;
  };
  return agreeAt(0, 0) && agreeAt(0, width) && agreeAt(height, 0) ? { row, col, width, height } : undefined;
}

function boxAround(areas: Area[]): Area {
  const least = (value: (area: Area) => number) => areas.reduce((low, area) => Math.min(low, value(area)), Infinity);
  const [row, col] = [least((area) => area.row), least((area) => area.col)];
  const [bottom, right] = [-least((area) => -area.row - area.height), -least((area) => -area.col - area.width)];
  return { row, col, width: right - col, height: bottom - row };
}

/** Tiles on both sides of the date line are joined across it, where that makes a narrower raster. */
function placesOf(tiles: Raster[], lattice: Grid): (Area | undefined)[] {
  const joined = new Georeference(lattice);
  const closest = tiles.map((tile) => placeOn(joined, tile));
  if (!joined.turn) return closest;
  const flat = new Georeference({ ...lattice, crs: undefined });
  const stated = tiles.map((tile, i) => closest[i] && placeOn(flat, tile));
  const widthOf = (areas: (Area | undefined)[]) => boxAround(areas.flatMap((area) => area ?? [])).width;
  return widthOf(closest) < widthOf(stated) ? closest : stated;
}

function checkAlike(tiles: Raster[]): void {
  const lost = tiles.find((tile) => !tile.transform);
  if (lost) throw new LeastcostError(`${lost.name} does not say where it lies, so it cannot be one of several tiles.`);
  const [first, ...others] = tiles.filter((tile) => tile.metresPerHeight || tile.unit);
  const odd = others.find(({ metresPerHeight, unit }) =>
    metresPerHeight && first.metresPerHeight
      ? Math.abs(metresPerHeight / first.metresPerHeight - 1) > 1e-5
      : unit?.toLowerCase() !== first.unit?.toLowerCase(),
  );
  if (odd)
    throw new LeastcostError(`The tiles ${first.name} and ${odd.name} have values in different units: convert one.`);
}

/** Two tiles of one folder or pattern that have the same extent are two kinds of raster, such as heights and their flags. */
export function checkNoTwins(tiles: Raster[], group: string): void {
  const byPlace = new Map<string, Raster>();
  for (const tile of tiles.filter(({ transform }) => transform)) {
    const geo = new Georeference(tile);
    const corners = [...geo.toMap(0, 0), ...geo.toMap(tile.height, tile.width)];
    const place = String([tile.crs?.name, ...corners.map((value) => value.toPrecision(9))]);
    const twin = byPlace.get(place);
    if (twin)
      throw new LeastcostError(
        `${twin.name} and ${tile.name} cover the same ground: name one of them, or a pattern for one kind, such as "${patternFor(twin.name, tile.name, group)}".`,
      );
    byPlace.set(place, tile);
  }
}

/** What a name has and its twin has not, in whole words. */
function patternFor(name: string, twin: string, group: string): string {
  const [ours, theirs] = [name, twin].map((path) => path.replace(/.*[/\\]/, "").split(/(?=[-_.])/));
  const first = ours.findIndex((word, at) => word !== theirs[at]);
  if (first < 0) return `${name.replace(/[^/\\]*$/, "")}*`;
  const last = ours.findLastIndex((word, at) => word !== theirs.at(at - ours.length));
  const own = ours.slice(first, Math.max(first, last) + 1).join("");
  const rest = last < ours.length - 2 ? `*${ours.at(-1)}` : ours.slice(Math.max(first, last) + 1).join("");
  return `${group.replace(/[/\\]$/, "")}/**/${first ? "*" : ""}${own}${rest}`;
}

/** The first tile's lattice, unless another's cells have less than half the area: its thin lines would be lost. */
async function latticeOf(tiles: Raster[], isHeights: boolean): Promise<Grid> {
  const crs = tiles.find((tile) => tile.crs)?.crs;
  const gridOf = ({ name, width, height, transform, crs: own }: Raster) => ({
    name,
    width,
    height,
    transform,
    crs: own ?? crs,
  });
  let lattice: Grid = gridOf(tiles[0]);
  for (const tile of isHeights ? [] : tiles) {
    if (placeOn(new Georeference(lattice), tile)) continue;
    const area = await areaOn(tile, lattice);
    if (area.width > 0 && area.height > 0 && (await warpOf(tile, subgrid(lattice, area))).isFiner)
      lattice = gridOf(tile);
  }
  return lattice;
}

/** One raster on one tile's lattice. Gaps have no data, and the first tile that has data wins. */
export async function joinTiles(name: string, tiles: Raster[], isHeights = false): Promise<Raster> {
  checkAlike(tiles);
  const lattice = await latticeOf(tiles, isHeights);
  const resample = async (tile: Raster, onto: Grid) => (isHeights ? bilinear : nearest)(tile, await warpOf(tile, onto));
  const places = placesOf(tiles, lattice);
  const areas = await Promise.all(tiles.map((tile, i) => places[i] ?? areaOn(tile, lattice)));
  const strays = tiles.filter((_, i) => !places[i]);
  const far = tiles.find((_, i) => !(areas[i].width > 0 && areas[i].height > 0));
  if (far) throw new LeastcostError(`${far.name} has no place on the grid of ${lattice.name}: check the CRS of each.`);
  const box = boxAround(areas);
  const pieces: Piece[] = [];
  for (const [i, area] of areas.entries()) {
    const layer = places[i] ? tiles[i] : await resample(tiles[i], subgrid(lattice, area));
    pieces.push({ row: area.row - box.row, col: area.col - box.col, layer });
  }
  const others = strays.length > 1 ? ` and ${strays.length - 1} more tiles are` : " is";
  const resampled = strays.length ? [`${strays[0].name}${others} resampled onto the grid of ${lattice.name}.`] : [];
  const foreign = strays.find(({ crs }) => crs?.datum.name !== lattice.crs?.datum.name);
  await checkConversion(lattice, foreign?.crs, `The cells of ${foreign?.name}`);
  const stated = tiles.find((tile) => tile.metresPerHeight) ?? tiles.find((tile) => tile.unit) ?? tiles[0];
  return remade(tiles[0], new Mosaic(box, pieces), {
    ...subgrid(lattice, box),
    ...{ name, unit: stated.unit, metresPerHeight: stated.metresPerHeight },
    hasClasses: tiles.some((tile) => tile.hasClasses),
    format: `${tiles.length} tiles (${[...new Set(tiles.map((tile) => tile.format))].join(", ")})`,
    // Tiles are alike, so one speaks for all.
    notices: [...(tiles.find((tile) => tile.notices.length)?.notices ?? []), ...resampled],
  });
}
