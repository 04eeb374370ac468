import { availableParallelism } from "node:os";
import { LeastcostError } from "../errors.js";
import { openRaster, type Raster, type RasterOptions } from "../formats/raster.js";
import type { OutputLayer, WriteOptions } from "../formats/raster-output.js";
import type { Grid } from "../geo/georeference.js";
import { fileSink, openSource } from "./file-bytes.js";
import { usableBytes } from "./memory.js";

export interface RasterFileOptions extends RasterOptions {
  /** Says that most of the raster will be read, so that other threads may decode it beforehand. */
  readAhead?: boolean;
  /** Default: one for each core. */
  threads?: number;
}

/** Smaller rasters are done before a thread has started. */
const THREADED_CELLS = 3_000_000;
/** Decoding ahead takes in cells that no search may reach, so it needs this much to spare for each. */
const AHEAD_BYTES = 24;

function helpersFor({ width, height }: Grid, threads = availableParallelism()): number {
  return width * height >= THREADED_CELLS ? threads - 1 : 0;
}

export async function openRasterFile(path: string, options: RasterFileOptions = {}): Promise<Raster> {
  const source = openSource(path);
  if (!source) throw new LeastcostError(`${path} does not exist: check its name and folder.`);
  const raster = await openRaster(source, { sidecar: openSource, ...options });
  const helpers = helpersFor(raster, options.threads);
  const hasRoom = raster.width * raster.height * AHEAD_BYTES <= usableBytes();
  if (options.readAhead && helpers > 0 && hasRoom) (await import("./raster-threads.js")).decodeAhead(raster, helpers);
  return raster;
}

export async function writeRasterFile(
  descriptor: number,
  format: "tif" | "asc",
  layer: OutputLayer,
  grid: Grid,
  options: WriteOptions & { threads?: number } = {},
): Promise<void> {
  const sink = fileSink(descriptor);
  if (format === "asc") return (await import("../formats/ascii-grid.js")).writeAsciiGrid(layer, grid, sink, options);
  const helpers = helpersFor(layer.bounds ?? layer, options.threads);
  const share = helpers > 0 ? (await import("./raster-threads.js")).packingHelp(helpers) : undefined;
  return (await import("../formats/tiff/write.js")).writeGeoTiff(layer, grid, sink, { ...options, share });
}
