import { MemorySink } from "../../src/formats/bytes.js";
import { writeGeoTiff } from "../../src/formats/tiff/write.js";
import { asStored } from "../../src/study/align.js";
import { csv } from "../../src/study/exports/csv.js";
import { geoJson } from "../../src/study/exports/geojson.js";
import { gpx } from "../../src/study/exports/gpx.js";
import type { ResultGrid } from "../../src/types/core.js";
import { PARTS } from "../state/modes.js";
import type { Input } from "./messages.js";
import type { Searches } from "./searches.js";
import { completed } from "./solve.js";

/** The file that the command line writes. A route's raster is the surface from its start, and a curve's line the picked one. */
export async function download(searches: Searches, { format, picked, ...input }: Input<"download">): Promise<Blob> {
  const { open, query } = await completed(input.query);
  const isSurface = format === "tif" && query.job.command === "route";
  const { value: answer } = await (isSurface
    ? searches.surface(open, query)
    : searches.answer(open, query, PARTS[format]));
  if (format === "tif") {
    const sink = new MemorySink();
    await writeGeoTiff(...asStored(answer.result as ResultGrid, answer.grid), sink);
    return new Blob([sink.bytes]);
  }
  const routes = answer.tradeoffs ? [answer.routes[picked] ?? answer.routes[0]] : answer.routes;
  const pieces = [];
  for await (const piece of { geojson: geoJson, gpx, csv }[format]({ ...answer, routes })) pieces.push(piece);
  return new Blob(pieces);
}
