import { BINARY } from "./codec-binary.js";

/** What kernel/codec exports. Places are byte offsets into its memory. */
interface Exports {
  inflate(source: number, size: number, target: number, capacity: number): number;
  expandLzw(source: number, size: number, target: number, capacity: number): number;
  swapBytes(start: number, size: number, bytes: number): void;
  undoDifferences(start: number, rows: number, rowSize: number, stride: number, bytes: number): void;
  undoFloatPredictor(start: number, rows: number, rowSize: number, stride: number, bytes: number, spare: number): void;
  blank(start: number, size: number, low: number, high: number): void;
  narrow(source: number, side: number, target: number, rowSize: number, bytes: number): void;
  predictFloats(start: number, rows: number, rowSize: number, bytes: number, spare: number): void;
  deflate(source: number, size: number, target: number): number;
}

/** The most that a byte of Deflate can expand to. */
export const DEFLATE_RATIO = 1032;
const PAGE = 65536;
/** For the codec's own tables. */
const RESERVED = 2 * PAGE;
/** The room that the codec needs after each buffer. */
const MARGIN = 1024;
let compiled: WebAssembly.Module | undefined;

function compile(): WebAssembly.Module {
  const text = atob(BINARY);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}

/** The codec's functions, with buffers of these sizes in a memory of their own. */
export function createCodec<Name extends string>(sizes: Record<Name, number>) {
  const at = {} as Record<Name, number>;
  let end = RESERVED;
  for (const name in sizes) {
    at[name] = end;
    end += (Math.ceil(sizes[name] / MARGIN) + 1) * MARGIN;
  }
  // Growing a memory would detach its buffer, after which V8 checks every access to every typed array.
  const pages = Math.ceil(end / PAGE);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  compiled ??= compile();
  const run = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Exports;
  return { run, at, bytes: new Uint8Array(memory.buffer) };
}

export type Codec<Name extends string> = ReturnType<typeof createCodec<Name>>;
