import { createRequire } from "node:module";
import type * as Commander from "commander";
import { LeastcostError } from "../errors.js";
import type { CommandHelp } from "../job/commands.js";
import { flagOf, type Option, type Options, usageOf } from "../job/option.js";
import { fail, write } from "./terminal.js";

// Requiring a CommonJS package is quicker than importing it.
const require = createRequire(import.meta.url);
const { Command, CommanderError, Option: Flag }: typeof Commander = require("commander");

export interface Subcommand<Given = never> extends CommandHelp {
  /** `<file>` or `[file]`, and its help. */
  arguments?: [usage: string, help: string][];
  /** By the headings under which the help lists them. */
  flags: Record<string, Options>;
  /** Gets the flags as they were typed, by their keys. */
  run(given: Given, args: string[]): Promise<void>;
}

const examplesText = (examples: string[]) => `\nExamples:\n${examples.map((line) => `  leastcost ${line}`).join("\n")}`;

export function createProgram(commands: (readonly [string, Subcommand])[]): Commander.Command {
  const program = new Command("leastcost")
    .description("Finds the cheapest way across a grid: routes, cost surfaces, round trips and corridors.")
    .version(require("../../package.json").version)
    .exitOverride()
    .configureOutput({ outputError: () => {}, writeOut: (text) => write(text).catch(fail) })
    .configureHelp({ optionDescription: (flag) => flag.description })
    .addHelpText(
      "after",
      `${examplesText(commands.map(([, { examples }]) => examples[0]))}\n\nFor a command's flags: leastcost COMMAND --help`,
    );
  for (const [name, { summary, flags, notes, examples, run, ...rest }] of commands) {
    const command = program.command(name).description(summary);
    for (const [usage, help] of rest.arguments ?? []) command.argument(usage, help);
    for (const [heading, group] of Object.entries(flags)) {
      for (const [key, option] of Object.entries(group))
        command.addOption(flagFor(key, option).helpGroup(`${heading}:`));
    }
    command.addHelpText("after", (notes ? `\n${notes}\n` : "") + examplesText(examples));
    command.action(() => run(command.opts() as never, command.args));
  }
  return program;
}

function flagFor(key: string, option: Option): Commander.Option {
  const { kind, help, repeats, bare, default: usual } = option;
  const name = flagOf(key);
  const flag = new Flag(
    usageOf(key, option),
    `${help}${usual ? ` (default: ${usual})` : ""}${repeats ? " (may repeat)" : ""}`,
  );
  if (kind.types.includes("boolean")) return flag;
  if (bare !== undefined) flag.preset(bare);
  return flag.argParser<string | string[] | undefined>((text, before) => {
    if (/^--[a-z]/.test(text)) throw new LeastcostError(`${name} needs a value.`);
    if (before === undefined) return text;
    if (!repeats) throw new LeastcostError(`${name} is given twice, and only one can hold.`);
    return [before, text].flat();
  });
}

export async function runProgram(program: Commander.Command): Promise<void> {
  process.on("uncaughtException", fail);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error);
    else if (error.code === "commander.help" && error.exitCode) process.exitCode = 2;
    else if (error.exitCode) fail(new LeastcostError(usageMessage(error, program)));
  }
}

/** Commander gives the flag at fault only in its message. */
function usageMessage({ code, message }: Commander.CommanderError, program: Commander.Command): string {
  const command = program.commands.find((each) => each.name() === process.argv[2]);
  const name = command?.name();
  const excess = code === "commander.excessArguments" ? command?.args.at(-1) : undefined;
  const [problem, suggestion] = message.replace(/^error: /, "").split("\n");
  const said =
    excess === undefined
      ? problem
          .replace(/^unknown option '(.*?)(=.*)?'$/, `${name ?? "leastcost"} does not take $1`)
          .replace(/^option '(.*)' argument missing$/, "$1 needs its value")
      : `${name} does not know what to do with "${excess}"`;
  // The shell makes many arguments of a pattern.
  const isPattern = /\.(tiff?|asc|hgt|zip|gz)$/i.test(excess ?? "");
  const guess = isPattern
    ? " (a pattern of tiles goes in quotes)"
    : suggestion
      ? ` ${suggestion.replace("(Did", "(did")}`
      : "";
  return `${said}${guess}; see leastcost ${name ? `${name} ` : ""}--help.`;
}
