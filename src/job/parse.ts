import { modelsTaking } from "../cost/models.js";
import { LeastcostError } from "../errors.js";
import { COMMAND_NAMES, type Command } from "./commands.js";
import { type Job, OPTIONS, optionsOf, type Parsed, STUDY_OPTIONS, type StudySettings } from "./job.js";
import { nearestWord } from "./nearest.js";
import { blaming, flagOf, forField, type Option, type Options, pick, type Scalar } from "./option.js";
import { isGridWord } from "./options/ground.js";
import { MODEL_SETTINGS } from "./options/rules.js";
import { VARIANTS } from "./options/variants.js";
import { inVariant, variantsOf } from "./variants.js";

const fault = (key: string, message: string) => new LeastcostError(message, "input", key);

/** Checks all that can be checked without opening a file. */
export function parseJob(input: unknown): Job {
  const { leastcost: _, command, ...given } = objectOf(input, "A job");
  if (!COMMAND_NAMES.includes(command as Command)) {
    const wrong =
      command === undefined ? "A job needs a command" : `${JSON.stringify(command)} is not a command of a job`;
    throw fault("command", `${wrong}: choose from ${COMMAND_NAMES.join(", ")}.`);
  }
  const varied = parseOptions(VARIANTS, pick(given, VARIANTS), "A job");
  if (!varied.vary && !varied.variants) return parsePlain(command as Command, given);
  const variants = variantsOf(given, varied).map(({ name, changes, input: own }, at) => {
    const parse = () => parsePlain(command as Command, own);
    // What the first has wrong is the job's own fault, unless it is in one of that variant's keys.
    const blame = (error: LeastcostError) => {
      const value = changes[String(error.field)];
      if (varied.vary && /,\s*\S/.test(String(value))) error.message += " Give each value a --vary of its own.";
      if (at || value !== undefined) inVariant(name, error);
    };
    return { name, job: blaming(parse, blame) };
  });
  return { ...variants[0].job, variants };
}

function parsePlain(command: Command, given: object): Job {
  const options = optionsOf(command);
  const job = { command, ...parseOptions(options, given, command) } as Job;
  for (const [key, { requiredBy, kind, needsIn }] of Object.entries(options)) {
    if (key in job) checkNeeds(key, needsIn?.[command], job);
    if (requiredBy?.includes(job.command) && !(key in job))
      throw fault(key, `${command} needs ${flagOf(key)} <${kind.name}>.`);
  }
  checkStudy(job);
  checkNoise(job);
  return job;
}

export function parseStudy(input: unknown): StudySettings {
  const settings = parseOptions(STUDY_OPTIONS, input, "A study");
  checkStudy(settings);
  return settings;
}

/** `taker` is what a refusal says does not take an unknown key. */
export function parseOptions<Some extends Options>(options: Some, input: unknown, taker: string): Parsed<Some> {
  const parsed: Record<string, unknown> = {};
  for (const [key, given] of Object.entries(objectOf(input, taker))) {
    if (given === undefined || given === null) continue;
    if (!Object.hasOwn(options, key)) {
      const guess = Object.hasOwn(OPTIONS, key)
        ? ""
        : `; the nearest key is "${nearestWord(key, Object.keys(options))}"`;
      throw fault(key, `${taker} does not take ${JSON.stringify(key.slice(0, 80))}${guess}.`);
    }
    const value = forField(key, () => parseValue(options[key], given, flagOf(key)));
    if (value !== undefined) parsed[key] = value;
  }
  for (const key of Object.keys(parsed)) checkCompany(key, options[key], parsed);
  return parsed as Parsed<Some>;
}

function objectOf(input: unknown, what: string): Record<string, unknown> {
  if (typeof input === "object" && input !== null && !Array.isArray(input)) return input as Record<string, unknown>;
  throw new LeastcostError(`${what} needs an object of keys and values.`);
}

function parseValue({ kind, repeats }: Option, given: unknown, flag: string): unknown {
  const values: Scalar[] = Array.isArray(given) ? given : [given];
  for (const value of values) {
    if (!kind.types.includes(typeof value as never) || Array.isArray(value))
      throw new LeastcostError(`${flag} takes a ${kind.types.join(" or a ")}, not ${sayValue(value)}.`);
    if (typeof value === "string" && !value.trim()) throw new LeastcostError(`${flag} needs a value.`);
  }
  if (!values.length) return undefined;
  const parse = (value: Scalar) => kind.parse(value as never, flag);
  if (repeats) return values.map(parse);
  if (values.length === 1) return parse(values[0]);
  if (kind.isList) return parse(values.join(","));
  throw new LeastcostError(`${flag} takes one value, not a list of ${values.length}.`);
}

const sayValue = (value: unknown) =>
  typeof value === "object" && value
    ? Array.isArray(value)
      ? "a list of lists"
      : "an object"
    : String(value).slice(0, 80);

function checkNeeds(key: string, needs: readonly string[] | undefined, parsed: object): void {
  if (needs && !needs.some((other) => other in parsed))
    throw fault(key, `${flagOf(key)} needs ${needs.map(flagOf).join(" or ")}.`);
}

function checkNoise({ noise = [], elevation }: Job): void {
  const layers = noise.map(({ layer }) => layer);
  if (layers.includes("elevation") && !elevation) throw fault("noise", "--noise elevation= needs --elevation.");
  if (new Set(layers).size < layers.length) throw fault("noise", "--noise names a layer twice: keep one amount.");
}

/** Refuses an option that would have no effect, or that contradicts another. */
function checkCompany(key: string, { needs, alsoNeeds, excludes = {} }: Option, parsed: object): void {
  for (const some of [needs, alsoNeeds]) checkNeeds(key, some, parsed);
  for (const [other, reason] of Object.entries(excludes)) {
    if (other in parsed) throw fault(key, `${flagOf(key)} cannot go with ${flagOf(other)}, ${reason}: leave one out.`);
  }
}

/** The checks that hang on values, and not just on which keys are given. */
function checkStudy(settings: StudySettings): void {
  const { elevation, cost, multiply, add, flowEast, grid, per, model } = settings;
  if (!(elevation || cost || multiply || add || flowEast || grid))
    throw new LeastcostError(
      "Give the ground to cross: --elevation DEM, --cost RASTER or both; for features alone, --grid 10m.",
    );
  if (isGridWord(grid) && !(grid === "finer" ? elevation || cost : settings[grid as "cost"]))
    throw fault("grid", `--grid ${grid} needs ${grid === "finer" ? "--elevation or --cost" : `--${grid}`}.`);
  if (per === "cell" && elevation)
    throw fault("per", "--per cell cannot go with --elevation, since slopes need metres: leave one out.");
  for (const key of Object.keys(pick(settings, MODEL_SETTINGS))) {
    const names = modelsTaking(key);
    if (!elevation && key === "speed") continue;
    if (!names.some((name) => name === model)) throw fault(key, `${flagOf(key)} needs --model ${names.join(" or ")}.`);
  }
}
