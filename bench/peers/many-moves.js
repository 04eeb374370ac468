// A plain float64 Dijkstra with Tobler's model and many more moves than the engine has, as the nearest thing to the
// true walking time. Long moves follow the ground as docs/rules.md says.
import { Heap } from "../../dist/search/heap.js";

const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));

/** Every direction that meets a cell's centre within `span` cells: 176 of them for 8. */
export function movesWithin(span, { width }, cell) {
  const around = Array.from({ length: 2 * span + 1 }, (_, index) => index - span);
  const steps = around.flatMap((dRow) => around.map((dCol) => [dRow, dCol])).filter((step) => gcd(...step) === 1);
  return steps.map(([dRow, dCol]) => {
    const pieces = Math.max(Math.abs(dRow), Math.abs(dCol));
    const stations = Array.from({ length: pieces }, (_, piece) => {
      const [row, col] = [dRow, dCol].map((apart) => (apart * (piece + 1)) / pieces);
      const [low, high] = [Math.floor, Math.ceil].map((round) => round(row) * width + round(col));
      return { low, high, share: row - Math.floor(row) + col - Math.floor(col) };
    });
    return { dRow, dCol, stations, run: Math.hypot(dRow * cell.height, dCol * cell.width) / pieces };
  });
}

export function walkingTimes({ values, width, height }, moves, [startRow, startCol]) {
  const times = new Float64Array(values.length).fill(Infinity);
  const settled = new Uint8Array(values.length);
  const queue = new Heap();
  times[startRow * width + startCol] = 0;
  queue.push(0, startRow * width + startCol);
  while (queue.size) {
    const at = queue.pop();
    if (settled[at]) continue;
    settled[at] = 1;
    const [row, col] = [Math.floor(at / width), at % width];
    for (const { dRow, dCol, stations, run } of moves) {
      const to = at + dRow * width + dCol;
      if (row + dRow < 0 || row + dRow >= height || col + dCol < 0 || col + dCol >= width || settled[to]) continue;
      let time = times[at];
      for (let piece = 0, before = values[at]; piece < stations.length && time < times[to]; piece++) {
        const { low, high, share } = stations[piece];
        const level = values[at + low] + share * (values[at + high] - values[at + low]);
        time += 0.6 * run * Math.exp(3.5 * Math.abs((level - before) / run + 0.05));
        before = level;
      }
      if (!(time < times[to])) continue;
      times[to] = time;
      queue.push(time, to);
    }
  }
  return times;
}
