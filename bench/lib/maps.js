import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Random } from "../../test/support/random.js";

export function movingAi(path) {
  const rows = readFileSync(path, "utf8").trim().split(/\r?\n/).slice(4);
  const values = Float32Array.from(rows.join(""), (tile) => (".G".includes(tile) ? 1 : Number.NaN));
  return { name: basename(path, ".map"), values, width: rows[0].length, height: rows.length, moves: 8 };
}

/** Square rooms, with a door one cell wide in each wall. */
export function rooms(size, room, seed) {
  const random = new Random(seed);
  const isWall = (at) => (at % size) % room === 0 || Math.floor(at / size) % room === 0;
  const values = new Float32Array(size * size).map((_, at) => (isWall(at) ? Number.NaN : 1));
  for (let top = 0; top < size; top += room) {
    for (let left = 0; left < size; left += room) {
      if (top) values[top * size + left + random.int(1, room - 1)] = 1;
      if (left) values[(top + random.int(1, room - 1)) * size + left] = 1;
    }
  }
  return { name: `rooms of ${room}`, values, width: size, height: size, moves: 8 };
}
