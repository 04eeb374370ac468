// The binding of the WebAssembly kernel, whose source is in /kernel.
type Address = number;
/** So many rows of a frame, from its cell `first`. */
type Pass = [first: number, rows: number];
type LayerPass = [...Pass, cols: number];

export interface Kernel {
  visit(record: Address): void;
  price(ground: Address, planes: Address): void;
  fillFriction(friction: Address, value: number): void;
  narrow(frame: Address, values: Address, ...pass: LayerPass): number;
  blockMissing(friction: Address, values: Address, ...pass: LayerPass): void;
  blockWalls(friction: Address, values: Address, ...pass: LayerPass): void;
  blend(plane: Address, ...rest: [...Pass, a: Address, weightA: number, b: Address, weightB: number]): void;
  effortsOf(efforts: Address, rises: Address, length: number, curve: number, terms: Address, maxSlope: number): void;
  cyclingPace(level: number, slope: number): number;
  /** The flow along and across a step is given over its length. */
  driftedTime(time: number, along: number, across: number): number;
}

/** The name "memory", and the kind of import that it is. */
const MEMORY_IMPORT = "6d656d6f727902";

/** A module is built for a plain memory. One for a shared memory differs by a single bit, where it imports that. */
export function compile(hex: string, isShared: boolean): WebAssembly.Module {
  const bytes = new Uint8Array(hex.length / 2);
  // The digits are 48 to 57 and 97 to 102, which leave 9 to 24 over 39.
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = 16 * (hex.charCodeAt(2 * at) % 39) + (hex.charCodeAt(2 * at + 1) % 39) - 17 * 9;
  if (isShared) bytes[hex.indexOf(MEMORY_IMPORT) / 2 + 7] |= 2;
  return new WebAssembly.Module(bytes);
}
