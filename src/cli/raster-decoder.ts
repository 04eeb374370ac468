// A worker thread that decodes a GeoTIFF ahead of its reader.
import { workerData } from "node:worker_threads";
import { BlockDecoder } from "../formats/tiff/blocks.js";
import { TiffCells } from "../formats/tiff/cells.js";
import { FileSource } from "./file-bytes.js";
import type { DecodeJob } from "./raster-threads.js";

const { file, image, shared }: DecodeJob = workerData;
const decoder = await BlockDecoder.open(new FileSource(file.name, file.size, file.descriptor), image);
new TiffCells(decoder, shared).decodeAhead();
