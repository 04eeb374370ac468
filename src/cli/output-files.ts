import type { Grid } from "../geo/georeference.js";
import type { Job } from "../job/job.js";
import { forField } from "../job/option.js";
import { fileSink } from "../node/file-bytes.js";
import { Staging, withExtension } from "../node/staging.js";
import { inPieces, KINDS } from "../outputs/kinds.js";
import { Outputs } from "../outputs/outputs.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Answer } from "../study/answer.js";
import { clearProgress, progressOf } from "./terminal.js";

/** A job's outputs on disk. A report needs this package's own files, and an .asc has a .prj beside it. */
export class OutputFiles extends Outputs {
  readonly staging = new Staging(clearProgress);

  constructor(job: Job) {
    super(job, { ...KINDS, ".html": { write: inPieces(async () => (await import("./html.js")).html) } });
    for (const { path, extension, further = "output" } of this.all) {
      for (const each of extension === ".asc" ? [path, withExtension(path, ".prj")] : [path])
        forField(further, () => this.staging.plan(each, further));
    }
  }

  get paths(): string[] {
    return this.all.map(({ path }) => path);
  }

  override async check(grid: Grid): Promise<void> {
    await super.check(grid);
    for (const { path } of this.all.filter(({ extension }) => extension === ".asc"))
      await forField("output", async () => (await import("./prj-file.js")).checkPrj(path, grid.crs));
  }

  /** Writes every file under a temporary name, for `staging` to commit. */
  async stage(answer: Answer, runtime: Runtime, signal?: AbortSignal): Promise<void> {
    for (const output of this.all) {
      const { path, extension } = output;
      const bar = progressOf(`Writing ${path}`);
      const options = { runtime, signal, onProgress: bar && ((fraction: number) => bar({ fraction })) };
      await this.staging.write(path, (descriptor) => this.write(output, answer, fileSink(descriptor), options));
      if (extension === ".asc") await (await import("./prj-file.js")).writePrj(path, answer.grid.crs, this.staging);
    }
  }
}
