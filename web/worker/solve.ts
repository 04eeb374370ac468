import { LeastcostError } from "../../src/errors.js";
import { wholeOf } from "../../src/grid/layer.js";
import { backdropOf, foregroundOf, washOf } from "../../src/picture/compose.js";
import { withNearest } from "../../src/picture/nearest.js";
import { sample, skim } from "../../src/picture/patch.js";
import { type Answer, answerOf } from "../../src/study/answer.js";
import { routeOnSurface } from "../../src/study/questions/way-back.js";
import type { StudyArea } from "../../src/study/study.js";
import { studyKey, studyOf } from "./ground.js";
import { hasSurface, type Input, isPlainRoute, type Query, type Solved } from "./messages.js";
import { handlesOf, labelled } from "./pins.js";
import { KEYS, type Noted, parsed, type Searches } from "./searches.js";

const DRAFT = "A rough answer, until you let go.";

/** The scene for a query, less the pictures that the page already holds. */
export async function solve(searches: Searches, input: Input<"solve">): Promise<Solved> {
  const { pace, held, query: asked } = input;
  const open = await studyOf(asked);
  const { study } = open;
  const { job } = asked;
  const isOverSurface = hasSurface(job);
  // Under a limit, fewer moves may find no way at all.
  const mayDraft =
    study.graph.rules.moves.length > 8 &&
    !(job.maxSlope || job.maxSideSlope || job.flowEast) &&
    !(job.vary || job.variants) &&
    (isOverSurface || !(job.maxTurn || job.minRadius));
  const isDraft = pace === "dragging" && mayDraft && !searches.holds(isOverSurface ? "surface" : "answer", asked);
  const query = isDraft ? { ...asked, isDraft } : asked;
  const frame = input.frame ?? wholeOf(study.grid);
  const keys: Solved["keys"] = { backdrop: studyKey(query) + JSON.stringify(frame) };
  const backdrop = keys.backdrop === held.backdrop ? undefined : backdropOf(study, frame);
  const { value: handles } = await open.noting(() => handlesOf(study, job));

  let surface: Noted | undefined;
  let noted: Noted;
  let fault: Solved["fault"];
  try {
    if (isOverSurface) surface = await searches.surface(open, query);
    const start = surface?.value;
    // At rest the route is asked for as the command line does, which may pick another among equals.
    noted = await (start && pace !== "resting"
      ? open.noting(() => follow(study, start, query))
      : searches.answer(open, query));
  } catch (error) {
    if (!(error instanceof LeastcostError)) throw error;
    fault = { message: error.message, field: error.field };
    const places = handles.map(({ role, cell }) => ({ role, name: "1", cells: [cell] }));
    noted = { value: answerOf(study, { title: "", report: {}, summary: [], places }), notices: [] };
  }

  const washed = (surface ?? noted).value;
  keys.wash = KEYS[surface ? "surface" : "answer"](query) + JSON.stringify(frame);
  const isCoarse = pace === "dragging" && keys.wash !== held.wash;
  if (isCoarse) keys.wash += " coarse";
  const wash = keys.wash === held.wash ? undefined : washOf(washed, frame, isCoarse ? skim : sample);
  if (!wash && keys.wash !== held.wash) keys.wash = undefined;
  const foreground = foregroundOf(noted.value, frame);
  const pins = labelled(foreground.pins, noted.value, job, isPlainRoute(job) ? surface?.value.result : undefined);
  return {
    scene: {
      ...foreground,
      pins,
      summary: isDraft ? [...foreground.summary, DRAFT] : foreground.summary,
      backdrop,
      wash: wash && (isCoarse ? wash : withNearest(wash, washed, frame)),
    },
    keys,
    isDraft: pace !== "resting",
    handles,
    notices: [...new Set([...(surface?.notices ?? []), ...noted.notices])],
    // How the painted barriers' file is read is no concern of whoever painted them.
    groundNotices: open.notices.filter((notice) => !notice.startsWith(`${query.barrier?.name} `)),
    fault,
    searches: searches.count,
  };
}

/** The route to the end, read off the surface with no new search. */
async function follow(study: StudyArea, { result, places }: Answer, query: Query): Promise<Answer> {
  const answer = await routeOnSurface(study, result, parsed(query).to ?? [], "to");
  const caveat = isPlainRoute(query.job) ? [] : ["The route's own options apply once the pointer rests."];
  return { ...answer, places: [...places, ...answer.places], summary: [...answer.summary, ...caveat] };
}
