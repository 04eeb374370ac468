import { LeastcostError } from "../../src/errors.js";
import { wholeOf } from "../../src/grid/layer.js";
import { backdropOf, foregroundOf, washOf } from "../../src/picture/compose.js";
import { sample, skim } from "../../src/picture/patch.js";
import { type Answer, answerOf, type Marker, markers, named } from "../../src/study/answer.js";
import { findSites } from "../../src/study/places.js";
import { noRoute } from "../../src/study/questions/no-route.js";
import type { StudyArea } from "../../src/study/study.js";
import { sayRoute } from "../../src/study/words.js";
import type { Surface } from "../../src/types.js";
import { withDefaults } from "./defaults.js";
import { type Flags, type Job, type Keys, needsSearch, type Solved } from "./messages.js";
import { KEYS, type Searches } from "./searches.js";
import { studyKey, studyOf } from "./studies.js";

/** The scene for a job, less the pictures that the page already holds. */
export async function solve(searches: Searches, given: Job, held: Keys): Promise<Solved> {
  const { study, notices, barrier } = await studyOf(given);
  const job = { ...given, flags: withDefaults(study, given) };
  const frame = job.frame ?? wholeOf(study.grid);
  const keys: Keys = { backdrop: studyKey(job) + JSON.stringify(frame) };
  const backdrop = keys.backdrop === held.backdrop ? undefined : backdropOf(study, frame);

  let surface: Answer | undefined;
  let answer: Answer;
  let problem: string | undefined;
  try {
    if (job.command === "route" && !job.flags.tradeoffs) surface = await searches.surface(study, job);
    // At rest the route is asked for as the command line does, which may pick another among equals.
    answer =
      surface && job.pace !== "resting" ? await follow(study, surface, job.flags) : await searches.answer(study, job);
  } catch (error) {
    if (!(error instanceof LeastcostError)) throw error;
    problem = error.message;
    answer = answerOf(study, { title: "", report: {}, summary: [], places: await placesOf(study, job.flags) });
  }

  const washed = surface ?? answer;
  if (washed.result) keys.wash = KEYS[surface ? "surface" : "answer"](job) + JSON.stringify(frame);
  const isDraft = job.pace === "dragging" && keys.wash && keys.wash !== held.wash;
  if (isDraft) keys.wash += " draft";
  const wash = keys.wash === held.wash ? undefined : washOf(washed, frame, isDraft ? skim : sample);
  const scene = foregroundOf(answer, frame);
  // Notices of the ground stay. Those of a place would pile up as the pointer moves.
  const lasting = notices.filter((notice) => !notice.startsWith("cell:"));
  return {
    scene,
    keys,
    backdrop,
    wash,
    flags: job.flags,
    barrier,
    notices: lasting,
    problem,
    searches: searches.count,
  };
}

/** The route to the end, read off the surface with no new search. */
async function follow(study: StudyArea, { result, places }: Answer, flags: Flags): Promise<Answer> {
  const [from, to] = [[String(flags.from)], [String(flags.to)]];
  const surface = result as Surface;
  const ends = await study.places(to);
  const nearest = ends.flatMap(({ cells }) => cells).reduce((a, b) => (surface.at(b) < surface.at(a) ? b : a));
  const route = surface.route(nearest);
  if (!route)
    throw await noRoute(
      study,
      { from, to },
      { from: await study.places(from), to: await study.places(to) },
      { control: () => ({}) },
    );
  const caveat = needsSearch(flags) ? ["Turns and the budget apply once the pointer rests."] : [];
  return answerOf(study, {
    title: "Cheapest route",
    routes: [named(study, "route", route)],
    places: [...places, ...markers("to", ends)],
    report: {},
    summary: [sayRoute(route, study.unit, Boolean(study.elevation)), ...caveat],
  });
}

/** Where the places are, even on blocked cells, so that they can be dragged off them. */
async function placesOf(study: StudyArea, flags: Flags): Promise<Marker[]> {
  const anywhere = { ...study, isOpen: () => true };
  const found = (["from", "to"] as const).map(async (role) =>
    markers(role, await findSites(flags[role] ? [flags[role]] : [], anywhere).catch(() => [])),
  );
  return (await Promise.all(found)).flat();
}
