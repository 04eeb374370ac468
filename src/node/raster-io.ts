import { LeastcostError } from "../errors.js";
import { openRaster, type Raster, type RasterOptions } from "../formats/raster.js";
import type { OutputLayer } from "../formats/raster-output.js";
import type { TiffOptions } from "../formats/tiff/write.js";
import type { Grid } from "../geo/georeference.js";
import { fileSink, openSource } from "./file-bytes.js";

export async function openRasterFile(path: string, options: RasterOptions = {}): Promise<Raster> {
  const source = openSource(path);
  if (!source) throw new LeastcostError(`${path} does not exist: check its name and folder.`);
  return openRaster(source, { sidecar: openSource, ...options });
}

export async function writeRasterFile(
  descriptor: number,
  format: "tif" | "asc",
  layer: OutputLayer,
  grid: Grid,
  options: TiffOptions = {},
): Promise<void> {
  const sink = fileSink(descriptor);
  if (format === "asc") return (await import("../formats/ascii-grid.js")).writeAsciiGrid(layer, grid, sink, options);
  return (await import("../formats/tiff/write.js")).writeGeoTiff(layer, grid, sink, options);
}
