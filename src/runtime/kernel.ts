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
}

/** A module is built for a plain memory. One for a shared memory differs by a single bit, where it imports that. */
export function compile(base64: string, isShared: boolean): WebAssembly.Module {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  if (isShared) bytes[text.indexOf("memory\x02") + 7] |= 2;
  return new WebAssembly.Module(bytes);
}
