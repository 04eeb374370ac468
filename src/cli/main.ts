#!/usr/bin/env node
import { COMMAND_NAMES } from "../job/commands.js";
import { createProgram, runProgram, type Subcommand } from "./program.js";

type Load = () => Promise<{ command: Subcommand }>;

const searches = COMMAND_NAMES.map((name): [string, Load] => [
  name,
  async () => ({ command: (await import("./commands/search.js")).searchCommand(name) }),
]);

/** Each command's file is loaded only when it is run, or for the list in the help. */
const COMMANDS: Record<string, Load> = {
  ...Object.fromEntries(searches),
  run: () => import("./commands/run.js"),
  schema: () => import("./commands/schema.js"),
  worker: () => import("./commands/worker.js"),
  info: () => import("./commands/info.js"),
  contest: () => import("./commands/contest.js"),
  view: () => import("./commands/view.js"),
};

const asked = process.argv[2];
const names = Object.hasOwn(COMMANDS, asked) ? [asked] : Object.keys(COMMANDS);
const commands = await Promise.all(names.map(async (name) => [name, (await COMMANDS[name]()).command] as const));
await runProgram(createProgram(commands));
