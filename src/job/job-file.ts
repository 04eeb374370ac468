import { LeastcostError } from "../errors.js";
import { JOB_VERSION, type JobInput, OPTIONS } from "./job.js";
import { readJson } from "./json.js";
import type { Option } from "./option.js";
import { inOrder } from "./options/variants.js";
import { parsePoint } from "./points.js";

/** The keys and values of a job file, still to be parsed. */
export function readJobFile(text: string, name: string): JobInput {
  const names: string[] = [];
  const onKey = (path: readonly string[]) => path.length === 2 && path[0] === "variants" && names.push(path[1]);
  const { $schema: _, ...input } = (readJson(text, name, onKey) ?? {}) as Record<string, unknown>;
  const fault = (why: string) => new LeastcostError(`${name} ${why}.`, "input", "leastcost");
  const version = input.leastcost;
  if (version === undefined)
    throw fault(`is not a job: a job is an object that starts with "leastcost": ${JOB_VERSION}`);
  if (typeof version === "number" && version > JOB_VERSION)
    throw fault(`is a job of version ${version}, and this release runs version ${JOB_VERSION}: update leastcost`);
  if (version !== JOB_VERSION)
    throw fault(`has the version ${JSON.stringify(version)}: write "leastcost": ${JOB_VERSION}`);
  const variants = input.variants as Record<string, unknown>;
  if (names.length && !Array.isArray(variants)) input.variants = inOrder(names.map((each) => [each, variants[each]]));
  return withGrid(input, "elevation") as JobInput;
}

/** The format began by counting cells on the elevation, even under a finer cost. So a job of cells that names no grid has that one. */
function withGrid(input: Record<string, unknown>, grid: string): Record<string, unknown> {
  const hasCells = Object.values(input)
    .flat()
    .some((value) => typeof value === "string" && parsePoint(value)?.kind === "cell");
  return input.elevation && input.cost && hasCells ? { ...input, grid: input.grid ?? grid } : input;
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
