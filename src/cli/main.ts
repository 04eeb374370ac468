#!/usr/bin/env node
import { createProgram, runProgram, type Subcommand } from "./program.js";

/** Each command's file is loaded only when it is run, or for the list in the help. */
const COMMANDS: Record<string, () => Promise<{ command: Subcommand }>> = {
  route: () => import("./commands/route.js"),
  surface: () => import("./commands/surface.js"),
  reach: () => import("./commands/reach.js"),
  corridor: () => import("./commands/corridor.js"),
  matrix: () => import("./commands/matrix.js"),
  network: () => import("./commands/network.js"),
  worker: () => import("./commands/worker.js"),
  info: () => import("./commands/info.js"),
  contest: () => import("./commands/contest.js"),
  view: () => import("./commands/view.js"),
};

const asked = process.argv[2];
const names = Object.hasOwn(COMMANDS, asked) ? [asked] : Object.keys(COMMANDS);
const commands = await Promise.all(names.map(async (name) => [name, (await COMMANDS[name]()).command] as const));
await runProgram(createProgram(commands));
