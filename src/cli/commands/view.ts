import { spawn } from "node:child_process";
import { dirname } from "node:path";
import { LeastcostError } from "../../errors.js";
import { type Given, type JobInput, STUDY_OPTIONS } from "../../job/job.js";
import { readJobFile } from "../../job/job-file.js";
import { count, toggle } from "../../job/kinds.js";
import { PEOPLE } from "../../job/options/people.js";
import { PLACES } from "../../job/options/places.js";
import { parseJob, parseOptions } from "../../job/parse.js";
import { parsePoint } from "../../job/points.js";
import { flagsOf } from "../../job/spelling.js";
import { grouped } from "../flags.js";
import { readJobText } from "../input.js";
import type { Subcommand } from "../program.js";
import { notice, print } from "../terminal.js";
import { withValues } from "../variables.js";

const PAGE = {
  port: { kind: count, help: "the port (default: any free one)" },
  noOpen: { kind: toggle, help: "only print the address" },
};

const ASKED = {
  from: { ...PLACES.from, help: "the start; or, alone, a file of places to travel from" },
  to: { ...PLACES.to, help: "the end; or, alone, a file of places to travel to" },
  population: { ...PEOPLE.population, help: "the people to count near those places" },
};

type Flags = Given<typeof STUDY_OPTIONS & typeof ASKED>;

export const command: Subcommand<Flags & { port?: string; open: boolean }> = {
  summary: "a page in your browser, where the route follows the pointer",
  arguments: [["[file]", "heights, costs, or a job's .json (default: the example terrain)"]],
  flags: { Page: PAGE, Question: ASKED, ...grouped(STUDY_OPTIONS) },
  notes: "Only this computer can open the page, and it is given only the files named.",
  examples: [
    "view dem.tif",
    "view",
    "view --elevation dem.tif --cost cover.tif --classes speeds.csv --to clinics.csv --population people.tif",
    "view clinics.json",
  ],
  async run({ port: given, open, ...flags }, [file]) {
    const port = parseOptions(PAGE, { port: given }, "view").port ?? 0;
    if (port > 65535) throw new LeastcostError(`--port ${given} is too high: 65535 is the most.`);
    const isExample = file === undefined && !Object.keys(flags).length;
    const isSaved = /\.json$/i.test(file ?? "");
    const job = isExample ? undefined : await (isSaved ? jobIn(file, flags) : jobOf(flags, file));
    const { exampleResources, resourcesOf } = await import("../opening.js");
    const { serve } = await import("../serve.js");
    const address = await serve(job ? await resourcesOf(job, isSaved) : exampleResources(), port);
    print([`The page is at ${address}`, "Stop it with Ctrl-C."]);
    if (open && process.stdout.isTTY) openBrowser(address);
  },
};

async function jobIn(file: string, flags: Flags): Promise<JobInput> {
  const [flag] = flagsOf(flags);
  if (flag)
    throw new LeastcostError(`view has no use for ${flag} beside a job: put it in ${file}, or set it on the page.`);
  const { queue, ...job } = withValues(readJobFile(await readJobText(file), file));
  parseJob(job);
  if (queue) notice("The page searches by itself, so the job's queue is left out.");
  process.chdir(dirname(file));
  return job;
}

async function jobOf(flags: Flags, raster?: string): Promise<JobInput> {
  const { from, to, population, elevation, cost } = flags;
  if (population && from && to)
    throw new LeastcostError("--population goes with the places of either --from or --to: leave one out.");
  const isFile = [from ?? to ?? []].flat().some((place) => !parsePoint(place));
  const command = population || (isFile && !(from && to)) ? "surface" : "route";
  if (raster === undefined) return { command, ...flags };
  if (elevation && cost)
    throw new LeastcostError(`view has no use for ${raster} beside --elevation and --cost: leave one out.`);
  const { diskFiles } = await import("../../node/disk.js");
  const { rasterRole } = await import("../../study/role.js");
  const guess = async () => rasterRole(await diskFiles({ isForPage: true }).raster(raster.split("|")[0], {}));
  const role = elevation || (!cost && (await guess()) === "cost") ? "cost" : "elevation";
  return { command, ...flags, [role]: raster };
}

function openBrowser(address: string): void {
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  // With no browser to be found, the printed address still serves.
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
