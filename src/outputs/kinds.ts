// The kinds of file that an answer can be written as. Each writer is loaded only when it is used.
import type { ByteSink } from "../formats/bytes.js";
import type { Band, WriteOptions } from "../formats/raster-output.js";
import type { Grid } from "../geo/georeference.js";
import type { Command } from "../job/commands.js";
import type { Part } from "../job/writes.js";
import type { Answer } from "../study/answer.js";
import { bandsOf } from "../study/exports/rasters.js";

/** `further` is the key of one of the answer's further rasters. */
export type Write = (
  sink: ByteSink,
  answer: Answer,
  options: WriteOptions & { command: Command; further?: string },
) => Promise<void>;

/** By extension. A kind that needs no part suits every answer: it is a picture, or has sheets. */
export type Kinds = Record<string, { needs?: Part; isSheets?: boolean; write: Write }>;

/** How often a long write gives Ctrl-C its turn. */
const PAUSE_MS = 100;

/** Writes the pieces that an exporter yields. */
export const inPieces =
  (load: () => Promise<(answer: Answer, command: Command) => AsyncIterable<string | Uint8Array>>): Write =>
  async (sink, answer, { command, signal }) => {
    let [pause, end] = [performance.now() + PAUSE_MS, 0];
    for await (const piece of (await load())(answer, command)) {
      const bytes = typeof piece === "string" ? new TextEncoder().encode(piece) : piece;
      sink.write(bytes, end);
      end += bytes.length;
      if (performance.now() < pause) continue;
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
      pause = performance.now() + PAUSE_MS;
    }
  };

const inBands =
  (write: (bands: Band[], grid: Grid, sink: ByteSink, options: WriteOptions) => Promise<void>): Write =>
  (sink, answer, { further, ...options }) => {
    const { bands, grid, float64 } = bandsOf(answer, further);
    return write(bands, grid, sink, { ...options, float64: options.float64 || float64 });
  };

export const KINDS: Kinds = {
  ".tif": {
    needs: "raster",
    write: inBands(async (...parts) => (await import("../formats/tiff/write.js")).writeBands(...parts)),
  },
  ".asc": {
    needs: "raster",
    write: inBands(async ([{ layer }], ...rest) =>
      (await import("../formats/ascii-grid.js")).writeAsciiGrid(layer, ...rest),
    ),
  },
  ".npy": {
    needs: "raster",
    write: inBands(async (bands, _, ...rest) => (await import("../formats/npy.js")).writeNpy(bands, ...rest)),
  },
  ".geojson": { needs: "shapes", write: inPieces(async () => (await import("../study/exports/geojson.js")).geoJson) },
  ".gpkg": {
    needs: "shapes",
    write: inPieces(async () => (await import("../study/exports/geopackage.js")).geoPackage),
  },
  ".gpx": { needs: "routes", write: inPieces(async () => (await import("../study/exports/gpx.js")).gpx) },
  ".dxf": { needs: "routes", write: inPieces(async () => (await import("../study/exports/dxf.js")).dxf) },
  ".csv": { needs: "table", write: inPieces(async () => (await import("../study/exports/csv.js")).csv) },
  ".xlsx": { isSheets: true, write: inPieces(async () => (await import("../study/exports/xlsx.js")).xlsx) },
  ".png": { write: inPieces(async () => (await import("../picture/png/index.js")).png) },
};
