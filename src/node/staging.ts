import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  linkSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { LeastcostError } from "../errors.js";
import { backupOf, clearLeftovers, temporaryIn } from "./temporary.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** GDAL keeps statistics, overviews and masks in these, and would take them for the new raster's. */
const CACHES = [".aux.xml", ".ovr", ".msk"];
const REASONS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it is larger than a file may be here",
};

export const withExtension = (path: string, extension: string) =>
  path.slice(0, path.length - extname(path).length) + extension;

/** In big integers, since the numbers of files on NTFS do not fit a float. */
function stat(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false, bigint: true });
  } catch {
    return undefined;
  }
}

/** Keeps a file under another name. Where there are links, it never leaves its own. */
function setAside(path: string): string {
  try {
    const link = temporaryIn(dirname(path));
    linkSync(path, link);
    return link;
  } catch {
    const backup = backupOf(path);
    renameSync(path, backup);
    return backup;
  }
}

const isSame = (a: BigIntStats | undefined, b: BigIntStats) => a?.ino === b.ino && a.dev === b.dev;

/** The files that a command will write. They are written under other names, and all take their own at the end. */
export class Staging {
  private readonly targets = new Map<string, { real: string; existing?: BigIntStats; field?: string }>();
  private readonly inputs: BigIntStats[] = [];
  private readonly staged = new Map<string, string>();
  private readonly unwanted: string[] = [];
  /** The files that have taken their names, each with where the file that it replaced is kept. */
  private readonly placed = new Map<string, string | undefined>();

  /** `onStop` is called before a signal ends the process. */
  constructor(private readonly onStop?: () => void) {}

  /** Checks, before any work is done, that `path` can be written. `field` is the key that names it. */
  plan(path: string, field?: string): void {
    const existing = stat(path);
    if (existing && !existing.isFile())
      throw new LeastcostError(`${path} cannot be written, since it is a folder or a device: choose another name.`);
    if (!stat(dirname(path))?.isDirectory())
      throw new LeastcostError(`${path} cannot be written, since there is no folder ${dirname(path)}: make it first.`);
    const real = existing ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
    const planned = [...this.targets.values()].map((target) => target.real);
    if (planned.includes(real)) throw new LeastcostError(`${path} is named for two outputs: give each its own name.`);
    try {
      for (const each of existing ? [real, dirname(real)] : [dirname(real)]) accessSync(each, constants.W_OK);
    } catch {
      throw new LeastcostError(`${path} may not be written: check the permissions of it and its folder.`);
    }
    if (!planned.some((other) => dirname(other) === dirname(real))) clearLeftovers(dirname(real));
    // That may have put the file back.
    this.targets.set(path, { real, existing: stat(real), field });
  }

  /** Refuses an output that is this input, under any name or link. */
  protect(input: string): void {
    const file = stat(input);
    if (!file) return;
    this.inputs.push(file);
    const clash = [...this.targets].find(([, { existing }]) => isSame(existing, file));
    if (!clash) return;
    const [path, { field }] = clash;
    throw new LeastcostError(`Writing ${path} would replace the input ${input}: choose another name.`, "input", field);
  }

  /** Writes a planned file through `fill`, which gets its descriptor. */
  async write(path: string, fill: (descriptor: number) => Promise<void> | void): Promise<void> {
    const target = this.targets.get(path);
    if (!target) throw new Error(`${path} was not planned.`);
    if (!this.staged.size) this.watch("on");
    const temporary = temporaryIn(dirname(target.real));
    try {
      const descriptor = openSync(temporary, "wx+", target.existing && Number(target.existing.mode));
      this.staged.set(temporary, target.real);
      try {
        await fill(descriptor);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      const { code = "", syscall, message } = error as NodeJS.ErrnoException;
      throw syscall ? new Error(`${path} was not written: ${REASONS[code] ?? message}.`) : error;
    }
  }

  /** Has a planned file go, if there is one, when the others take their names. */
  remove(path: string): void {
    if (this.targets.get(path)?.existing) this.unwanted.push(path);
  }

  /** Gives the files their names, and then has `announce` tell of them. If that fails, all is put back as it was. */
  async commit(announce?: () => Promise<void>): Promise<void> {
    // A Ctrl-C that came during the last write gets its turn first.
    if (this.staged.size) await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    for (const [temporary, real] of this.staged) {
      this.placed.set(real, stat(real) && setAside(real));
      renameSync(temporary, real);
    }
    await announce?.();
    for (const kept of this.placed.values()) if (kept) rmSync(kept);
    this.placed.clear();
    for (const path of this.unwanted) rmSync(path, { force: true });
    for (const [path, { existing }] of this.targets) {
      const stale = existing ? CACHES.map((end) => path + end) : [];
      for (const cache of stale)
        if (!this.inputs.some((input) => isSame(stat(cache), input))) rmSync(cache, { force: true });
    }
    this.staged.clear();
    this.watch("off");
  }

  /** For a process that goes on after a fault. */
  abandon(): void {
    this.discard();
    this.watch("off");
  }

  /** Signals are caught only while there are files to remove, so that at any other time they stop the work at once. */
  private watch(change: "on" | "off"): void {
    process[change]("exit", this.discard);
    for (const signal of SIGNALS) process[change](signal, this.stop);
  }

  private readonly discard = () => {
    for (const temporary of this.staged.keys()) rmSync(temporary, { force: true });
    for (const [real, kept] of this.placed) {
      if (kept) renameSync(kept, real);
      rmSync(kept ?? real, { force: true });
    }
    this.placed.clear();
  };

  private readonly stop = (signal: NodeJS.Signals) => {
    this.abandon();
    this.onStop?.();
    process.kill(process.pid, signal);
  };
}
