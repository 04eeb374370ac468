import { MemorySink } from "../../src/formats/bytes.js";
import { writeGeoTiff } from "../../src/formats/tiff/write.js";
import { geoJson } from "../../src/study/exports/geojson.js";
import { gpx } from "../../src/study/exports/gpx.js";
import type { ResultGrid } from "../../src/types.js";
import type { Format, Job } from "./messages.js";
import type { Searches } from "./searches.js";
import { studyOf } from "./studies.js";

/** The file that the command line writes for a job. A route's raster is the surface from its start. */
export async function download(searches: Searches, job: Job, format: Format): Promise<Blob> {
  const { study } = await studyOf(job);
  const answer = await searches[format === "tif" && job.command === "route" ? "surface" : "answer"](study, job);
  if (format === "tif") {
    const sink = new MemorySink();
    await writeGeoTiff(answer.result as ResultGrid, answer.grid, sink);
    return new Blob([sink.bytes]);
  }
  const pieces = [];
  for await (const piece of { geojson: geoJson, gpx }[format](answer)) pieces.push(piece);
  return new Blob(pieces);
}
