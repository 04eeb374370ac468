import { createInterface } from "node:readline";
import { quotedKey, reword } from "../../job/spelling.js";
import type { Subcommand } from "../program.js";
import { emitError, voice } from "../terminal.js";

export const command: Subcommand<object> = {
  summary: "for programs: keep a study open, and answer requests that come as lines of JSON",
  flags: {},
  notes: "It answers on standard error, as run --events does, and ends with its input.",
  examples: ["session"],
  async run() {
    Object.assign(voice, { hasEvents: true, reword: (text: string) => reword(text, quotedKey) });
    const session = new (await import("../session.js")).Session();
    let [turn, controller] = [Promise.resolve(), new AbortController()];
    for await (const line of createInterface({ input: process.stdin })) {
      if (line === "cancel") controller.abort();
      else {
        controller = new AbortController();
        const { signal } = controller;
        turn = turn.then(() => session.serve(JSON.parse(line), signal)).catch(emitError);
      }
    }
    // Whoever asked is gone.
    process.exit(0);
  },
};
