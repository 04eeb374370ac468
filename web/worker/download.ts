import { MemorySink } from "../../src/formats/bytes.js";
import { writeGeoTiff } from "../../src/formats/tiff/write.js";
import { asStored } from "../../src/study/align.js";
import { csv } from "../../src/study/exports/csv.js";
import { geoJson } from "../../src/study/exports/geojson.js";
import { gpx } from "../../src/study/exports/gpx.js";
import { onePicked } from "../../src/study/questions/pick.js";
import type { ResultGrid } from "../../src/types/core.js";
import { PARTS } from "../state/modes.js";
import { studyOf } from "./ground.js";
import { type Input, type Output, pickAmong } from "./messages.js";
import type { Searches } from "./searches.js";

/** The file that the command line writes. A route's raster is the surface from its start, and a curve's line the picked one. */
export async function download(searches: Searches, input: Input<"download">): Promise<Output<"download">> {
  const { query, format } = input;
  const open = await studyOf(query);
  const isSurface = format === "tif" && query.job.command === "route";
  const { value: answer } = await (isSurface
    ? searches.surface(open, query)
    : searches.answer(open, query, PARTS[format]));
  const picked = pickAmong(
    answer.routes.map(({ route }) => route),
    input,
  );
  if (format === "tif") {
    const [sink, options] = [
      new MemorySink(),
      { unit: answer.resultUnit ?? answer.unit, float64: Boolean(query.job.float64) },
    ];
    await writeGeoTiff(...asStored(answer.result as ResultGrid, answer.grid), sink, options);
    return { blob: new Blob([sink.bytes]), picked };
  }
  const pieces = [];
  const write =
    format === "dxf" ? (await import("../../src/study/exports/dxf.js")).dxf : { geojson: geoJson, gpx, csv }[format];
  const written = answer.tradeoffs && format !== "csv" ? onePicked(answer, picked + 1) : answer;
  for await (const piece of write(written)) pieces.push(piece);
  return { blob: new Blob(pieces), picked };
}
