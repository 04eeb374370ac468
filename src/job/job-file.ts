import { LeastcostError } from "../errors.js";
import { JOB_VERSION, type JobInput, OPTIONS } from "./job.js";
import type { Option } from "./option.js";
import { parsePoint } from "./points.js";

/** The keys and values of a job file, still to be parsed. */
export function readJobFile(text: string, name: string): JobInput {
  const { $schema: _, ...input } = parseJson(text, name) ?? {};
  const fault = (why: string) => new LeastcostError(`${name} ${why}.`, "input", "leastcost");
  const version = input.leastcost;
  if (version === undefined)
    throw fault(`is not a job: a job is an object that starts with "leastcost": ${JOB_VERSION}`);
  if (typeof version === "number" && version > JOB_VERSION)
    throw fault(`is a job of version ${version}, and this release runs version ${JOB_VERSION}: update leastcost`);
  if (version !== JOB_VERSION)
    throw fault(`has the version ${JSON.stringify(version)}: write "leastcost": ${JOB_VERSION}`);
  if (
    Object.values(input)
      .flat()
      .every((value) => typeof value !== "object" || !value)
  )
    checkKeysDiffer(text, name);
  return withGrid(input, "elevation") as JobInput;
}

/** The format began by counting cells on the elevation, even under a finer cost. So a job of cells that names no grid has that one. */
function withGrid(input: Record<string, unknown>, grid: string): Record<string, unknown> {
  const hasCells = Object.values(input)
    .flat()
    .some((value) => typeof value === "string" && parsePoint(value)?.kind === "cell");
  return input.elevation && input.cost && hasCells ? { ...input, grid: input.grid ?? grid } : input;
}

function parseJson(text: string, name: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, cause = message, position] = /^(.*) in JSON at position (\d+)/.exec(message) ?? [];
    const line = position ? ` on line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new LeastcostError(`${name} is not valid JSON${line} (${cause.replace(/\s+/g, " ")}).`);
  }
}

/** JSON.parse keeps the last of two equal keys, and says nothing. */
function checkKeysDiffer(text: string, name: string): void {
  const seen = new Set<string>();
  for (const [, quoted, colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g)) {
    if (!colon) continue;
    if (seen.has(quoted))
      throw new LeastcostError(`${name} has ${quoted} twice: keep one, or make a list.`, "input", JSON.parse(quoted));
    seen.add(quoted);
  }
}

/** The text of a job file: a key a line, in the order of the help. */
export function writeJobFile(input: JobInput): string {
  const values: Record<string, unknown> = { ...withGrid(input, "finer"), leastcost: JOB_VERSION };
  const lines = ["leastcost", "command", ...Object.keys(OPTIONS)]
    .filter((key) => values[key] !== undefined)
    .map((key) => `  "${key}": ${JSON.stringify(asInSchema(values[key], OPTIONS[key]))}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** A flag takes a choice in any letter case, but the schema lists one spelling. */
const asInSchema = (value: unknown, option?: Option) =>
  typeof value === "string" && option?.kind.choices && !option.kind.isOpen
    ? option.kind.parse(value as never, "")
    : value;

/** The same job with every value that starts with a path changed. */
export function mapPaths(input: JobInput, change: (text: string, key: string) => string): JobInput {
  const entries = Object.entries(input).map(([key, given]) => {
    const one = (value: unknown) =>
      typeof value === "string" && OPTIONS[key]?.kind.hasPath?.(value) ? change(value, key) : value;
    return [key, Array.isArray(given) ? given.map(one) : one(given)];
  });
  return Object.fromEntries(entries);
}
