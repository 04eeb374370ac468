import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import type { ByteSink } from "../formats/bytes.js";
import type { WriteOptions } from "../formats/raster-output.js";
import { checkConversion } from "../geo/check-conversion.js";
import type { Grid } from "../geo/georeference.js";
import { type Job, OPTIONS } from "../job/job.js";
import { flagOf, forField } from "../job/option.js";
import { type Part, WRITES, type Writes } from "../job/writes.js";
import type { Answer } from "../study/answer.js";
import type { Host } from "../study/question.js";
import { sayList } from "../study/words.js";
import { KINDS, type Kinds } from "./kinds.js";

export interface Output {
  path: string;
  extension: string;
  /** The key of one of the answer's further rasters or tables, in place of the answer itself. */
  further?: string;
}

const checkDegrees = (grid: Grid, path: string) =>
  forField("output", () => checkConversion(grid, WGS84, `The degrees in ${path}`, "write a .gpkg"));

/** A picture means nothing without its title, or the names of its variants. */
async function checkLetters({ title = "", variants = [] }: Job, path: string, kinds: Kinds): Promise<void> {
  const { canWrite } = await import("../picture/png/font.js");
  const text = [title, ...variants.map(({ name }) => name)].find((each) => !canWrite(each));
  if (text)
    throw new LeastcostError(
      `${path} has only Latin, Greek and Cyrillic letters, and cannot show "${text}": reword it${".html" in kinds ? ", or write an .html" : ""}.`,
      "input",
      text === title ? "title" : "output",
    );
}

/** The files that a job asks for, checked before the work and written after it. */
export class Outputs {
  readonly all: Output[] = [];

  constructor(
    private readonly job: Job,
    private readonly kinds: Kinds = KINDS,
  ) {
    for (const path of job.output ?? []) forField("output", () => this.add(path, job.command, WRITES[job.command]));
    for (const [key, path] of Object.entries(job)) {
      const part = OPTIONS[key]?.kind.output;
      if (part && part !== "file")
        forField(key, () => this.add(String(path), flagOf(key), { [part]: { name: key } }, key));
    }
  }

  wants: Host["wants"] = (part) =>
    this.all.some(({ extension, further }) => {
      const { isSheets, needs = isSheets ? "sheets" : "picture" } = this.kinds[extension];
      // A workbook holds the table too.
      return !further && (needs === part || (isSheets && part === "table"));
    });

  /** `asker` is the command or the flag that will be named in a refusal. */
  private add(path: string, asker: string, writes: Writes, further?: string): void {
    const { kinds, job } = this;
    const suits = (needs?: Part) => (needs ? writes[needs] : !further);
    const extension = (/(?<=[^/\\])\.\w+$/.exec(path)?.[0] ?? "").toLowerCase().replace(".tiff", ".tif");
    const kind = kinds[extension];
    if (!kind || !suits(kind.needs)) {
      const choices = Object.keys(kinds).filter((each) => suits(kinds[each].needs));
      throw new LeastcostError(`${asker} cannot write ${path}: end the name in ${sayList(choices, Infinity, "or")}.`);
    }
    const keys = kind.needs && writes[kind.needs]?.needs;
    if (keys && !(job.variants ?? [{ job }]).some((each) => keys.some((key) => key in each.job)))
      throw new LeastcostError(`To write ${path}, ${asker} needs ${keys.map(flagOf).join(" or ")}.`);
    if (job.variants && extension === ".asc")
      throw new LeastcostError(`${path} holds one grid, and variants need a band each: write a .tif.`);
    this.all.push({ path, extension, further });
  }

  /** Refuses what cannot be written on this grid, or would have no effect. */
  async check(grid: Grid): Promise<void> {
    for (const { path, extension } of this.all) {
      if (extension === ".png") await checkLetters(this.job, path, this.kinds);
      if (extension === ".gpx")
        await forField("output", async () => (await import("../study/exports/gpx.js")).checkGpx(grid));
      if (extension === ".gpx" || extension === ".geojson") await checkDegrees(grid, path);
    }
    if (this.job.float64 && !this.all.some(({ extension }) => this.kinds[extension].needs === "raster"))
      throw new LeastcostError("--float64 needs a raster to write: add -o FILE.tif.", "input", "float64");
  }

  async write({ path, extension, further }: Output, answer: Answer, sink: ByteSink, options: WriteOptions) {
    const table = further && answer.tables?.[further];
    // A table of routes has their longitudes and latitudes too.
    const hasProfiles = (answer.variants ?? [{ answer }]).some(({ answer: own }) => own && !own.table);
    const { needs, isSheets } = this.kinds[extension];
    if ((needs === "table" || (isSheets && answer.routes.length)) && !table && hasProfiles)
      await checkDegrees(answer.grid, path);
    const settings = { ...options, command: this.job.command, float64: this.job.float64, further };
    await this.kinds[extension].write(sink, table ? { ...answer, table } : answer, settings);
  }
}
