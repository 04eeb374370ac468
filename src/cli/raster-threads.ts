import { Worker } from "node:worker_threads";
import type { Raster } from "../formats/raster.js";
import { StoredRaster } from "../formats/stored-raster.js";
import { type SharedCells, TiffCells } from "../formats/tiff/cells.js";
import type { Image } from "../formats/tiff/image.js";
import { FileSource } from "./file-bytes.js";

export interface DecodeJob {
  file: Pick<FileSource, "name" | "size" | "descriptor">;
  image: Image;
  shared: SharedCells;
}

/** Two threads outrun any search. */
const MAX_DECODERS = 2;

/** Starts threads that decode a GeoTIFF into memory that `raster` reads. Other formats are in memory already. */
export function decodeAhead(raster: Raster, threads: number): void {
  if (!(raster instanceof StoredRaster && raster.cells instanceof TiffCells)) return;
  const { source, image } = raster.cells.decoder;
  if (!(source instanceof FileSource)) return;
  const { name, size, descriptor } = source;
  const job: DecodeJob = { file: { name, size, descriptor }, image, shared: raster.cells.share() };
  for (let i = 0; i < Math.min(threads, MAX_DECODERS); i++) {
    const worker = new Worker(new URL("./raster-decoder.js", import.meta.url), { workerData: job });
    // What a thread fails to decode, the reader decodes or reports itself. The listener also keeps the file open.
    worker.on("error", () => source).unref();
  }
}
