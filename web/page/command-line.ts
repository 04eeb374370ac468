import { flagOf } from "../../src/job/option.js";
import { BARRIER_FILE, type Job } from "../worker/messages.js";

/** One word for a POSIX shell, whatever it holds. */
const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const wordsOf = (options: object) =>
  Object.entries(options).flatMap(([name, values]) =>
    [values ?? []].flat().map((value: string) => `${flagOf(name)} ${quoted(value)}`),
  );

/** What downloads are called, less their endings. No input is likely to have such a name. */
export const stemOf = ({ command, flags }: Job) => `leastcost-${flags.tradeoffs ? "tradeoffs" : command}`;

/** The lines that write what the page shows. */
export function commandLine(job: Job, barrier?: string): string {
  const { command, flags, options } = job;
  const ground = barrier ? { ...options, barrier: [...(options.barrier ?? []), BARRIER_FILE] } : options;
  const line = (name: string, own: object, ...endings: string[]) =>
    [
      "leastcost",
      name,
      ...wordsOf(ground),
      ...wordsOf(own),
      ...endings.map((ending) => `-o ${stemOf(job)}.${ending}`),
    ].join(" ");
  const lines = barrier ? [`echo ${quoted(barrier)} > ${BARRIER_FILE}`] : [];
  if (command !== "route") lines.push(line(command, flags, "geojson", "tif"));
  else lines.push(line(command, flags, "geojson"));
  if (command === "route" && !flags.tradeoffs) lines.push(line("surface", { from: flags.from }, "tif"));
  return lines.join("\n");
}

export const contestLine = (problem: string, text: string) =>
  `echo ${quoted(text.trim())} | leastcost contest ${problem}`;
