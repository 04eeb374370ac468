// What the user can do beside editing: bring files in, and take results away.
import { LeastcostError } from "../../src/errors.js";
import { readJobFile, writeJobFile } from "../../src/job/job-file.js";
import { parseJob } from "../../src/job/parse.js";
import type { Caller } from "../worker/messages.js";
import { baseName, heldName, layersOf } from "./layers.js";
import { CONTEST, type Format, NOT_ON_THE_PAGE } from "./modes.js";
import { isSidecar, stemOf, withFindings } from "./opening.js";
import { filesFor, queryOf, unchosen } from "./query.js";
import { type HeldFile, type State, stateOf } from "./state.js";
import { barrierName, commandLine, contestLine, downloadName, portableJob, type Worked } from "./takeaway.js";
import type { Workbench } from "./workbench.js";

export type Save = (blob: Blob, name: string) => void;

const MAX_JOB_BYTES = 1e6;

let lastId = 0;
export const held = (file: Omit<HeldFile, "id">): HeldFile => ({ ...file, id: ++lastId });

/** GeoJSON may end in .json too. */
async function jobTextOf(file: File): Promise<string | undefined> {
  const text = /\.json$/i.test(file.name) && file.size < MAX_JOB_BYTES ? await file.text() : "";
  return /"(leastcost|command)"\s*:/.test(text) && !/"type"\s*:/.test(text) ? text : undefined;
}

/** An opened file never takes the name of one that is served, which a reload would put in its place. */
const nameFor = ({ name }: File, { files }: State) =>
  [...files].some(([other, { blob }]) => !blob && other === baseName(other) && stemOf(other) === stemOf(name))
    ? `./${name}`
    : name;

/** Takes a job file, the files that the job waits for, and any others as new layers: all in one step. */
export const openFiles = (bench: Workbench, opened: File[]) =>
  bench.attempt(async (worker) => {
    const texts = await Promise.all(opened.map(jobTextOf));
    const [jobFile, second] = opened.filter((_, at) => texts[at]);
    if (second) throw new LeastcostError(`${jobFile.name} and ${second.name} are both jobs: open one at a time.`);
    const input = jobFile && readJobFile(texts[opened.indexOf(jobFile)] as string, jobFile.name);
    if (input) parseJob(input);
    const others = new Map(
      opened.filter((blob) => blob !== jobFile).map((blob) => [nameFor(blob, bench.state), held({ blob })]),
    );
    const base = () => (input ? stateOf(input, bench.state.files) : bench.state);
    const awaited = layersOf(base()).flatMap(({ path }) => (input || !heldName(base(), path) ? baseName(path) : []));
    const names = [...others.keys()].filter((name) => !isSidecar(name) && !awaited.includes(baseName(name)));
    const withFiles = (refused: string[] = []): State => {
      const added = [...others].filter(([name]) => !refused.includes(name));
      return { ...base(), files: new Map([...base().files, ...added]) };
    };

    const findings = names.length ? await inspect(worker, withFiles(), names) : undefined;
    const fault = findings?.faults.size ? { message: [...findings.faults.values()].join(" ") } : undefined;
    if (fault && findings?.faults.size === opened.filter(({ name }) => !isSidecar(name)).length)
      throw new LeastcostError(fault.message);
    const { state, remarks } = findings
      ? withFindings(withFiles([...findings.faults.keys()]), findings)
      : { state: withFiles(), remarks: [] };
    const stems = layersOf(state).map(({ path }) => stemOf(path));
    for (const name of others.keys())
      if (isSidecar(name) && !stems.includes(stemOf(name)))
        remarks.push(`${name} waits for the file that it goes with.`);
    for (const key of NOT_ON_THE_PAGE)
      if (input && key in input) remarks.push(`The job's "${key}" is for the command line, and is left out.`);
    bench.edit(state);
    bench.tell({ remarks, fault });
  });

function inspect(worker: Caller, state: State, names: string[]) {
  const layers = layersOf(state).flatMap(({ slot, path, rest }) => {
    const name = heldName(state, path);
    return names.map(baseName).includes(baseName(path)) ? [] : [{ slot, path, name, isBare: !rest }];
  });
  const files = filesFor(state, [...names, ...layers.map(({ path }) => path)]);
  return worker.call("inspect", () => ({ names, layers, files }));
}

/** The file for the job that is asked at this moment, whether or not its answer is on the map yet. */
export function download(bench: Workbench, format: Format, save: Save): Promise<void> {
  const { state } = bench;
  return bench.attempt(async (worker) => {
    const blob = await worker.call("download", () => ({ query: queryOf(state), format, picked: state.picked }));
    save(blob, downloadName(state, format));
  });
}

/** What only the worker can tell of the job now asked. Undefined while some of that is awaited. */
function workedOf({ state, shown, isAnswered }: Workbench): Worked | undefined {
  const barrier = shown?.state.strokes === state.strokes || isAnswered ? shown?.barrier : undefined;
  if (unchosen(state).length || (state.strokes.length && !barrier)) return undefined;
  return { barrier, used: isAnswered ? shown?.scene.tracks[state.picked]?.used : undefined };
}

export function commandOf(bench: Workbench): string | undefined {
  if (bench.fault && !bench.fault.isPassing) return undefined;
  if (bench.state.mode === CONTEST) return contestLine(bench.state);
  const worked = workedOf(bench);
  return worked && commandLine(bench.state, worked);
}

/** The job's file, and that of its painted barriers. */
export async function saveJob(bench: Workbench, save: Save): Promise<void> {
  if (!workedOf(bench)) await bench.settled();
  const { state } = bench;
  const worked = workedOf(bench);
  if (!worked) return;
  save(new Blob([writeJobFile(portableJob(state))]), downloadName(state, "json"));
  if (worked.barrier) save(new Blob([worked.barrier]), barrierName(state));
}
