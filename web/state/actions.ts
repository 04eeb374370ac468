// Taking results away. Each is for the job that was asked when its button was pressed, whatever is on the map.
import { writeJobFile } from "../../src/job/job-file.js";
import type { Caller } from "../worker/messages.js";
import { CONTEST, type Format } from "./modes.js";
import { barrierOf, queryOf } from "./query.js";
import type { State } from "./state.js";
import { isSurveyed, survey } from "./survey.js";
import { commandLine, contestLine, downloadName, savedJob } from "./takeaway.js";
import type { Workbench } from "./workbench.js";

export type Save = (blob: Blob, name: string) => void;

const whole = async (worker: Caller, state: State) =>
  isSurveyed(state) ? state : (await survey(worker, state, true))(state);

export function download(bench: Workbench, format: Format, save: Save): Promise<void> {
  const { state: asked, pickedNear } = bench;
  return bench.takeAway(async (worker) => {
    const state = await whole(worker, asked);
    const input = () => ({ query: queryOf(state), format, picked: state.picked, pickedNear });
    const { blob, picked } = await worker.call("download", input, true);
    save(blob, downloadName({ ...state, picked }, format));
  });
}

/** Undefined while some of the job is awaited. */
export function commandOf({ state, fault, pickedNear }: Workbench): string | undefined {
  if ((fault && !fault.isPassing) || !isSurveyed(state) || pickedNear !== undefined) return undefined;
  return state.mode === CONTEST ? contestLine(state) : commandLine(state);
}

/** The job's file, and that of its painted barriers. */
export async function saveJob(bench: Workbench, save: Save): Promise<void> {
  if (bench.pickedNear !== undefined) await bench.settled();
  const asked = bench.state;
  return bench.takeAway(async (worker) => {
    const state = await whole(worker, asked);
    const barrier = barrierOf(state);
    save(new Blob([writeJobFile(savedJob(state))]), downloadName(state, "json"));
    if (barrier) save(new Blob([barrier.text]), barrier.name);
  });
}
