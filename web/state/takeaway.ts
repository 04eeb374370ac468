// The job now asked, as a command and as a file.
import { type JobInput, studyOptionsOf } from "../../src/job/job.js";
import { flagsOf } from "../../src/job/spelling.js";
import { plainJobsOf } from "../../src/job/variants.js";
import { WRITES } from "../../src/job/writes.js";
import { hasSurface, withBarrier } from "../worker/messages.js";
import { heldAt, jobWithPaths, usedPaths } from "./layers.js";
import { type Format, PARTS } from "./modes.js";
import { barrierOf } from "./query.js";
import { inputOf } from "./samples.js";
import { jobOf, type State, textsOf } from "./state.js";

/** One word for a POSIX shell, whatever it holds. */
const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** With each file's whole path, where that is known, so that it runs from any folder. */
const portableJob = (state: State): JobInput =>
  withBarrier(
    jobWithPaths(state, (path) => heldAt(state, path)?.path ?? path),
    barrierOf(state),
  );

/** Whether the job that was opened asks for one route of its curve. Its own outputs are then that route's. */
const hasPick = (state: State) => state.mode === "tradeoffs" && textsOf(state, "pick").length > 0;

/** It states its moves, since a later release may have other defaults. */
export function savedJob(state: State): JobInput {
  const job = portableJob(state);
  const moves = job.moves ?? (job.command === "friction" ? undefined : state.survey?.moves);
  return {
    ...job,
    moves,
    ...(state.mode === "tradeoffs" && (state.picked > 0 || hasPick(state)) && { pick: state.picked + 1 }),
  };
}

const isOfThePick = (mode: string, format: string) =>
  mode === "tradeoffs" && ["geojson", "gpx", "dxf"].includes(format);

/** What a download is called. It is never the name of an input, which the command would refuse to write over. */
export function downloadName(state: State, format: Format | "json"): string {
  const { mode, picked } = state;
  const stem = `leastcost-${isOfThePick(mode, format) ? `route-${picked + 1}` : mode}`;
  const taken = usedPaths(state);
  let name = `${stem}.${format}`;
  while (taken.includes(name)) name = `new-${name}`;
  return name;
}

/** The lines that write every download, and any output that the job itself names. */
export function commandLine(state: State): string {
  const job = portableJob(state);
  const line = (asked: JobInput, formats: Format[]) => {
    const output = [...new Set([asked.output ?? [], formats.map((format) => downloadName(state, format))].flat())];
    return ["leastcost", asked.command, ...flagsOf({ ...asked, output }).map(quoted)].join(" ");
  };
  const fetches = usedPaths(state).flatMap((name) => {
    const { address, path } = heldAt(state, name) ?? {};
    return address && !path
      ? `[ -e ${quoted(name)} ] || curl --create-dirs -fsSo ${quoted(name)} ${quoted(address)}`
      : [];
  });
  const [barrier, formats] = [barrierOf(state), formatsOf(state)];
  const further = formats.filter((each) => isOfThePick(state.mode, each) || (hasSurface(job) && each === "tif"));
  const [silent, pick] = [{ ...job, output: undefined, curves: undefined }, state.picked + 1];
  const furtherJob = state.mode === "route" ? surfaceJob(job) : { ...(hasPick(state) ? job : silent), pick };
  return [
    ...fetches,
    ...(barrier ? [`echo ${quoted(barrier.text)} > ${barrier.name}`] : []),
    line(
      hasPick(state) ? silent : job,
      formats.filter((each) => !further.includes(each)),
    ),
    ...(further.length ? [line(furtherJob, further)] : []),
  ].join("\n");
}

export const contestLine = ({ contest }: State) =>
  `echo ${quoted(inputOf(contest).trim())} | leastcost contest ${quoted(contest.problem)}`;

/** What the job can be written as. A route's raster is the surface from its start. */
export function formatsOf(state: State): Format[] {
  const job = jobOf(state);
  const grid = state.survey?.positions.grid;
  const hasDegrees = !grid || grid.degrees === "certain";
  // Degrees that are in doubt are not written.
  const isInDoubt = grid?.degrees === "doubtful";
  const isProfile = WRITES[job.command].table?.name.startsWith("profile") && !job.tradeoffs && !job.alternatives;
  const isBarred: Partial<Record<Format, boolean>> = {
    geojson: isInDoubt,
    gpx: !hasDegrees,
    csv: isInDoubt && (isProfile || "stations" in job),
  };
  return (Object.keys(PARTS) as Format[]).filter((format) => {
    const written = WRITES[job.command][PARTS[format]];
    if (format === "tif" && hasSurface(job)) return true;
    if (!written) return false;
    const isGiven = (key: string) => plainJobsOf(job).some((each) => key in each);
    return !isBarred[format] && !written.excludes?.some(isGiven) && (written.needs?.some(isGiven) ?? true);
  });
}

/** The costs from a route's start. */
const surfaceJob = (job: JobInput): JobInput => ({ ...studyOptionsOf(job), command: "surface", from: job.from });
