import { LeastcostError } from "../errors.js";
import { plainRuntime, type Runtime } from "../runtime/runtime.js";

/** A file that is read a piece at a time: a descriptor in Node, an array in a browser. */
export interface ByteSource {
  /** What error messages call the file. */
  readonly name: string;
  readonly size: number;
  /** Decodes it, and holds what can be read again. */
  runtime?: Runtime;
  /** The piece, which lies inside the file. It may be overwritten by the next call. */
  read(offset: number, length: number): Uint8Array;
  /** Where reading means waiting, as on a server, this fetches pieces beforehand. With no promise, they are at hand. */
  load?(ranges: readonly ByteRange[]): Promise<void> | undefined;
}

export const runtimeOf = (holder: { runtime?: Runtime }): Runtime => holder.runtime ?? plainRuntime();

export type ByteRange = readonly [offset: number, length: number];

/** Where a file is written. Pieces come in order, except that a header may be written again at the end. */
export interface ByteSink {
  /** `bytes` may be overwritten as soon as this returns. */
  write(bytes: Uint8Array, offset: number): void;
}

export function memorySource(name: string, bytes: Uint8Array, runtime?: Runtime): ByteSource {
  return { name, runtime, size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

export class MemorySink implements ByteSink {
  private buffer = new Uint8Array(0);
  private size = 0;

  write(bytes: Uint8Array, offset: number): void {
    this.size = Math.max(this.size, offset + bytes.length);
    if (this.size > this.buffer.length) {
      const larger = new Uint8Array(2 * this.size);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, offset);
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.size);
  }
}

export const readAll = (source: ByteSource): Uint8Array => source.read(0, source.size);

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** `cause` says what is wrong, as in "it ends too soon". */
export function damaged(name: string, cause: string): LeastcostError {
  return new LeastcostError(`${name} is damaged or cut short (${cause}): copy or export it again.`);
}
