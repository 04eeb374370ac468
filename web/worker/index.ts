import type { Progress } from "../../src/types.js";
import type { Calls, Reply, Request, Solved } from "./messages.js";
import { Searches, SUPERSEDED } from "./searches.js";
import { solve } from "./solve.js";
import { keepFiles } from "./studies.js";

const PROGRESS_MS = 100;

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

let quietUntil = 0;
const searches = new Searches((progress: Progress) => {
  if (performance.now() < quietUntil) return;
  quietUntil = performance.now() + PROGRESS_MS;
  reply({ progress });
});

const calls: Calls = {
  solve: ({ job, held }) => solve(searches, job, held),
  download: async ({ job, format }) => (await import("./download.js")).download(searches, job, format),
  contest: async (input) => (await import("./contest.js")).contest(input),
};

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if ("blobs" in data) return keepFiles(data.blobs);
  if ("next" in data) return searches.giveWayTo(data.next);
  quietUntil = performance.now() + PROGRESS_MS;
  try {
    const output = await calls[data.name](data.input as never);
    const { wash, backdrop } = output as Partial<Solved>;
    reply(
      { output },
      [wash?.patch, backdrop?.elevation, backdrop?.cost].flatMap((patch) => patch?.values.buffer ?? []),
    );
    searches.prepare();
  } catch (error) {
    const isMemory = error instanceof RangeError && /allocation|memory/i.test(error.message);
    if (error === SUPERSEDED) reply({ isSuperseded: true });
    else
      reply({
        error: isMemory ? "Memory ran out: crop the raster, or use the command line." : (error as Error).message,
      });
  }
});
