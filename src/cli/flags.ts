import type { Command } from "../job/commands.js";
import { GROUPS } from "../job/job.js";
import { helpOf, type Options } from "../job/option.js";

/** Some of a job's options by the headings of the help, each with its help for `command`. */
export function grouped(options: Options, command?: Command): Record<string, Options> {
  const within = (group: Options) =>
    Object.entries(group)
      .filter(([key]) => key in options)
      .map(([key, option]) => [key, command ? { ...option, help: helpOf(option, command) } : option]);
  return Object.fromEntries(
    Object.entries(GROUPS).map(([heading, group]) => [heading, Object.fromEntries(within(group))]),
  );
}
