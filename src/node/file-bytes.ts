import { closeSync, fstatSync, openSync, readFileSync, readSync, writeSync } from "node:fs";
import { LeastcostError } from "../errors.js";
import { type ByteSink, type ByteSource, damaged, memorySource } from "../formats/bytes.js";

/** Small pieces are read this much at a time, since the next one usually follows. */
const READ_AHEAD = 2 ** 16;
/** The most that one call to the system takes. */
const MAX_READ = 2 ** 30;
const closer = new FinalizationRegistry(closeSync);

export class FileSource implements ByteSource {
  readonly name: string;
  readonly size: number;
  readonly descriptor: number;
  private buffer = new Uint8Array();
  private start = 0;
  private end = 0;

  constructor(name: string, size: number, descriptor: number) {
    this.name = name;
    this.size = size;
    this.descriptor = descriptor;
  }

  read(offset: number, length: number): Uint8Array {
    if (offset < this.start || offset + length > this.end)
      this.fill(offset, Math.max(length, Math.min(READ_AHEAD, this.size - offset)));
    return this.buffer.subarray(offset - this.start, offset - this.start + length);
  }

  private fill(offset: number, length: number): void {
    // A buffer that a whole file once needed is not kept.
    if (length > this.buffer.length || this.buffer.length > 64 * length) this.buffer = new Uint8Array(length);
    this.start = this.end = offset;
    for (let done = 0; done < length; ) {
      const count = readSync(this.descriptor, this.buffer, done, Math.min(length - done, MAX_READ), offset + done);
      if (count === 0) throw damaged(this.name, "it shrank while it was being read");
      done += count;
    }
    this.end = offset + length;
  }
}

/** Undefined if there is no such file. The file stays open for as long as the source is in use. */
export function openSource(path: string): ByteSource | undefined {
  try {
    const descriptor = openSync(path, "r");
    const stats = fstatSync(descriptor);
    // A pipe cannot be read by position.
    const source = stats.isFile()
      ? new FileSource(path, stats.size, descriptor)
      : memorySource(path, readFileSync(descriptor));
    closer.register(source, descriptor);
    return source;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR" || code === "ENAMETOOLONG") return undefined;
    throw new LeastcostError(
      code === "EISDIR"
        ? `${path} is a folder: name a raster file.`
        : `${path} cannot be read (${code}): check its permissions.`,
    );
  }
}

export function fileSink(descriptor: number): ByteSink {
  return {
    write(bytes, offset) {
      for (let done = 0; done < bytes.length; )
        done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
    },
  };
}
