import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readJobFile } from "../../job/job-file.js";
import { toggle } from "../../job/kinds.js";
import { WORK } from "../../job/options/work.js";
import { quotedKey, reword } from "../../job/spelling.js";
import { readJobText } from "../input.js";
import type { Subcommand } from "../program.js";
import { voice } from "../terminal.js";
import { withValues } from "../variables.js";

export const command: Subcommand<{ json?: boolean; events?: boolean; threads?: string; maxMemory?: string }> = {
  summary: "run a job file, as --save-job writes one",
  arguments: [["<job>", "a JSON file, or - for standard input"]],
  flags: {
    Output: {
      json: { kind: toggle, help: "print one JSON object: the command's own, or the error" },
      events: { kind: toggle, help: "write notices, progress and errors to standard error as lines of JSON" },
    },
    Work: { threads: WORK.threads, maxMemory: WORK.maxMemory },
  },
  notes:
    "A job's keys are the flags in camelCase, and its paths are relative to its file. leastcost schema lists them.",
  examples: ["run clinics.json", "run - --json < job.json"],
  async run({ events = false, ...overrides }, [file]) {
    Object.assign(voice, { hasEvents: events, failsInJson: overrides.json });
    const stored = readJobFile(await readJobText(file), file === "-" ? "The input" : file);
    // What a program passes on for its user stays text.
    const input = { ...(events && file === "-" ? stored : withValues(stored)), ...overrides };
    Object.assign(voice, { failsInJson: input.json === true, reword: (text: string) => reword(text, quotedKey) });
    const { runJob } = await import("../run-job.js");
    // A pipe, as a shell makes for <(...), lies in no folder.
    if (file === "-" || !statSync(file).isFile()) return runJob(input);
    const path = resolve(file);
    // Every path, and every message that names one, is then as the job has it.
    process.chdir(dirname(path));
    return runJob(input, path);
  },
};
