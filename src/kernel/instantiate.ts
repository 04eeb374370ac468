// What binary.ts, which the build writes, needs to make the kernel of its bytes.
type Address = number;
type Pass = [first: number, rows: number];
type LayerPass = [...Pass, cols: number];
type Climb = [forward: Address, backward: Address, ...Pass, lengths: Address, pieces: number];

export interface Kernel {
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

/** scripts/build-wasm.js says how the bytes are spelt. */
export function instantiate(binary: string): WebAssembly.Exports {
  const bytes = new Uint8Array(binary.length);
  let size = 0;
  for (let at = 0; at < binary.length; at++) {
    const digit = binary.charCodeAt(at) - 37;
    bytes[size++] = (digit < 86 ? digit : 86 * (digit - 85) + binary.charCodeAt(++at) - 37) - 3;
  }
  return new WebAssembly.Instance(new WebAssembly.Module(bytes.subarray(0, size))).exports;
}
