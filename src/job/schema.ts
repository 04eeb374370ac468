import { COMMAND_NAMES, COMMANDS, type Command } from "./commands.js";
import { GROUPS, JOB_VERSION, type Key, OF_A_SESSION } from "./job.js";
import { flagOf, helpOf, type Option, type Options } from "./option.js";
import { GROUND } from "./options/ground.js";
import { quotedKey, reword } from "./spelling.js";
import { WRITES } from "./writes.js";

/** What a form shows at first, beside the keys that a command requires. */
const BASIC: string[] = [
  ...([
    "from",
    "to",
    "within",
    "existing",
    "candidates",
    "closest",
    "links",
    "junctions",
    "population",
    "zones",
    "levels",
  ] as const),
  ...(["elevation", "cost", "classes", "barrier", "burn", "model", "maxSlope", "moves"] as const),
] satisfies Key[];

/** The JSON Schema of jobs. Its `x-` keywords hold what else a client needs to build a form or a function. */
export function jobSchema(): object {
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "leastcost job",
    description: "Everything that a leastcost command says. Paths are relative to the job's file.",
    oneOf: COMMAND_NAMES.map((command) => ({ $ref: `#/$defs/${command}` })),
    $defs: Object.fromEntries(COMMAND_NAMES.map((command) => [command, commandSchema(command)])),
  };
}

function commandSchema(command: Command): object {
  const taken = Object.entries<Options>(GROUPS).flatMap(([group, options]) =>
    Object.entries(options).flatMap(([key, option]) => (helpOf(option, command) ? [{ group, key, option }] : [])),
  );
  return {
    type: "object",
    description: COMMANDS[command].summary,
    properties: {
      $schema: { type: "string", description: "where an editor finds this schema" },
      leastcost: { const: JOB_VERSION, description: "the version of the job format" },
      command: { const: command, description: COMMANDS[command].summary },
      ...Object.fromEntries(taken.map(({ group, key, option }) => [key, optionSchema(key, option, command, group)])),
    },
    required: [
      "leastcost",
      "command",
      ...taken.filter(({ option }) => option.requiredBy?.includes(command)).map(({ key }) => key),
    ],
    additionalProperties: false,
    "x-writes": WRITES[command],
  };
}

function optionSchema(key: string, option: Option, command: Command, group: string): object {
  const { kind, repeats } = option;
  const one = {
    type: kind.types.length > 1 ? kind.types : kind.types[0],
    enum: kind.isOpen ? undefined : kind.choices,
  };
  return {
    description: reword(helpOf(option, command) ?? "", quotedKey),
    anyOf: [one, { type: "array", items: one, maxItems: repeats || kind.isList ? undefined : 1 }],
    default: option.default,
    examples: kind.isOpen ? kind.choices : undefined,
    "x-flag": flagOf(key),
    "x-group": group,
    "x-kind": kind.name,
    "x-unit": kind.unit,
    "x-needs": option.needs ?? option.needsIn?.[command],
    "x-reads": kind.reads,
    "x-value": kind.value,
    "x-output": kind.output,
    "x-ground": key in GROUND || undefined,
    "x-study": key in OF_A_SESSION || undefined,
    "x-bare": option.bare,
    "x-basic": BASIC.includes(key) || undefined,
  };
}
