// Makes a tree cheaper a few neighbouring branches at a time: they are taken out, and what they joined is joined exactly.
import type { Steps } from "../../cost/steps.js";
import type { Region } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import { cheapestTreeOf } from "./exact.js";
import { type Branch, branchesAt, costOfAll, type Nodes, type Step } from "./tree.js";

/** How many pieces may be joined again. Each more doubles the work. */
const PIECES = 5;
/** A smaller saving may be rounding. */
const LEAST_GAIN = 1e-7;

type BranchesAt = Map<number, Set<Branch>>;

export function* improved(steps: Steps, nodes: Nodes, first: Branch[]): Task<Branch[]> {
  const tried = new Set<string>();
  let tree = first;
  for (let round = 0; ; round++) {
    const at = branchesAt(tree);
    // The branches beside a window are what it joins, so they stay for this round.
    const [gone, needed] = [new Set<Branch>(), new Set<Branch>()];
    let added: Step[] = [];
    for (const [index, node] of [...at.keys()].entries()) {
      if (at.get(node)?.size === 1) continue;
      const window = windowAt(node, at, nodes);
      const pieces = piecesOf(window, at, nodes);
      const beside = [...pieces.values()].flat();
      const key = String(
        [...window, ...beside]
          .map(({ ends, cost }) => [Math.min(...ends), Math.max(...ends), cost.toPrecision(9)])
          .sort(),
      );
      if (
        tried.has(key) ||
        window.some((each) => gone.has(each) || needed.has(each)) ||
        beside.some((each) => gone.has(each))
      )
        continue;
      tried.add(key);
      const regions = [...pieces].map(
        ([end, branches]): Region => [...(nodes.sites[end] ?? []), ...branches.flatMap(cellsOf)],
      );
      const done = 1 - 0.5 ** round * (1 - (0.5 * index) / at.size);
      const cheaper = yield* part(done, done, cheapestTreeOf(steps, regions, costOfAll(window) * (1 - LEAST_GAIN)));
      if (!cheaper || !(costOfAll(cheaper) < costOfAll(window))) continue;
      added = added.concat(cheaper);
      for (const branch of window) gone.add(branch);
      for (const branch of beside) needed.add(branch);
    }
    if (!gone.size) return tree;
    tree = nodes.treeOf([...tree.flatMap((branch) => (gone.has(branch) ? [] : branch.steps)), ...added]);
  }
}

const cellsOf = ({ steps }: Branch) => [steps[0].from, ...steps.map(({ to }) => to)];

/** The branches nearest to a node, for as long as they leave few enough pieces. */
function windowAt(node: number, at: BranchesAt, nodes: Nodes): Branch[] {
  const window: Branch[] = [];
  const reached = new Set([node]);
  for (const end of reached) {
    for (const branch of at.get(end) ?? []) {
      if (window.includes(branch) || piecesOf([...window, branch], at, nodes).size > PIECES) continue;
      window.push(branch);
      for (const each of branch.ends) reached.add(each);
    }
  }
  return window;
}

/** What is left at the ends of a window's branches: by node, a site or the other branches there. */
function piecesOf(window: Branch[], at: BranchesAt, { isSite }: Nodes): Map<number, Branch[]> {
  const ends = [...new Set(window.flatMap((branch) => branch.ends))];
  const others = ends.map(
    (end) => [end, [...(at.get(end) ?? [])].filter((branch) => !window.includes(branch))] as const,
  );
  return new Map(others.filter(([end, branches]) => isSite(end) || branches.length));
}
