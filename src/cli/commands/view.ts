import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { LeastcostError } from "../../errors.js";
import { type Given, STUDY_OPTIONS } from "../../job/job.js";
import { count, toggle } from "../../job/kinds.js";
import { parseOptions, parseStudy } from "../../job/parse.js";
import { diskFiles } from "../../node/disk.js";
import { ifPresent } from "../../node/file-bytes.js";
import { likelyRole } from "../../study/role.js";
import { openStudy } from "../../study/study.js";
import { grouped } from "../flags.js";
import type { Subcommand } from "../program.js";
import { type Resource, serve } from "../serve.js";
import { print } from "../terminal.js";

type StudyOptions = Given<typeof STUDY_OPTIONS>;

const PAGE = {
  port: { kind: count, help: "the port (default: any free one)" },
  noOpen: { kind: toggle, help: "only print the address" },
};

export const command: Subcommand<StudyOptions & { port?: string; open: boolean }> = {
  summary: "a page in your browser, where the route follows the pointer",
  arguments: [["[raster]", "heights or costs (default: the example terrain)"]],
  flags: { Page: PAGE, ...grouped(STUDY_OPTIONS) },
  notes: "Only this computer can open the page, and it is given only the files named.",
  examples: ["view dem.tif", "view", "view --elevation dem.tif --cost cover.tif --classes speeds.csv"],
  async run({ port: given, open, ...options }, [raster]) {
    const port = parseOptions(PAGE, { port: given }, "view").port ?? 0;
    if (port > 65535) throw new LeastcostError(`--port ${given} is too high: 65535 is the most.`);
    if (raster !== undefined) {
      if (options.elevation && options.cost)
        throw new LeastcostError(`view has no use for ${raster} beside --elevation and --cost: leave one out.`);
      options[options.elevation ? "cost" : options.cost ? "elevation" : likelyRole(raster)] = raster;
    }
    const address = await serve(Object.keys(options).length ? await resourcesOf(options) : {}, port);
    print([`The page is at ${address}`, "Stop it with Ctrl-C."]);
    if (open && process.stdout.isTTY) openBrowser(address);
  },
};

/** Opens the study here first, which finds its faults at once, and shows which files the page will need. */
async function resourcesOf(options: StudyOptions): Promise<Record<string, Resource>> {
  const sought = new Set<string>();
  await openStudy(parseStudy(options), diskFiles({ onOpen: (path) => sought.add(path), isForPage: true }));
  const paths = [...sought].filter((path) => ifPresent(path, () => statSync(path))?.isFile());
  const addresses = Object.fromEntries(paths.map((path, i) => [path, `files/${i}`]));
  return {
    "/opening.json": { text: JSON.stringify({ options, addresses }) },
    ...Object.fromEntries(paths.map((path) => [`/${addresses[path]}`, { path }])),
  };
}

function openBrowser(address: string): void {
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  // With no browser to be found, the printed address still serves.
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
