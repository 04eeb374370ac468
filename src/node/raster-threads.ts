import { Worker } from "node:worker_threads";
import type { Raster } from "../formats/raster.js";
import { StoredRaster } from "../formats/stored-raster.js";
import { type SharedCells, TiffCells } from "../formats/tiff/cells.js";
import type { Image } from "../formats/tiff/layout.js";
import type { Slots } from "../formats/tiff/packer.js";
import { FileSource } from "./file-bytes.js";

export type RasterTask =
  { slots: Slots } | { name: string; size: number; descriptor: number; image: Image; shared: SharedCells };

/** So many keep up with the main thread, which searches and writes. */
const MAX_WORKERS = 3;
const workers: Worker[] = [];

/** Jobs are only help: whatever a worker leaves undone, the main thread does, or reports, when it needs it. */
function post(task: RasterTask, threads: number): void {
  for (let i = 0; i < Math.min(threads, MAX_WORKERS); i++) {
    workers[i] ??= new Worker(new URL("./raster-worker.js", import.meta.url)).on("error", () => {});
    workers[i].unref();
    workers[i].postMessage(task);
  }
}

/** Has threads decode a GeoTIFF into memory that `raster` reads. Other formats are in memory already. */
export function decodeAhead(raster: Raster, threads: number): void {
  if (!(raster instanceof StoredRaster && raster.cells instanceof TiffCells)) return;
  const { source, image } = raster.cells.decoder;
  if (!(source instanceof FileSource)) return;
  const { name, size, descriptor } = source;
  post({ name, size, descriptor, image, shared: raster.cells.share() }, threads);
}

export const packingHelp = (threads: number) => (slots: Slots) => post({ slots }, threads);
