// --grid DISTANCE: square cells, in the ground's own CRS if that is projected, and else in its UTM zone.
import { type Crs, commonCrs, isLonLat, WGS84 } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { LeastcostError } from "../errors.js";
import { Georeference, type Grid } from "../geo/georeference.js";
import { boxOf, converter, joinAtDateLine, mapPath } from "../geo/locate.js";
import { isRound } from "../geo/round-world.js";
import { pathsOf } from "../geo/shape.js";
import { areaOn } from "../geo/warp.js";
import type { StudySettings } from "../job/job.js";
import { forField } from "../job/option.js";
import type { Extent } from "../sources/extent.js";
import { readFeatureFile } from "./features.js";
import { type Files, isRaster, select } from "./files.js";
import { suppliedCrs } from "./rasters.js";
import type { StudyGrid } from "./setting.js";
import { sayAmount } from "./words.js";

export async function squaresOver(ground: StudyGrid, metres: number): Promise<StudyGrid> {
  if (!ground.transform)
    throw new LeastcostError(`--grid needs to know how large the cells of ${ground.name} are: georeference it.`);
  const crs = await planeOf(ground);
  const grid = crs === ground.crs ? onOwnMap(ground, metres) : await covering(ground, crs, metres);
  return { ...grid, isMade: true, cutFrom: ground.cutFrom && { whole: ground.cutFrom.whole } };
}

const nameOf = (metres: number) => `--grid ${sayAmount(metres, "m")}`;

/** From the ground's top left corner. On a round world the size is rounded, so that the cells go round it too. */
function onOwnMap(ground: Grid, metres: number): Grid {
  const { crs, width, height } = ground;
  const geo = new Georeference(ground);
  const corners = [0, height].flatMap((row) => [...geo.toMap(row, 0), ...geo.toMap(row, width)]);
  const [left, low, right, high] = boxOf([Float64Array.from(corners)]);
  const asked = metres / (crs?.metresPerUnit ?? 1);
  const side = isRound(ground) ? (right - left) / Math.max(Math.round((right - left) / asked), 1) : asked;
  const [cols, rows] = [right - left, high - low].map((span) => Math.max(Math.ceil(span / side - 1e-5), 1));
  return { name: nameOf(metres), width: cols, height: rows, crs, transform: [left, side, 0, high, 0, -side] };
}

/** With no raster: over --extent, or else over what is burnt. The cells lie on whole multiples of their size. */
export async function squaresOverBurns(settings: StudySettings, files: Files, metres: number): Promise<StudyGrid> {
  const { extent } = settings;
  const burnt = await forField("burn", () => boxOfBurns(settings, files));
  const stated = burnt?.crs ?? (await suppliedCrs(settings, files));
  const ground = extent ? boxGrid(extent.box, extent.isLonLat ? WGS84 : stated) : burnt;
  if (!ground)
    throw new LeastcostError("--grid with a distance needs something to cover: a raster, --burn or --extent.");
  const crs = stated && !isLonLat(stated) ? stated : await planeOf(ground);
  // A line on the box's edge lies in the cell beyond it.
  const grid = await covering(ground, crs, metres, extent ? 0 : 1);
  return { ...grid, isMade: true, cutFrom: extent && burnt && { whole: burnt } };
}

/** A box as one cell. */
function boxGrid([west, south, east, north]: Extent["box"], crs?: Crs): Grid {
  const span = east - west + (east < west && crs && isLonLat(crs) ? 360 : 0);
  if (span < 0)
    throw new LeastcostError("--extent has its west past its east: write WEST,SOUTH,EAST,NORTH.", "input", "extent");
  return { width: 1, height: 1, crs, transform: [west, span, 0, north, 0, south - north], name: "the burnt features" };
}

/** In the CRS of the first. Features that state none are lon/lat if they can be, as GeoJSON is. */
async function boxOfBurns(settings: StudySettings, files: Files): Promise<Grid | undefined> {
  const corners: number[] = [];
  let first: { crs?: Crs } | undefined;
  for (const { file } of settings.burn ?? []) {
    const selection = select(file, files);
    if (await isRaster(selection, files)) throw new LeastcostError(`${selection.name} is a raster: name it as --grid.`);
    const read = await readFeatureFile(selection, files);
    const paths = read.features.flatMap(({ shape }) => pathsOf(shape));
    const [left, low, right, high] = boxOf(paths);
    const fitsDegrees = Math.max(-left, right) <= 361 && Math.max(-low, high) <= 90;
    const own = read.crs ? await parseCrs(read.crs, `The CRS of ${selection.name}`) : undefined;
    const crs = own ?? (fitsDegrees ? WGS84 : await suppliedCrs(settings, files));
    first ??= { crs };
    const convert = await converter(crs, first.crs);
    for (const path of paths) {
      const box = boxOf([joinAtDateLine(mapPath(path, convert), first.crs && isLonLat(first.crs) ? 360 : 0)]);
      if (box.every(Number.isFinite)) corners.push(...box);
    }
  }
  if (!first || !corners.length) return undefined;
  const path = Float64Array.from(corners);
  const boxes = [
    path,
    ...(first.crs && isLonLat(first.crs) ? [mapPath(path, (x, y) => [x < 0 ? x + 360 : x, y])] : []),
  ];
  // Across the date line, if that is the shorter way.
  const [[west, south, east, north]] = boxes
    .map((each) => boxOf([each]))
    .sort((a, b) => a[2] - a[0] - (b[2] - b[0]) + 1e-6);
  const hair = 1e-9 * (1 + Math.abs(east) + Math.abs(north));
  return boxGrid([west, south - hair, east + hair, north], first.crs);
}

/** Farther from the middle of a zone, its projection cannot be computed. */
const MAX_DEGREES = 60;

async function planeOf(ground: Grid): Promise<Crs | undefined> {
  if (!ground.crs || !isLonLat(ground.crs)) return ground.crs;
  const geo = new Georeference(ground);
  if (Math.abs(geo.toMap(0, ground.width)[0] - geo.toMap(0, 0)[0]) > MAX_DEGREES)
    throw new LeastcostError(
      `--grid with a distance cannot cover over ${MAX_DEGREES} degrees of longitude: add --extent.`,
    );
  const [lon, lat] = (await converter(ground.crs, WGS84))(...geo.toMap(ground.height / 2, ground.width / 2));
  return commonCrs((lat < 0 ? 32701 : 32601) + (Math.floor((lon + 180) / 6) % 60));
}

async function covering(ground: Grid, crs: Crs | undefined, metres: number, margin = 0): Promise<Grid> {
  const side = metres / (crs?.metresPerUnit ?? 1);
  const lattice = { width: 1, height: 1, transform: [0, side, 0, 0, 0, -side] as const };
  const convert = await converter(ground.crs, crs);
  // The lattice is asked where the ground is from near it, so that a projection that repeats gives the nearest copy.
  const [row, col] = new Georeference(lattice)
    .toGrid(...convert(...new Georeference(ground).toMap(ground.height / 2, ground.width / 2)))
    .map(Math.floor);
  const area = await areaOn(ground, {
    ...lattice,
    crs,
    transform: [col * side, side, 0, -row * side, 0, -side],
  });
  const [left, top] = [(col + area.col - margin) * side, -(row + area.row - margin) * side];
  const [width, height] = [area.width, area.height].map((count) => Math.max(count, 1) + 2 * margin);
  return { name: nameOf(metres), width, height, crs, transform: [left, side, 0, top, 0, -side] };
}
