// The job now asked, as a command and as a file.
import { type JobInput, studyOptionsOf } from "../../src/job/job.js";
import { flagsOf } from "../../src/job/spelling.js";
import { WRITES } from "../../src/job/writes.js";
import { baseName, heldName, jobWithPaths, layersOf, usedPaths } from "./layers.js";
import { type Format, PARTS } from "./modes.js";
import { inputOf } from "./samples.js";
import { jobOf, type State } from "./state.js";

/** One word for a POSIX shell, whatever it holds. */
const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** Painted barriers go into a job as a file, so that the page and the command line block the very same cells. */
export function barrierName(state: State): string {
  const taken = layersOf(state).map(({ path }) => baseName(path));
  for (let count = 1; ; count++) {
    const name = `painted-barrier${count > 1 ? `-${count}` : ""}.geojson`;
    if (!taken.includes(name)) return name;
  }
}

export const withBarrier = (job: JobInput, name?: string): JobInput =>
  name ? { ...job, barrier: [job.barrier ?? [], name].flat() } : job;

const heldAt = (state: State, path: string) => state.files.get(heldName(state, path) ?? "");

/** With each file's whole path, where that is known, so that it runs from any folder. */
export const portableJob = (state: State): JobInput =>
  withBarrier(
    jobWithPaths(state, (path) => heldAt(state, path)?.path ?? path),
    state.strokes.length ? barrierName(state) : undefined,
  );

/** What a download is called. No input is likely to have such a name. */
export function downloadName({ mode, picked }: State, format: Format | "json"): string {
  const isOneOfMany = mode === "tradeoffs" && (format === "geojson" || format === "gpx");
  return `leastcost-${isOneOfMany ? `route-${picked + 1}` : mode}.${format}`;
}

export interface Worked {
  /** The text of the painted barriers' file. */
  barrier?: string;
  /** What the picked route of a trade-off uses. */
  used?: number;
}

/** The lines that write what the page shows. */
export function commandLine(state: State, { barrier, used }: Worked): string {
  const job = portableJob(state);
  const line = (asked: JobInput, ...output: string[]) =>
    ["leastcost", asked.command, ...flagsOf({ ...asked, output: asked.output ?? output }).map(quoted)].join(" ");
  const fetches = usedPaths(state).flatMap((name) => {
    const { address, path } = heldAt(state, name) ?? {};
    return address && !path
      ? `[ -e ${quoted(name)} ] || curl --create-dirs -fsSo ${quoted(name)} ${quoted(address)}`
      : [];
  });
  const lines = [...fetches, ...(barrier ? [`echo ${quoted(barrier)} > ${barrierName(state)}`] : [])];
  if (state.mode === "tradeoffs") {
    lines.push(line(job, "leastcost-tradeoffs.geojson"));
    const { tradeoffs, gap: _, output: __, ...plain } = job;
    if (used !== undefined)
      lines.push(line({ ...plain, budget: `${tradeoffs}=${used}` }, downloadName(state, "geojson")));
  } else {
    const { raster } = WRITES[job.command];
    const formats = formatsOf(state).filter(
      (each) => each === "geojson" || (each === "tif" && raster && !raster.isExtra),
    );
    lines.push(line(job, ...formats.map((format) => downloadName(state, format))));
  }
  if (state.mode === "route") lines.push(line(surfaceJob(job), downloadName(state, "tif")));
  return lines.join("\n");
}

export const contestLine = ({ contest }: State) =>
  `echo ${quoted(inputOf(contest).trim())} | leastcost contest ${quoted(contest.problem)}`;

/** What the job can be written as. A route's raster is the surface from its start. */
export function formatsOf(state: State): Format[] {
  const job = jobOf(state);
  return (Object.keys(PARTS) as Format[]).filter((format) => {
    const written = WRITES[job.command][PARTS[format]];
    return written ? (written.needs?.some((key) => key in job) ?? true) : format === "tif" && state.mode === "route";
  });
}

/** The costs from a route's start. */
const surfaceJob = (job: JobInput): JobInput => ({ ...studyOptionsOf(job), command: "surface", from: job.from });
