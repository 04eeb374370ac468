// Taking results away. Each is for the job now asked, whatever is on the map.
import { writeJobFile } from "../../src/job/job-file.js";
import { CONTEST, type Format } from "./modes.js";
import { queryOf, unchosen } from "./query.js";
import { barrierName, commandLine, contestLine, downloadName, portableJob, type Worked } from "./takeaway.js";
import type { Workbench } from "./workbench.js";

export type Save = (blob: Blob, name: string) => void;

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
