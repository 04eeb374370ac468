// Opening files: a job, those that a job waits for, newer copies, and new layers, all in one step.
import { LeastcostError } from "../../src/errors.js";
import type { JobInput } from "../../src/job/job.js";
import { readJobFile } from "../../src/job/job-file.js";
import { parseJob } from "../../src/job/parse.js";
import { sayList } from "../../src/study/words.js";
import type { Caller } from "../worker/messages.js";
import { type Change, placing } from "./findings.js";
import { baseName, heldAt, isSidecar, layersOf, stemOf } from "./layers.js";
import { missingLayers } from "./missing.js";
import { CONTEST, MODES, NOT_ON_THE_PAGE } from "./modes.js";
import { filesFor } from "./query.js";
import { pathOf, renamed, rowsOf, withoutGuesses } from "./roles.js";
import { type HeldFile, type State, stateOf, textsIn } from "./state.js";
import type { Workbench } from "./workbench.js";

const MAX_JOB_BYTES = 1e6;
const COMPARED_BYTES = 2 ** 24;

let lastId = 0;
export const held = (file: Omit<HeldFile, "id">): HeldFile => ({ ...file, id: ++lastId });

export const openFiles = (bench: Workbench, given: File[] | Promise<File[]>) =>
  bench.attempt(async (worker) => {
    const opened = await given;
    if (bench.state.mode === CONTEST && opened.length === 1 && /\.(in|txt)$/i.test(opened[0].name)) {
      const input = await opened[0].text();
      return bench.edit({ ...bench.state, contest: { ...bench.state.contest, input, case: 1 } });
    }
    const { job, others } = await withoutJob(opened);
    const names = others.map(({ name }) => name);
    const isTwin = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
    const files = new Map<string, HeldFile>();
    for (const blob of others)
      if (!isTwin(blob.name) && !(await isHeld(blob, bench.state)))
        files.set(nameFor(blob, bench.state), held({ blob }));

    const { change, faults } = job
      ? { change: asking(job, files), faults: [] as string[] }
      : await adding(worker, bench.state, files);
    const twins = [...new Set(names.filter(isTwin))];
    if (twins.length)
      faults.push(
        `The page tells files apart by their names, so it opens none of those called ${sayList(twins, 6, "or")}.`,
      );
    // The state is read anew, since it may have been edited meanwhile.
    const { state, remarks } = change(bench.state);
    const stems = rowsOf(state).map(({ path }) => stemOf(path));
    for (const name of files.keys())
      if (!job && isSidecar(name) && !stems.includes(stemOf(name)))
        remarks.push(`${name} waits for the file that it goes with.`);
    if (!job && !files.size && !faults.length)
      remarks.push(`${sayList(names)} ${names.length > 1 ? "are" : "is"} open already.`);
    if (job || files.size) bench.edit(state);
    bench.tell({ remarks, fault: faults.length ? { message: faults.join(" ") } : undefined });
  });

/** A job says what each of its files is for, so any others that come with it are taken for nothing. */
const asking =
  (job: JobInput, files: State["files"]): Change =>
  (before) => {
    let state = stateOf(job, withFiles(before, files).files, true);
    // A file that comes with it goes before a served one of its name.
    for (const { path } of layersOf(state)) {
      const own = [...files.keys()].find((name) => baseName(name) === baseName(path));
      if (own && !heldAt(state, path)?.blob) state = renamed(state, path, own);
    }
    const left = NOT_ON_THE_PAGE.filter((key) => key in job);
    return { state, remarks: left.map((key) => `The job's "${key}" is for the command line, and is left out.`) };
  };

/** Those that cannot be read are taken out of `files`. */
async function adding(worker: Caller, before: State, files: Map<string, HeldFile>) {
  const isAwaited = (name: string) =>
    missingLayers(before).some(({ path }) => baseName(path) === baseName(name)) ||
    before.guesses.some(({ standsFor }) => standsFor && baseName(standsFor) === baseName(name));
  // An awaited file may need the job's options to be read at all, and takes nothing's place.
  const names = [...files.keys()].filter((name) => !isSidecar(name) && !isAwaited(name)).sort();
  const { found, faults } = await worker.call(
    "inspect",
    () => ({ names, files: filesFor(withFiles(before, files), names) }),
    true,
  );
  const kept = [...files.keys()].filter((name) => !isSidecar(name) && !faults.has(name)).map(stemOf);
  for (const name of files.keys())
    if (faults.has(name) || (!kept.includes(stemOf(name)) && [...faults.keys()].map(stemOf).includes(stemOf(name))))
      files.delete(name);

  // The one file of lines that is opened where a line is asked for is that line.
  const { draws } = MODES[before.mode] ?? {};
  const lines = found.filter(({ role }) => role === "barrier" || role === "burn");
  if (draws && lines.length === 1 && !textsIn(before, draws).length) lines[0].role = draws;

  const holding = (state: State) => withFiles(state, files);
  const place = await placing(worker, before, holding(before), found, [...files.keys()].some(isAwaited));
  const change: Change = (state) => place(state, holding(state));
  return { change, faults: [...faults.values()] };
}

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

/** The files of a name that the user opened, or gave to `leastcost view`. */
const namesakes = (name: string, { files }: State) =>
  [...files].filter(([other, { isExample }]) => !isExample && baseName(other) === baseName(name));

/** Whether the study has this very file. One that has changed on the disk since it was opened cannot be read. */
async function isHeld(file: File, state: State): Promise<boolean> {
  const [[, { blob, address = "" } = {} as HeldFile] = []] = namesakes(file.name, state);
  try {
    const other = blob ?? (address ? await (await fetch(address)).blob() : undefined);
    if (other?.size !== file.size) return false;
    for (let at = 0; at < file.size; at += COMPARED_BYTES) {
      const [ours, theirs] = await Promise.all(
        [file, other].map(async (each) => new Uint8Array(await each.slice(at, at + COMPARED_BYTES).arrayBuffer())),
      );
      if (!ours.every((byte, i) => byte === theirs[i])) return false;
    }
    return true;
  } catch {
    return false;
  }
}

/** An opened file never takes the name of one that is served, which a reload would put in its place. */
function nameFor({ name }: File, { files }: State): string {
  const isServed = [...files].some(
    ([other, { blob }]) => !blob && other === baseName(other) && stemOf(other) === stemOf(name),
  );
  return isServed ? `./${name}` : name;
}

/** A newer copy of a file has the older one's place, options and value, but not its sidecars. */
function withFiles(before: State, added: State["files"]): State {
  const names = [...added.keys()].filter((name) => !isSidecar(name));
  const replaced = names.filter((name) => before.files.has(name)).map(stemOf);
  const kept = [...before.files].filter(
    ([name, { blob }]) => !(blob && isSidecar(name) && replaced.includes(stemOf(name))),
  );
  let state: State = { ...before, files: new Map([...kept, ...added]) };
  for (const name of names) {
    for (const [other] of namesakes(name, before)) state = renamed(state, other, name);
    // The file that a job waited for has come after all.
    const standIn = state.guesses.find(({ standsFor }) => standsFor && baseName(standsFor) === baseName(name));
    if (standIn)
      state = renamed(
        withoutGuesses(state, (guess) => guess === standIn),
        pathOf(standIn),
        name,
      );
  }
  return state;
}
