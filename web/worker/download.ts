import { MemorySink } from "../../src/formats/bytes.js";
import { KINDS } from "../../src/outputs/kinds.js";
import { onePicked } from "../../src/study/questions/pick.js";
import { PARTS } from "../state/modes.js";
import { studyOf } from "./ground.js";
import { hasSurface, type Input, type Output, pickAmong } from "./messages.js";
import type { Searches } from "./searches.js";

/** The file that the command line writes. A route's raster is the surface from its start, and a curve's line the picked one. */
export async function download(searches: Searches, input: Input<"download">): Promise<Output<"download">> {
  const { query, format } = input;
  const open = await studyOf(query);
  const isSurface = format === "tif" && hasSurface(query.job);
  const { value: answer } = await (isSurface
    ? searches.surface(open, query)
    : searches.answer(open, query, PARTS[format]));
  const picked = pickAmong(
    answer.routes.map(({ route }) => route),
    input,
  );
  const [sink, isOfOne] = [new MemorySink(), answer.tradeoffs && format !== "csv"];
  const options = { command: query.job.command, float64: Boolean(query.job.float64) };
  await KINDS[`.${format}`].write(sink, isOfOne ? onePicked(answer, picked + 1) : answer, options);
  return { blob: new Blob([sink.bytes]), picked };
}
