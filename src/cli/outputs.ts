import { writeFileSync } from "node:fs";
import { extname } from "node:path";
import { WGS84 } from "../crs/crs.js";
import { LeastcostError } from "../errors.js";
import { checkConversion } from "../geo/check-conversion.js";
import type { Grid } from "../geo/georeference.js";
import { type Job, OPTIONS } from "../job/job.js";
import { flagOf, forField } from "../job/option.js";
import { type Part, WRITES, type Writes } from "../job/writes.js";
import { writeRasterFile } from "../node/raster-io.js";
import { Staging, withExtension } from "../node/staging.js";
import type { Runtime } from "../runtime/runtime.js";
import { asStored } from "../study/align.js";
import type { Answer } from "../study/answer.js";
import { clearProgress, progressOf } from "./terminal.js";

export interface WriteSettings {
  float64?: boolean;
  runtime?: Runtime;
  blank?: number;
}

type Write = (descriptor: number, answer: Answer, settings: WriteSettings & { path: string }) => Promise<void>;

/** How often a long write gives Ctrl-C its turn. */
const PAUSE_MS = 100;

/** Writes what an exporter yields. Exporters know nothing of files, so a page uses them too. */
const from =
  (load: () => Promise<(answer: Answer) => AsyncIterable<string | Uint8Array>>): Write =>
  async (descriptor, answer) => {
    let pause = performance.now() + PAUSE_MS;
    for await (const piece of (await load())(answer)) {
      writeFileSync(descriptor, piece);
      if (performance.now() < pause) continue;
      await new Promise(setImmediate);
      pause = performance.now() + PAUSE_MS;
    }
  };

const raster =
  (format: "tif" | "asc" | "npy"): Write =>
  async (descriptor, { result, grid, unit, resultUnit = unit }, { path, ...settings }) => {
    const bar = progressOf(`Writing ${path}`);
    if (result)
      await writeRasterFile(descriptor, format, ...asStored(result, grid), {
        ...settings,
        unit: resultUnit,
        onProgress: bar && ((fraction) => bar({ fraction })),
      });
  };

/** By extension. A kind that needs no part suits every answer. */
const KINDS: Record<string, { needs?: Part; write: Write }> = {
  ".tif": { needs: "raster", write: raster("tif") },
  ".asc": { needs: "raster", write: raster("asc") },
  ".npy": { needs: "raster", write: raster("npy") },
  ".geojson": { needs: "shapes", write: from(async () => (await import("../study/exports/geojson.js")).geoJson) },
  ".gpkg": { needs: "shapes", write: from(async () => (await import("../study/exports/geopackage.js")).geoPackage) },
  ".gpx": { needs: "routes", write: from(async () => (await import("../study/exports/gpx.js")).gpx) },
  ".dxf": { needs: "routes", write: from(async () => (await import("../study/exports/dxf.js")).dxf) },
  ".csv": { needs: "table", write: from(async () => (await import("../study/exports/csv.js")).csv) },
  ".png": { write: from(async () => (await import("../picture/png/index.js")).png) },
  ".html": { write: from(async () => (await import("./html.js")).html) },
};

const extensionOf = (path: string) => extname(path).toLowerCase().replace(".tiff", ".tif");

const checkDegrees = (grid: Grid, path: string) =>
  forField("output", () => checkConversion(grid, WGS84, `The degrees in ${path}`, "write a .gpkg"));

/** The files that a command is asked for, checked before the work and written after it. */
export class Outputs {
  readonly staging = new Staging(clearProgress);
  /** `further` names one of the answer's further rasters or tables, in place of the answer itself. */
  private readonly wanted: { path: string; further?: string }[] = [];
  private readonly settings: WriteSettings;

  constructor(private readonly job: Job) {
    this.settings = { float64: job.float64 };
    for (const path of job.output ?? []) forField("output", () => this.add(path, job.command, WRITES[job.command]));
    for (const [key, path] of Object.entries(job)) {
      const part = OPTIONS[key]?.kind.output;
      if (part && part !== "file")
        forField(key, () => this.add(String(path), flagOf(key), { [part]: { name: key } }, key));
    }
  }

  wants = (part: Part | "picture"): boolean =>
    this.wanted.some(({ path, further }) => !further && (KINDS[extensionOf(path)].needs ?? "picture") === part);

  get paths(): string[] {
    return this.wanted.map(({ path }) => path);
  }

  /** `asker` is the command or the flag that will be named in a refusal. */
  private add(path: string, asker: string, writes: Writes, further?: string): void {
    const suits = (needs?: Part) => (needs ? writes[needs] : !further);
    const kind = Object.hasOwn(KINDS, extensionOf(path)) ? KINDS[extensionOf(path)] : undefined;
    if (!kind || !suits(kind.needs)) {
      const choices = Object.keys(KINDS).filter((extension) => suits(KINDS[extension].needs));
      throw new LeastcostError(
        `${asker} cannot write ${path}: end the name in ${choices.join(", ").replace(/, (?!.*,)/, " or ")}.`,
      );
    }
    const keys = kind.needs && writes[kind.needs]?.needs;
    if (keys && !keys.some((key) => key in this.job))
      throw new LeastcostError(`To write ${path}, ${asker} needs ${keys.map(flagOf).join(" or ")}.`);
    const field = further ?? "output";
    this.staging.plan(path, field);
    if (extensionOf(path) === ".asc") this.staging.plan(withExtension(path, ".prj"), field);
    this.wanted.push({ path, further });
  }

  /** Refuses what cannot be written on this grid, or would have no effect. */
  async check(grid: Grid): Promise<void> {
    const extensions = this.paths.map(extensionOf);
    if (extensions.includes(".gpx"))
      await forField("output", async () => (await import("../study/exports/gpx.js")).checkGpx(grid));
    for (const path of this.paths.filter((each) => [".geojson", ".gpx"].includes(extensionOf(each))))
      await checkDegrees(grid, path);
    for (const path of this.paths.filter((each) => extensionOf(each) === ".asc"))
      await forField("output", async () => (await import("./prj-file.js")).checkPrj(path, grid.crs));
    if (this.settings.float64 && !extensions.some((extension) => KINDS[extension].needs === "raster")) {
      throw new LeastcostError("--float64 needs a raster to write: add -o FILE.tif.", "input", "float64");
    }
  }

  /** Writes every file under a temporary name, for `staging` to commit. */
  async write(answer: Answer, runtime: Runtime): Promise<void> {
    for (const { path, further } of this.wanted) {
      const raster = further && OPTIONS[further].kind.output === "raster" ? further : undefined;
      const table = further ? answer.tables?.[further] : answer.table;
      // A CSV of routes has their longitudes and latitudes too.
      if (extensionOf(path) === ".csv" && !table) await checkDegrees(answer.grid, path);
      const content = raster
        ? { ...answer, result: answer.rasters?.[raster](), resultUnit: OPTIONS[raster].kind.unit ?? "cost" }
        : further
          ? { ...answer, table }
          : answer;
      // A cell with no cost is infinitely far, but it does not hold infinitely many people or routes.
      const blank = raster || answer.result === answer.shading?.counts ? Number.NaN : Infinity;
      await this.staging.write(path, (descriptor) =>
        KINDS[extensionOf(path)].write(descriptor, content, { ...this.settings, runtime, path, blank }),
      );
      if (extensionOf(path) === ".asc")
        await (await import("./prj-file.js")).writePrj(path, answer.grid.crs, this.staging);
    }
  }
}
