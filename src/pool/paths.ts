// A path as bytes: its start's row and column and its number of moves, in four bytes each, and then a byte a move.
import type { Path } from "../search/legs.js";

export const HEADER = 12;

const numberAt = (bytes: Uint8Array, at: number) => new DataView(bytes.buffer).getUint32(bytes.byteOffset + at, true);

/** The size of the path whose header is at `at`. */
export const sizeOfPath = (bytes: Uint8Array, at = 0) => HEADER + numberAt(bytes, at + 8);

export function packPaths(paths: Path[]): Uint8Array {
  const bytes = new Uint8Array(paths.reduce((sum, { moves }) => sum + HEADER + moves.length, 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const { start, moves } of paths) {
    for (const [i, value] of [...start, moves.length].entries()) view.setUint32(at + 4 * i, value, true);
    bytes.set(moves, at + HEADER);
    at += HEADER + moves.length;
  }
  return bytes;
}

export const unpackPath = (bytes: Uint8Array): Path => ({
  start: [numberAt(bytes, 0), numberAt(bytes, 4)],
  moves: Array.from(bytes.subarray(HEADER)),
});
