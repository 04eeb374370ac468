import { LeastcostError } from "../errors.js";
import type { Raster } from "../formats/raster.js";
import { type Given, type JobInput, STUDY_OPTIONS } from "../job/job.js";
import type { SUPPLIED } from "../job/options/ground.js";
import { parseOptions } from "../job/parse.js";
import type { Lent } from "../sources/storage.js";
import type { TerrainTiles } from "../sources/terrain.js";
import type { Files } from "../study/files.js";
import { openRasters } from "../study/rasters.js";
import type { Control } from "../types/core.js";
import type { JobResult } from "./geo-job.js";
import {
  filesOf,
  type GivenFiles,
  type Hooks,
  inKeys,
  type Study,
  type StudyInput,
  studyOn,
  textsOf,
  withoutBlanks,
} from "./geo-study.js";

/** The functions of `leastcost/geo`, on whatever the machine lends. */
export const openersWith = (lend: (hooks: Hooks) => Lent) => ({
  /** Takes the command line's flags in camelCase, and the files that they name. A raster may also be named by its URL. */
  async openStudy(options: StudyInput, files?: GivenFiles, hooks: Hooks = {}): Promise<Study> {
    return studyOn(options, filesOf(files, hooks, lend(hooks)), hooks);
  },

  /** Runs a job as the command line does, variants and all, on files in memory. */
  async runJob(job: JobInput, files?: GivenFiles, hooks: Hooks & Control = {}): Promise<JobResult> {
    const { runJobOn } = await import("./geo-job.js");
    return inKeys(() => runJobOn(job, filesOf(files, hooks, lend(hooks)), hooks));
  },

  /** A study whose elevation is a web map's terrain tiles. They are fetched as searches reach them. */
  async openTerrain(
    { tiles, encoding, zoom, bounds, ...options }: TerrainTiles & Omit<StudyInput, "elevation" | "elevationUnit">,
    files?: GivenFiles,
    hooks: Hooks = {},
  ): Promise<Study> {
    const clash = ["elevation", "elevationUnit"].find((key) => key in options);
    if (clash)
      throw new LeastcostError(
        `openTerrain does not take "${clash}": its tiles give heights in metres.`,
        "input",
        clash,
      );
    const { openTerrainTiles } = await import("../sources/terrain.js");
    const lent = lend(hooks);
    const notify = (notice: string) => hooks.onNotice?.(notice);
    const terrain = await openTerrainTiles({ tiles, encoding, zoom, bounds }, { ...lent, notify });
    const others = filesOf(files, hooks, lent);
    const raster: Files["raster"] = async (names, chosen) =>
      String(names) === terrain.name ? terrain : others.raster(names, chosen);
    return studyOn({ ...options, elevation: terrain.name }, { ...others, raster }, hooks);
  },

  /** One raster of `files`, as a layer that `createRouter` or a query takes. */
  async openRaster(
    name: string | readonly string[],
    files?: GivenFiles,
    options: Given<typeof SUPPLIED> = {},
    hooks: Pick<Hooks, "fetch"> = {},
  ): Promise<Raster> {
    const names = textsOf(name, "openRaster", "dem.tif");
    if (!names.length) throw new LeastcostError("openRaster needs the name of a raster.");
    // A study's options may be passed whole.
    const supply = () => parseOptions(STUDY_OPTIONS, withoutBlanks(options), "openRaster");
    return (await inKeys(() => openRasters([{ name: names }], supply(), filesOf(files, hooks, lend(hooks)))))[0];
  },
});
