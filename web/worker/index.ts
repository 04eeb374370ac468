import { LeastcostError } from "../../src/errors.js";
import { callsOn } from "./calls.js";
import type { Reply, Request, Solved } from "./messages.js";
import { Searches, SUPERSEDED } from "./searches.js";

const PROGRESS_MS = 100;

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

let quietUntil = 0;
const searches = new Searches((progress) => {
  if (performance.now() < quietUntil) return;
  quietUntil = performance.now() + PROGRESS_MS;
  reply({ progress });
});
const calls = callsOn(searches);

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if ("next" in data) return searches.giveWayTo(data.next);
  quietUntil = performance.now() + PROGRESS_MS;
  try {
    const output = await calls[data.name](data.input as never);
    const { wash, backdrop } = (output as Partial<Solved>).scene ?? {};
    const patches = [wash?.patch, wash?.nearest, backdrop?.elevation, backdrop?.cost];
    reply(
      { output },
      patches.flatMap((patch) => patch?.values.buffer ?? []),
    );
    searches.prepare();
  } catch (error) {
    reply(replyTo(error));
  }
});

function replyTo(error: unknown): Reply {
  if (error === SUPERSEDED) return { isSuperseded: true };
  if (error instanceof LeastcostError)
    return { fault: { message: error.message, code: error.code, field: error.field } };
  console.error(error);
  // A browser gives no code to an array that it cannot allocate, nor to a module that it cannot load.
  return {
    failure:
      error instanceof RangeError
        ? "Memory ran out: crop the raster, or use the command line."
        : "Part of the page did not load, or failed: check the connection, or that leastcost view still runs, and try again.",
  };
}
