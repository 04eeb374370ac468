import { createRequire } from "node:module";
import type * as Commander from "commander";
import { LeastcostError } from "../errors.js";
import { fail } from "./terminal.js";

// Requiring a CommonJS package is quicker than importing it.
const require = createRequire(import.meta.url);
const { Command, CommanderError, Option }: typeof Commander = require("commander");

/** `--cost <raster>` and its help. A flag is optional and given at most once, unless its traits say otherwise. */
export type Flag = [usage: string, help: string, traits?: { repeats?: boolean; required?: boolean }];

export interface Subcommand<Options = never> {
  summary: string;
  /** `<file>` or `[file]`, and its help. */
  arguments?: [usage: string, help: string][];
  /** By the headings under which the help lists them. */
  flags: Record<string, Flag[]>;
  /** Said in the help, above the examples. */
  notes?: string;
  examples: string[];
  run(options: Options, args: string[]): Promise<void>;
}

const examplesText = (examples: string[]) => `\nExamples:\n${examples.map((line) => `  leastcost ${line}`).join("\n")}`;

export function createProgram(commands: (readonly [string, Subcommand])[]): Commander.Command {
  const program = new Command("leastcost")
    .description("Finds the cheapest way across a grid: routes, cost surfaces, round trips and corridors.")
    .version(require("../../package.json").version)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText(
      "after",
      `${examplesText(commands.map(([, { examples }]) => examples[0]))}\n\nFor a command's flags: leastcost COMMAND --help`,
    );
  for (const [name, { summary, flags, notes, examples, run, ...rest }] of commands) {
    const command = program.command(name).description(summary);
    for (const [usage, help] of rest.arguments ?? []) command.argument(usage, help);
    for (const [heading, group] of Object.entries(flags)) {
      for (const flag of group) command.addOption(optionOf(flag).helpGroup(`${heading}:`));
    }
    command.addHelpText("after", (notes ? `\n${notes}\n` : "") + examplesText(examples));
    command.action(() => run(command.opts() as never, command.args));
  }
  return program;
}

function optionOf([usage, help, { repeats = false, required = false } = {}]: Flag): Commander.Option {
  const option = new Option(usage, repeats ? `${help} (may repeat)` : help).makeOptionMandatory(required);
  if (!option.required) return option;
  return option.argParser<string | string[] | undefined>((value, before) => {
    if (!value.trim() || /^--[a-z]/.test(value)) throw new LeastcostError(`${option.long} needs a value.`);
    if (repeats) return [...(before ?? []), value];
    if (before !== undefined) throw new LeastcostError(`${option.long} is given twice, and only one can hold.`);
    return value;
  });
}

export async function runProgram(program: Commander.Command): Promise<void> {
  process.on("uncaughtException", fail);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error);
    else if (error.code === "commander.help" && error.exitCode) process.exitCode = 2;
    else if (error.exitCode) fail(new LeastcostError(usageMessage(error.message, program)));
  }
}

function usageMessage(message: string, program: Commander.Command): string {
  const name = program.commands.find((command) => command.name() === process.argv[2])?.name();
  const [problem, suggestion] = message.replace(/^error: /, "").split("\n");
  const said = problem
    .replace(/^unknown option '(.*?)(=.*)?'$/, `${name ?? "leastcost"} does not take $1`)
    .replace(/^required option '(.*)' not specified$/, `${name} needs $1`)
    .replace(/^option '(.*)' argument missing$/, "$1 needs its value")
    .replace(
      /^too many arguments.*/,
      `${name} does not know what to do with "${program.commands.find((each) => each.name() === name)?.args.at(-1)}"`,
    );
  const guess = suggestion ? ` ${suggestion.replace("(Did", "(did")}` : "";
  return `${said}${guess}; see leastcost ${name ? `${name} ` : ""}--help.`;
}
