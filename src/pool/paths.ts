// A path as bytes: its start's row and column and the size of the rest, in four bytes each, and then a byte a move.
// A shortcut is the byte ESCAPE, and then its number in four.
import { isShortcut } from "../cost/shortcuts.js";
import type { Path } from "../search/legs.js";

export const HEADER = 12;
const ESCAPE = 255;

const numberAt = (bytes: Uint8Array, at: number) => new DataView(bytes.buffer).getUint32(bytes.byteOffset + at, true);
const sizeOfMoves = (moves: number[]) => moves.reduce((size, move) => size + (isShortcut(move) ? 5 : 1), 0);

/** The size of the path whose header is at `at`. */
export const sizeOfPath = (bytes: Uint8Array, at = 0) => HEADER + numberAt(bytes, at + 8);

export function packPaths(paths: Path[]): Uint8Array {
  const bytes = new Uint8Array(paths.reduce((sum, { moves }) => sum + HEADER + sizeOfMoves(moves), 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  const putNumber = (value: number) => {
    view.setUint32(at, value, true);
    at += 4;
  };
  for (const { start, moves } of paths) {
    for (const value of [...start, sizeOfMoves(moves)]) putNumber(value);
    for (const move of moves) {
      bytes[at++] = isShortcut(move) ? ESCAPE : move;
      if (isShortcut(move)) putNumber(move);
    }
  }
  return bytes;
}

export function unpackPath(bytes: Uint8Array): Path {
  const moves = [];
  for (let at = HEADER; at < bytes.length; at += bytes[at] === ESCAPE ? 5 : 1) {
    moves.push(bytes[at] === ESCAPE ? numberAt(bytes, at + 1) : bytes[at]);
  }
  return { start: [numberAt(bytes, 0), numberAt(bytes, 4)], moves };
}
