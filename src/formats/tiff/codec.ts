import { compile } from "../../runtime/kernel.js";
import type { Runtime } from "../../runtime/runtime.js";
import { instantiate, MIB } from "../../runtime/threads.js";
import { BINARY } from "./codec-binary.js";

/** What kernel/codec exports. Places are byte offsets into its memory. */
interface Exports {
  decode(record: number): void;
  encode(record: number): void;
  widen(type: number, from: number, fromStride: number, to: number, toStride: number, cols: number, rows: number): void;
  inflate(source: number, size: number, target: number, capacity: number): number;
}

export interface Codec {
  run: Exports;
  bytes: Uint8Array;
}

/** The most that a byte of Deflate can expand to. */
export const DEFLATE_RATIO = 1032;
const PAGE = 2 ** 16;
/** The room that the codec needs after each buffer. */
const MARGIN = 1024;
/** In a memory of its own, the codec's tables come first. */
export const OWN_START = MIB / 4;

/** Lays out buffers of these sizes from `start`. */
export function layOut<Name extends string>(sizes: Record<Name, number>, start = 0): Record<Name | "end", number> {
  const at = { end: start } as Record<Name | "end", number>;
  for (const name in sizes) {
    at[name] = at.end;
    at.end += (Math.ceil(sizes[name] / MARGIN) + 1) * MARGIN;
  }
  return at;
}

/** The codec on a runtime's memory. */
export const linkCodec = (runtime: Runtime): Codec => ({
  run: runtime.link(BINARY),
  bytes: new Uint8Array(runtime.f64.buffer),
});

/** For what is too large for a runtime's buffers. */
export function codecWithOwnMemory(end: number): Codec {
  const pages = Math.ceil(end / PAGE);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  return { run: instantiate(compile(BINARY, false), memory, 0), bytes: new Uint8Array(memory.buffer) };
}
