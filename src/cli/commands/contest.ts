import { buffer } from "node:stream/consumers";
import { solveContest } from "../../contest/index.js";
import { LeastcostError } from "../../errors.js";
import { decodeText } from "../../formats/text.js";
import type { Subcommand } from "../program.js";
import { notice } from "../terminal.js";

export const command: Subcommand<{ show?: boolean }> = {
  summary: "solve a judge's problem: cave (4485), driving (10251) or hiking (1486)",
  arguments: [
    ["<problem>", "cave, driving or hiking, or its number"],
    ["[file]", "the input (default: standard input)"],
  ],
  flags: { Output: [["--show", "also draw each route, on standard error"]] },
  examples: ["contest cave cave.txt --show", "contest 10251 < driving.txt"],
  async run({ show }, [problem, file = "-"]) {
    const { output, cases } = solve(problem, decodeText(await readInput(file)), file);
    process.stdout.write(output);
    if (show) for (const each of cases) process.stderr.write(`\n${each.drawing().trimEnd()}\n`);
  },
};

function solve(problem: string, text: string, file: string) {
  try {
    return solveContest(problem, text);
  } catch (error) {
    if (error instanceof LeastcostError && file !== "-")
      error.message = error.message.replace(/line \d+/, (line) => `${line} of ${file}`);
    throw error;
  }
}

async function readInput(file: string): Promise<Uint8Array> {
  if (file === "-") {
    if (process.stdin.isTTY) notice("Reading the input from the keyboard; end it with Ctrl-D.");
    return buffer(process.stdin);
  }
  const [{ diskFiles }, { readFile }] = await Promise.all([
    import("../../node/disk.js"),
    import("../../study/files.js"),
  ]);
  return readFile(diskFiles(), file);
}
