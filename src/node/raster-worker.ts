// A worker thread that decodes GeoTIFFs ahead of their reader, and compresses tiles for their writer.
import { parentPort } from "node:worker_threads";
import { BlockDecoder } from "../formats/tiff/blocks.js";
import { TiffCells } from "../formats/tiff/cells.js";
import { TilePacker } from "../formats/tiff/packer.js";
import { FileSource } from "./file-bytes.js";
import type { RasterTask } from "./raster-threads.js";

parentPort?.on("message", async (task: RasterTask) => {
  if ("slots" in task) return new TilePacker(task.slots).help();
  const decoder = await BlockDecoder.open(new FileSource(task.name, task.size, task.descriptor), task.image);
  new TiffCells(decoder, task.shared).decodeAhead();
});
