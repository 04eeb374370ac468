#!/usr/bin/env node
import { COMMAND_NAMES } from "../job/commands.js";
import { searchCommand } from "./commands/search.js";
import { createProgram, runProgram, type Subcommand } from "./program.js";

type Load = () => Promise<{ command: Subcommand }>;

const searches = COMMAND_NAMES.map((name): [string, Load] => [name, async () => ({ command: searchCommand(name) })]);

/** The help loads every command's file, so each imports the engine only once it is run. */
const COMMANDS: Record<string, Load> = {
  ...Object.fromEntries(searches),
  run: () => import("./commands/run.js"),
  session: () => import("./commands/session.js"),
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
