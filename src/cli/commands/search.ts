import { COMMANDS, type Command, type CommandHelp } from "../../job/commands.js";
import { optionsOf } from "../../job/job.js";
import { PLACES_NOTE } from "../../job/options/places.js";
import { grouped } from "../flags.js";
import type { Subcommand } from "../program.js";

/** A command whose flags are a job. */
export function searchCommand(command: Command): Subcommand<object> {
  const help: CommandHelp = COMMANDS[command];
  return {
    ...help,
    flags: grouped(optionsOf(command), command),
    notes: [PLACES_NOTE, ...(help.notes ? [help.notes] : [])].join("\n"),
    run: async (given) => (await import("../run-job.js")).runJob({ command, ...given }),
  };
}
