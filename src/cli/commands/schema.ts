import { jobSchema } from "../../job/schema.js";
import type { Subcommand } from "../program.js";
import { write } from "../terminal.js";

export const command: Subcommand = {
  summary: "print the JSON Schema of job files",
  flags: {},
  examples: ["schema > leastcost.schema.json"],
  async run() {
    await write(`${JSON.stringify(jobSchema(), undefined, 2)}\n`);
  },
};
