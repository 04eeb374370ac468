// Paths come in the order that searches end, and are wanted in that of the input. Meanwhile they wait as bytes: the
// start's row and column in four each, and then a byte a move. A shortcut is the byte ESCAPE, and its number in four.
import { isShortcut } from "../cost/shortcuts.js";
import type { ScratchFile } from "../runtime/platform.js";
import type { Graph } from "../search/graph.js";
import type { Path } from "../search/legs.js";
import type { Task } from "../search/task.js";
import { type Pair, type Searches, type SearchFor, type SearchKind, searchesFor, sidesOf } from "./searches.js";
import { type Plan, SiteSearch } from "./site-search.js";

const ESCAPE = 255;

/** Gives where each target's path starts and where the last one ends, in four bytes each, and then the paths. */
export const PATHS: SearchKind<SearchFor> = {
  name: "paths",
  stage: "Tracing routes",
  prepare(graph, plan) {
    const search = new SiteSearch(graph, plan);
    return function* ({ source, targets }) {
      return pack(yield* search.paths(source, targets));
    };
  },
};

/** Finds the paths of pairs that have a cost. Those that the budget has no room for go to disk. */
export function* pathsOf(
  graph: Graph,
  searches: Searches,
  plan: Plan,
  pairs: Iterable<Pair>,
): Task<(pair: Pair) => Path> {
  const { budget, platform } = graph.rules.runtime;
  const list = searchesFor(plan, pairs);
  const bySource: { targets: Int32Array; starts: Uint32Array; bytes: Uint8Array | number }[] = [];
  let file: ScratchFile | undefined;
  for (const { targets } of list) targets.sort((a, b) => a - b);
  yield* searches(PATHS, plan, list, (index, result) => {
    const { source, targets } = list[index];
    const [bytes, starts] = [new Uint8Array(result), new Uint32Array(result, 0, targets.length + 1).slice()];
    if (!budget.hasRoom(bytes.length)) file ??= platform?.openFile(bySource);
    bySource[source] = { targets: Int32Array.from(targets.splice(0)), starts, bytes: file?.write(bytes) ?? bytes };
  });
  return (pair) => {
    const [source, target] = sidesOf(plan, pair);
    const { targets, starts, bytes } = bySource[source];
    const at = indexIn(targets, target);
    if (typeof bytes !== "number") return unpack(bytes.subarray(starts[at], starts[at + 1]));
    const read = new Uint8Array(starts[at + 1] - starts[at]);
    file?.read(read, bytes + starts[at]);
    return unpack(read);
  };
}

function indexIn(sorted: Int32Array, value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function pack(paths: Path[]): ArrayBuffer {
  const starts = [4 * (paths.length + 1)];
  for (const [index, { moves }] of paths.entries())
    starts.push(moves.reduce((end, move) => end + (isShortcut(move) ? 5 : 1), starts[index] + 8));
  const view = new DataView(new ArrayBuffer(starts[paths.length]));
  let at = 0;
  const put = (value: number) => {
    view.setUint32(at, value, true);
    at += 4;
  };
  starts.forEach(put);
  for (const { start, moves } of paths) {
    start.forEach(put);
    for (const move of moves) {
      view.setUint8(at++, isShortcut(move) ? ESCAPE : move);
      if (isShortcut(move)) put(move);
    }
  }
  return view.buffer;
}

function unpack(bytes: Uint8Array): Path {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const moves = [];
  for (let at = 8; at < bytes.length; at += bytes[at] === ESCAPE ? 5 : 1)
    moves.push(bytes[at] === ESCAPE ? view.getUint32(at + 1, true) : bytes[at]);
  return { start: [view.getUint32(0, true), view.getUint32(4, true)], moves };
}
