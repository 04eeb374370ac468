import type { LeastcostError } from "../errors.js";
import type { Coordinates } from "../geo/shape.js";
import { type ByteSource, damaged, viewOf } from "./bytes.js";

export function checkInside({ name, size }: ByteSource, offset: number, length: number): void {
  if (Number.isInteger(offset) && Number.isInteger(length) && offset >= 0 && length >= 0 && offset + length <= size)
    return;
  throw damaged(name, `it has ${size} bytes, but its header needs ${offset + length}`);
}

/** Reads a binary file from front to back. Whatever runs past its end is a clear error, before memory is taken. */
export class Cursor {
  at = 0;
  littleEndian = true;
  readonly view: DataView;

  constructor(
    private readonly data: Uint8Array,
    readonly name: string,
  ) {
    this.view = viewOf(data);
  }

  /** Over a piece of a file, until that is read again. */
  static at(source: ByteSource, offset: number, length: number, littleEndian = true): Cursor {
    checkInside(source, offset, length);
    return Object.assign(new Cursor(source.read(offset, length), source.name), { littleEndian });
  }

  get left(): number {
    return this.data.length - this.at;
  }

  damaged(why: string): LeastcostError {
    return damaged(this.name, why);
  }

  /** Moves past `size` bytes and returns where they start. */
  skip(size: number): number {
    if (!(size >= 0 && size <= this.left)) throw this.damaged("it promises more than it holds");
    this.at += size;
    return this.at - size;
  }

  seek(at: number): this {
    this.at = 0;
    this.skip(at);
    return this;
  }

  bytes = (size: number) => this.data.subarray(this.skip(size), this.at);
  uint8 = () => this.data[this.skip(1)];
  uint16 = () => this.view.getUint16(this.skip(2), this.littleEndian);
  uint32 = (littleEndian = this.littleEndian) => this.view.getUint32(this.skip(4), littleEndian);
  uint64 = () => Number(this.view.getBigUint64(this.skip(8), this.littleEndian));
  float64 = () => this.view.getFloat64(this.skip(8), this.littleEndian);

  /** `count` positions of `dimensions` doubles each, of which x and y are kept. */
  path(count: number, dimensions = 2): Coordinates {
    const start = this.skip(count * dimensions * 8);
    const path = new Float64Array(count * 2);
    for (let i = 0; i < path.length; i++) {
      path[i] = this.view.getFloat64(start + 8 * ((i >> 1) * dimensions + (i & 1)), this.littleEndian);
      if (!Number.isFinite(path[i])) throw this.damaged("a coordinate is not a number");
    }
    return path;
  }
}
