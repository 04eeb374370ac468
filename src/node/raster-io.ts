import type { OutputLayer, WriteOptions } from "../formats/raster-output.js";
import type { Grid } from "../geo/georeference.js";
import { fileSink } from "./file-bytes.js";

export async function writeRasterFile(
  descriptor: number,
  format: "tif" | "asc" | "npy",
  layer: OutputLayer,
  grid: Grid,
  options: WriteOptions = {},
): Promise<void> {
  const sink = fileSink(descriptor);
  if (format === "npy") return (await import("../formats/npy.js")).writeNpy(layer, sink, options);
  if (format === "asc") return (await import("../formats/ascii-grid.js")).writeAsciiGrid(layer, grid, sink, options);
  return (await import("../formats/tiff/write.js")).writeGeoTiff(layer, grid, sink, options);
}
