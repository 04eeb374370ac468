import { LeastcostError } from "../../src/errors.js";
import type { JobInput } from "../../src/job/job.js";
import { readJobFile } from "../../src/job/job-file.js";
import { parseJob } from "../../src/job/parse.js";
import type { Caller } from "../worker/messages.js";
import { withFindings } from "./findings.js";
import { baseName, heldName, isSidecar, layersOf, stemOf } from "./layers.js";
import { NOT_ON_THE_PAGE } from "./modes.js";
import { filesFor } from "./query.js";
import { type HeldFile, type State, stateOf } from "./state.js";
import type { Workbench } from "./workbench.js";

const MAX_JOB_BYTES = 1e6;

let lastId = 0;
export const held = (file: Omit<HeldFile, "id">): HeldFile => ({ ...file, id: ++lastId });

/** Takes a job file, the files that the job waits for, and any others as new layers: all in one step. */
export const openFiles = (bench: Workbench, opened: File[]) =>
  bench.attempt(async (worker) => {
    const { job, others } = await withoutJob(opened);
    // The state is read anew after the worker's answer, since it may be edited meanwhile.
    const base = () => (job ? stateOf(job, bench.state.files) : bench.state);
    const files = new Map(others.map((blob) => [nameFor(blob, bench.state), held({ blob })]));
    const awaited = layersOf(base()).flatMap(({ path }) => (job || !heldName(base(), path) ? baseName(path) : []));
    const names = [...files.keys()].filter((name) => !isSidecar(name) && !awaited.includes(baseName(name)));

    const findings = names.length ? await inspect(worker, withFiles(base(), files), names) : undefined;
    for (const name of findings?.faults.keys() ?? []) files.delete(name);
    const message = [...(findings?.faults.values() ?? [])].join(" ");
    if (message && !job && [...files.keys()].every(isSidecar)) throw new LeastcostError(message);

    const holding = withFiles(base(), files);
    const { state, remarks } = findings ? withFindings(holding, findings) : { state: holding, remarks: [] };
    const stems = layersOf(state).map(({ path }) => stemOf(path));
    for (const name of files.keys())
      if (isSidecar(name) && !stems.includes(stemOf(name)))
        remarks.push(`${name} waits for the file that it goes with.`);
    for (const key of NOT_ON_THE_PAGE)
      if (job && key in job) remarks.push(`The job's "${key}" is for the command line, and is left out.`);
    bench.edit(state);
    bench.tell({ remarks, fault: message ? { message } : undefined });
  });

async function withoutJob(opened: File[]): Promise<{ job?: JobInput; others: File[] }> {
  const texts = await Promise.all(
    opened.map((file) => (/\.json$/i.test(file.name) && file.size < MAX_JOB_BYTES ? file.text() : "")),
  );
  // GeoJSON may end in .json too.
  const [file, second] = opened.filter(
    (_, at) => /"(leastcost|command)"\s*:/.test(texts[at]) && !/"type"\s*:/.test(texts[at]),
  );
  if (!file) return { others: opened };
  if (second) throw new LeastcostError(`${file.name} and ${second.name} are both jobs: open one at a time.`);
  const job = readJobFile(texts[opened.indexOf(file)], file.name);
  parseJob(job);
  return { job, others: opened.filter((each) => each !== file) };
}

/** An opened file never takes the name of one that is served, which a reload would put in its place. */
function nameFor({ name }: File, { files }: State): string {
  const isServed = [...files].some(
    ([other, { blob }]) => !blob && other === baseName(other) && stemOf(other) === stemOf(name),
  );
  return isServed ? `./${name}` : name;
}

/** The sidecars of a file go when another of its name takes its place. */
function withFiles(state: State, added: State["files"]): State {
  const replaced = [...added.keys()].filter((name) => !isSidecar(name) && state.files.has(name)).map(stemOf);
  const kept = [...state.files].filter(
    ([name, { blob }]) => !(blob && isSidecar(name) && replaced.includes(stemOf(name))),
  );
  return { ...state, files: new Map([...kept, ...added]) };
}

function inspect(worker: Caller, state: State, names: string[]) {
  const layers = layersOf(state).flatMap(({ slot, path, rest }) => {
    const name = heldName(state, path);
    return names.map(baseName).includes(baseName(path)) ? [] : [{ slot, path, name, isBare: !rest }];
  });
  const files = filesFor(state, [...names, ...layers.map(({ path }) => path)]);
  return worker.call("inspect", () => ({ names, layers, files }));
}
