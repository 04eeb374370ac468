import { decodeText } from "../../formats/text.js";
import { toggle } from "../../job/kinds.js";
import { readInput } from "../input.js";
import type { Subcommand } from "../program.js";
import { notice, write } from "../terminal.js";

export const command: Subcommand<{ show?: boolean }> = {
  summary: "solve a judge's problem: cave (4485), driving (10251) or hiking (1486)",
  arguments: [
    ["<problem>", "cave, driving or hiking, or its number"],
    ["[file]", "the input (default: standard input)"],
  ],
  flags: { Output: { show: { kind: toggle, help: "also draw each route, on standard error" } } },
  examples: ["contest cave cave.txt --show", "contest 10251 < driving.txt"],
  async run({ show }, [problem, file = "-"]) {
    const { solveContest } = await import("../../contest/index.js");
    const { output, cases, notices } = solveContest(problem, decodeText(await readInput(file)), {
      file: file === "-" ? undefined : file,
    });
    for (const each of notices) notice(each);
    await write(output);
    if (show) for (const each of cases) process.stderr.write(`\n${each.drawing().trimEnd()}\n`);
  },
};
