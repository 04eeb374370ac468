import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import type { Decimal } from "../formats/tables/numbers.js";
import { checkConversion } from "../geo/check-conversion.js";
import { Georeference } from "../geo/georeference.js";
import type { Cell } from "../grid/layer.js";
import { parsePoint, type TypedPoint } from "../job/points.js";
import { select } from "./files.js";
import { type Found, openCell, pointOf, type SitePoint, type Terrain } from "./open-cell.js";

/** A place that a router takes as it is. */
export interface Site {
  /** Its `name` or `id` in its file, else its number. */
  name: string;
  /** Counted from 1, through all the places and features given. */
  number: number;
  /** Its value of the field that `id=` names. */
  id?: string;
  /** All are open. */
  cells: Cell[];
  /** The properties of its feature. */
  fields?: Record<string, unknown>;
  /** The decimal mark of its table. */
  decimal?: Decimal;
  /** With `snap`, where it is one point. */
  point?: SitePoint;
}

/** Reads `X,Y`, `lonlat:LON,LAT`, `cell:ROW,COL` and the names of files. `keepsSkipped` lists those too, with no cells. */
export async function findSites(specs: readonly string[], terrain: Terrain, keepsSkipped = false): Promise<Site[]> {
  let found: Found[] = [];
  for (const spec of specs) {
    const point = parsePoint(spec);
    if (point) {
      const at = await onGrid(point, spec, terrain);
      const cells = [openCell(at, spec, terrain)];
      found.push({ cells, point: terrain.snap === undefined ? undefined : pointOf(at, spec, cells) });
    } else if (/\.[a-z]\w*([:|?]|$)|[*/]/i.test(spec) || terrain.files.storage.list(spec.split("|", 1)[0]))
      found = found.concat(await (await import("./place-files.js")).placesIn(select(spec, terrain.files), terrain));
    else throw new LeastcostError(`"${spec}" is not a place: give X,Y, lonlat:LON,LAT, cell:ROW,COL or a file.`);
  }
  return found
    .map(({ name, ...rest }, i) => ({ name: name ?? String(i + 1), number: i + 1, ...rest }))
    .filter(({ cells, fields }) => cells.length || (keepsSkipped && fields));
}

/** A typed point in grid coordinates. */
async function onGrid({ kind, first, second }: TypedPoint, spec: string, terrain: Terrain): Promise<[number, number]> {
  const { grid } = terrain;
  if (kind === "cell") {
    if (!Number.isInteger(first) || !Number.isInteger(second))
      throw new LeastcostError(`${spec} needs a whole row and column.`);
    if (grid.stored && second === grid.width) return onGrid({ kind, first, second: 0 }, spec, terrain);
    if (first >= 0 && second >= 0 && first < grid.height && second < grid.width) return [first + 0.5, second + 0.5];
    throw new LeastcostError(
      `${spec} is outside ${grid.name}, which has rows 0 to ${grid.height - 1} and columns 0 to ${grid.width - 1}.`,
    );
  }
  const geo = new Georeference(grid);
  const inDegrees = kind === "lonlat";
  if (!inDegrees && geo.cellAt(first, second)) return geo.toGrid(first, second);
  const { fromLonLat, isOnEarth } = await import("../geo/lonlat.js");
  if (inDegrees && !isOnEarth(grid))
    throw new LeastcostError(
      `${spec} cannot be placed, since ${grid.name} has no CRS: give one with --crs, or use X,Y or cell:ROW,COL.`,
    );
  const toMap = await fromLonLat(grid);
  const isLonLatOnGrid = (lon: number, lat: number) =>
    isOnEarth(grid) && Math.abs(lat) <= 90 && Math.abs(lon) <= 360 && geo.cellAt(...toMap(lon, lat));
  if (inDegrees && isLonLatOnGrid(first, second)) {
    await checkConversion(grid, WGS84, spec, "give X,Y in the raster's CRS");
    return geo.toGrid(...toMap(first, second));
  }

  const corners = [geo.toMap(0, 0), geo.toMap(grid.height, grid.width)];
  const [xs, ys] = [0, 1].map((axis) =>
    corners
      .map((corner) => Number(corner[axis].toPrecision(8)))
      .sort((a, b) => a - b)
      .join(" to "),
  );
  let mend = `, which spans x ${xs} and y ${ys}`;
  if (isLonLatOnGrid(first, second)) mend = `: for degrees, write lonlat:${first},${second}`;
  else if (isLonLatOnGrid(second, first))
    mend = `: longitude and latitude seem to be swapped, so write lonlat:${second},${first}`;
  else if (geo.cellAt(second, first)) mend = `: x and y seem to be swapped, so write ${second},${first}`;
  throw new LeastcostError(`${spec} is outside ${grid.name}${mend}.`);
}
