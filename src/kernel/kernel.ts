// The one instance of the WebAssembly kernel (source in /kernel). It keeps nothing between calls but cached planes.
import { BINARY, STATIC_END } from "./binary.js";

export * from "./binary.js";

type Address = number;
type Pass = [first: number, rows: number];
type LayerPass = [...Pass, cols: number];
type Climb = [forward: Address, backward: Address, ...Pass, lengths: Address, pieces: number];

interface Kernel {
  memory: WebAssembly.Memory;
  narrow(frame: Address, ...pass: LayerPass): number;
  blockMissing(frame: Address, ...pass: LayerPass): void;
  blockWalls(...pass: LayerPass): void;
  hasBlocked(...pass: LayerPass): number;
  spread(plane: Address, ...rest: [...Pass, lengths: Address, layer: Address, cells: number]): void;
  scale(plane: Address, ...pass: Pass): void;
  blockCorner(plane: Address, ...rest: [...Pass, a: number, b: number]): void;
  blend(plane: Address, ...rest: [...Pass, a: Address, weightA: number, b: Address, weightB: number]): void;
  findRelief(lowest: Address, ...pass: LayerPass): number;
  interpolate(frame: Address, apart: number, share: number): void;
  climb(...rest: [...Climb, curve: number, maxSlope: number, relief: number]): void;
  addCycling(...rest: [...Climb, cells: number]): void;
  cyclingPace(level: number, slope: number): number;
  relax(planes: Address, moves: number, reach: number, startRow: number): number;
  relaxTurning(planes: Address, moves: number, reach: number, startRow: number, cost: number, freely: boolean): number;
}

// scripts/build-wasm.js says how the bytes are spelt.
const bytes = new Uint8Array(BINARY.length);
let size = 0;
for (let at = 0; at < BINARY.length; at++) {
  const digit = BINARY.charCodeAt(at) - 37;
  bytes[size++] = (digit < 86 ? digit : 86 * (digit - 85) + BINARY.charCodeAt(++at) - 37) - 3;
}
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes.subarray(0, size)));

export const kernel = exports as unknown as Kernel;

/** The memory has a fixed size, so the views below never detach. Its pages cost nothing until they are written. */
export const HEAP = Math.ceil(STATIC_END / 64) * 64;
export const HEAP_BYTES = kernel.memory.buffer.byteLength - HEAP;

export const f32 = new Float32Array(kernel.memory.buffer);
export const f64 = new Float64Array(kernel.memory.buffer);
export const i32 = new Int32Array(kernel.memory.buffer);
