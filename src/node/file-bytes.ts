import { closeSync, fstatSync, openSync, readFileSync, readSync, type Stats, statSync, writeSync } from "node:fs";
import { resolve } from "node:path";
import { LeastcostError } from "../errors.js";
import { type ByteSink, type ByteSource, damaged, memorySource } from "../formats/bytes.js";

/** Small pieces are read this much at a time, since the next one usually follows. */
const READ_AHEAD = 2 ** 16;
/** The most that one call to the system takes. */
const MAX_READ = 2 ** 30;
/** So many files are open at most, however many tiles there are. The one opened longest ago is closed first. */
const MAX_OPEN = 16;
const open = new Set<FileSource>();

const REASONS: Record<string, string> = {
  EISDIR: "is a folder: name a file in it",
  EACCES: "may not be read: check its permissions",
  ERR_FS_FILE_TOO_LARGE: "is over 2 GB: clip it to the study area",
};

/** What `use` gives, or undefined if there is no such file. Any other failure is put in words. */
export function ifPresent<T>(path: string, use: (path: string) => T): T | undefined {
  try {
    return use(path);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR" || code === "ENAMETOOLONG") return undefined;
    throw new LeastcostError(`${path} ${REASONS[code] ?? `cannot be read (${message})`}.`);
  }
}

/** A file that is opened when it is read. */
class FileSource implements ByteSource {
  readonly size: number;
  private readonly path: string;
  private descriptor?: number;
  private buffer = new Uint8Array();
  private start = 0;
  private end = 0;

  constructor(
    readonly name: string,
    private readonly stats: Stats,
  ) {
    this.size = stats.size;
    this.path = resolve(name);
  }

  read(offset: number, length: number): Uint8Array {
    if (offset < this.start || offset + length > this.end)
      this.fill(offset, Math.max(length, Math.min(READ_AHEAD, this.size - offset)));
    const piece = this.buffer.subarray(offset - this.start, offset - this.start + length);
    if (length === this.size && length > READ_AHEAD) this.close();
    return piece;
  }

  private fill(offset: number, length: number): void {
    const descriptor = this.descriptor ?? this.open();
    if (length > this.buffer.length || this.buffer.length > 64 * length) this.buffer = new Uint8Array(length);
    this.start = this.end = offset;
    for (let done = 0; done < length; ) {
      const count = readSync(descriptor, this.buffer, done, Math.min(length - done, MAX_READ), offset + done);
      if (count === 0) throw damaged(this.name, "it shrank while it was being read");
      done += count;
    }
    this.end = offset + length;
  }

  private open(): number {
    if (open.size >= MAX_OPEN) open.values().next().value?.close();
    this.descriptor = ifPresent(this.name, () => openSync(this.path, "r"));
    open.add(this);
    const now = this.descriptor === undefined ? undefined : fstatSync(this.descriptor);
    if (now?.size === this.size && now.mtimeMs === this.stats.mtimeMs) return this.descriptor as number;
    this.close();
    throw new LeastcostError(`${this.name} changed while it was being read: run again.`);
  }

  private close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    open.delete(this);
    this.descriptor = undefined;
    this.buffer = new Uint8Array();
    this.start = this.end = 0;
  }
}

/** Undefined if there is no such file, or it is a folder. */
export function openSource(path: string): ByteSource | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) return undefined;
  // A pipe cannot be read by position.
  return stats.isFile() ? new FileSource(path, stats) : memorySource(path, readFileSync(path));
}

export function fileSink(descriptor: number): ByteSink {
  return {
    write(bytes, offset) {
      for (let done = 0; done < bytes.length; )
        done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
    },
  };
}
