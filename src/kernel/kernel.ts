// The one instance of the WebAssembly kernel (source in /kernel). It keeps nothing between calls but cached planes.
import { memory, STATIC_END } from "./binary.js";

export * from "./binary.js";
export * as kernel from "./binary.js";

/** The memory has a fixed size, so the views below never detach. Its pages cost nothing until they are written. */
export const HEAP = Math.ceil(STATIC_END / 64) * 64;
export const HEAP_BYTES = memory.buffer.byteLength - HEAP;

export const f32 = new Float32Array(memory.buffer);
export const f64 = new Float64Array(memory.buffer);
export const i32 = new Int32Array(memory.buffer);
