import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { checkBand, lazyCells, parseNumber, type Stored } from "../../formats/stored.js";
import type { Geotransform } from "../../geo/grid.js";
import { type Area, type Layer, MemoryLayer, type Size } from "../../grid/layer.js";
import type { Runtime } from "../../runtime/runtime.js";
import { Mosaic, type Piece } from "../../sources/mosaic.js";
import { gdalPath, run, written } from "./programs.js";

/** What is used of `gdalinfo -json`. */
interface Info {
  driverLongName: string;
  files?: string[];
  size: [width: number, height: number];
  geoTransform?: Geotransform;
  coordinateSystem?: { wkt?: string };
  gcps?: unknown;
  metadata?: { SUBDATASETS?: Record<string, string>; ""?: Record<string, string>; GEOLOCATION?: unknown };
  bands: {
    type: string;
    noDataValue?: number | string;
    scale?: number;
    offset?: number;
    unit?: string;
    colorInterpretation?: string;
    categories?: string[];
    mask?: { flags: string[] };
    metadata?: { IMAGE_STRUCTURE?: { PIXELTYPE?: string } };
  }[];
}

/** A raster is converted a square at a time, as it is read. Starting GDAL takes about as long as one square. */
const SIDE = 2048;

export function infoOf(dataset: string): Info | undefined {
  const { output } = run("gdalinfo", ["-json", "-noct", "-norat", dataset]);
  // Some versions write numbers that JSON does not have.
  return output ? JSON.parse(output.replace(/(?<=":\s?)(-?Infinity|NaN)(?=,?$)/gm, '"$1"')) : undefined;
}

/** GDAL's name for one of the rasters that a file holds, such as `NETCDF:"dem.nc":height`. */
function chooseSubdataset({ metadata }: Info, path: string, layer: string | undefined): string {
  const datasets = Object.entries(metadata?.SUBDATASETS ?? {}).flatMap(([key, value]) =>
    key.endsWith("_NAME") ? value : [],
  );
  const names = datasets.map((dataset) => dataset.slice(dataset.lastIndexOf(":") + 1).replace(/^\/+/, ""));
  const chosen = datasets[layer === undefined && names.length === 1 ? 0 : names.indexOf(layer ?? "")];
  if (chosen) return chosen;
  if (!names.length)
    throw new LeastcostError(layer ? `${path} has only one raster: leave out layername.` : `${path} holds no raster.`);
  throw new LeastcostError(
    `${path} holds the rasters ${names.slice(0, 20).map(excerpt).join(", ")}: pick one, as in "${path}|layername=${names[0]}".`,
  );
}

/** By the CF conventions, these units make a NetCDF's axes longitude and latitude. It need name no CRS. With geolocation arrays, they are not its axes. */
function hasAxesInDegrees({ metadata, geoTransform }: Info): boolean {
  const units = Object.entries(metadata?.[""] ?? {}).flatMap(([key, value]) => (key.endsWith("#units") ? value : []));
  return (
    Boolean(geoTransform && !metadata?.GEOLOCATION) &&
    [/^degrees?_?e(ast)?$/i, /^degrees?_?n(orth)?$/i].every((axis) => units.some((unit) => axis.test(unit)))
  );
}

export function convertRaster(
  runtime: Runtime,
  path: string,
  band: number,
  layer: string | undefined,
  onOpen?: (path: string) => void,
): Stored | undefined {
  let dataset = gdalPath(path);
  let info = infoOf(dataset);
  if (info && (layer !== undefined || !info.bands.length)) {
    dataset = chooseSubdataset(info, path, layer);
    info = infoOf(dataset);
  }
  if (!info) return undefined;
  for (const file of info.files ?? []) onOpen?.(file);
  checkBand(band, info.bands.length, path);
  const { type, noDataValue, scale, offset, unit, mask, metadata, colorInterpretation, categories } =
    info.bands[band - 1];
  if (type.startsWith("C"))
    throw new LeastcostError(`${path} holds complex numbers (${type}), which are no heights or costs.`);
  const size = { width: info.size[0], height: info.size[1] };
  const bandOf = (which: string, isNarrow: boolean, isSigned = false) =>
    inSquares(runtime, size, isNarrow ? 4 : 8, (area) => convertArea(dataset, path, which, area, isNarrow, isSigned));
  return {
    ...{ format: info.driverLongName, dataType: type, bands: info.bands.length, scale, offset, unit },
    cells: bandOf(
      String(band),
      /^(Byte|Int8|U?Int16|Float32)$/.test(type),
      metadata?.IMAGE_STRUCTURE?.PIXELTYPE === "SIGNEDBYTE",
    ),
    mask:
      mask && !mask.flags.some((flag) => flag === "ALL_VALID" || flag === "NODATA")
        ? bandOf(`mask,${band}`, true)
        : undefined,
    hasClasses: colorInterpretation === "Palette" || categories !== undefined,
    hasAlpha: mask?.flags.includes("ALPHA"),
    nodata: parseNumber(noDataValue?.toString()),
    transform: info.geoTransform,
    hasControlPoints: info.gcps !== undefined,
    crs: info.coordinateSystem?.wkt || (hasAxesInDegrees(info) ? "EPSG:4326" : undefined),
  };
}

function inSquares(runtime: Runtime, size: Size, bytesPerCell: number, convert: (area: Area) => Layer): Layer {
  const pieces: Piece[] = [];
  for (let row = 0; row < size.height; row += SIDE) {
    for (let col = 0; col < size.width; col += SIDE) {
      const area = { row, col, width: Math.min(SIDE, size.width - col), height: Math.min(SIDE, size.height - row) };
      pieces.push({ row, col, layer: lazyCells(runtime, area, bytesPerCell, () => convert(area)) });
    }
  }
  return new Mosaic(size, pieces);
}

function convertArea(
  dataset: string,
  name: string,
  band: string,
  area: Area,
  isNarrow: boolean,
  isSigned: boolean,
): Layer {
  const { row, col, width, height } = area;
  const options = ["-q", "-of", "ENVI", "-ot", isNarrow ? "Float32" : "Float64", "-b", band, "-mask", "none"];
  const window = ["-srcwin", ...[col, row, width, height].map(String)];
  // ENVI's is a file of bare numbers. It is given a plain place, since it cannot state every other.
  const place = ["-a_ullr", "0", "1", "1", "0"];
  const bytes = written("gdal_translate", name, (target) => [...options, ...window, ...place, dataset, target]);
  if (!bytes) throw new LeastcostError(`${name} needs GDAL's gdal_translate, which is not on the PATH.`);
  const values = new (isNarrow ? Float32Array : Float64Array)(new Uint8Array(bytes).buffer);
  return new MemoryLayer({ values: isSigned ? Int8Array.from(values) : values, width, height, name });
}
