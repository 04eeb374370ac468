import { LeastcostError } from "../../src/errors.js";
import type { Raster } from "../../src/formats/raster.js";
import { parseStudy } from "../../src/job/parse.js";
import { positioner } from "../../src/study/exports/positions.js";
import { type Files, memoryFiles } from "../../src/study/files.js";
import { openStudy, type StudyArea } from "../../src/study/study.js";
import { sayNumber } from "../../src/study/words.js";
import { BARRIER_FILE, type Job } from "./messages.js";

/** A browser gives a page a few gigabytes, and ends it without a word when they run out. */
const MAX_CELLS = 100_000_000;

/** Remembers the latest thing made. A failure is not remembered. */
export class Latest<Value> {
  private held?: { key: string; value: Value };

  async get(key: string, make: () => Promise<Value>): Promise<Value> {
    if (this.held?.key !== key) {
      this.held = undefined;
      this.held = { key, value: await make() };
    }
    return this.held.value;
  }
}

export interface Opened {
  study: StudyArea;
  notices: string[];
  barrier?: string;
}

const [files, plain, painted] = [new Latest<Files>(), new Latest<Opened>(), new Latest<Opened>()];

let blobs: Job["files"]["blobs"] = {};

/** Takes the files of the jobs that follow. */
export function keepFiles(given: typeof blobs): void {
  blobs = given;
}

export const studyKey = ({ files, options, strokes }: Job) => JSON.stringify([files.id, options, strokes]);

/** Painted barriers go in as a file, as they do on the command line, so that both block the very same cells. */
export async function studyOf(job: Job): Promise<Opened> {
  const { options, strokes } = job;
  const given = await files.get(String(job.files.id), () => load());
  const bare = await plain.get(studyKey({ ...job, strokes: [] }), () => open(options, given));
  if (!strokes.length) return bare;
  return painted.get(studyKey(job), async () => {
    const position = await positioner(bare.study.grid);
    const coordinates = strokes.map((stroke) =>
      // A line needs two points.
      Array.from({ length: Math.max(2, stroke.length / 2) }, (_, i) =>
        position([stroke[2 * i] ?? stroke[0], stroke[2 * i + 1] ?? stroke[1]]),
      ),
    );
    const barrier = JSON.stringify({ type: "MultiLineString", coordinates });
    const read = (name: string) => (name === BARRIER_FILE ? new TextEncoder().encode(barrier) : given.read(name));
    return {
      ...(await open({ ...options, barrier: [...(options.barrier ?? []), BARRIER_FILE] }, { ...given, read })),
      barrier,
    };
  });
}

async function open(options: Job["options"], from: Files): Promise<Opened> {
  const notices: string[] = [];
  const study = await openStudy(parseStudy(options), from, { onNotice: (notice) => notices.push(notice) });
  const { name, width, height } = study.grid;
  if (width * height <= MAX_CELLS) return { notices, study };
  throw new LeastcostError(
    `${name} has ${sayNumber(width * height)} cells, and the page takes ${sayNumber(MAX_CELLS)}: crop it, or use the command line.`,
    "too-large",
  );
}

/** A raster is opened once, so that a change of rules does not decode it again. */
async function load(): Promise<Files> {
  const contents = await Promise.all(
    Object.entries(blobs).map(async ([name, blob]) => [name, await bytesOf(name, blob)]),
  );
  const { raster, ...rest } = memoryFiles(Object.fromEntries(contents));
  const rasters = new Map<string, Latest<Raster>>();
  return {
    ...rest,
    raster(name, options) {
      const latest = rasters.get(String(name)) ?? new Latest();
      rasters.set(String(name), latest);
      return latest.get(JSON.stringify(options), () => raster(name, options));
    },
  };
}

async function bytesOf(name: string, blob: Blob): Promise<Uint8Array> {
  if (blob.size >= 2 ** 31)
    throw new LeastcostError(`${name} is over 2 GB: crop it, or use the command line.`, "too-large");
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new LeastcostError(`${name} cannot be read: check that it is a file, and open it again.`);
  }
}
