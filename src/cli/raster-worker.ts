// A worker thread that decodes GeoTIFFs ahead of their reader, and compresses tiles for their writer.
import { parentPort } from "node:worker_threads";
import { BlockDecoder } from "../formats/tiff/blocks.js";
import { TiffCells } from "../formats/tiff/cells.js";
import { TilePacker } from "../formats/tiff/packer.js";
import { FileSource } from "./file-bytes.js";
import type { Job } from "./raster-threads.js";

parentPort?.on("message", async (job: Job) => {
  if ("slots" in job) return new TilePacker(job.slots).help();
  const decoder = await BlockDecoder.open(new FileSource(job.name, job.size, job.descriptor), job.image);
  new TiffCells(decoder, job.shared).decodeAhead();
});
