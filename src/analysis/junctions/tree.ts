// A network as the steps that it is made of, and as branches between its sites and junctions.
import { isShortcut } from "../../cost/shortcuts.js";
import type { Cell } from "../../grid/layer.js";
import type { Tiling } from "../../grid/tiling.js";
import type { Field } from "../../search/field.js";
import type { Region } from "../../search/places.js";
import type { Task } from "../../search/task.js";
import { type Seeds, stepBack } from "../../search/tight-steps.js";
import { trace } from "../../search/trace.js";
import { Groups } from "../groups.js";

/** It costs the same both ways. */
export interface Step {
  from: Cell;
  to: Cell;
  cost: number;
  isShortcut: boolean;
}

/** Its ends are nodes: a site's index, or past the sites, a cell's. Its steps run from the first to the second. */
export interface Branch {
  ends: [number, number];
  cost: number;
  steps: Step[];
}

export const costOfAll = (parts: readonly { cost: number }[]) => parts.reduce((sum, { cost }) => sum + cost, 0);

/** The steps from a cell back to a seed of the field, and that seed. `isSeed` is asked of a cell and its total. */
export function* stepsBack(field: Field, [row, col]: Cell, isSeed: Seeds["has"]): Task<{ steps: Step[]; seed: Cell }> {
  const { width, height } = field.tiling;
  const corners: Cell[] = [
    [0, 0],
    [height - 1, width - 1],
  ];
  const { moves } = yield* trace(field, { row, col, heading: 0 }, { cells: corners, has: isSeed });
  const at = { row, col, heading: 0 };
  const steps = moves.map((move): Step => {
    const to: Cell = [at.row, at.col];
    stepBack(field, at, move);
    return { from: [at.row, at.col], to, cost: field.steps.cost(at.row, at.col, move), isShortcut: isShortcut(move) };
  });
  return { steps, seed: [at.row, at.col] };
}

/** Makes trees of steps. A site is one node, however many cells it has, so travel within it is free. */
export class Nodes {
  private readonly siteAt = new Map<number, number>();
  /** Sites that share a cell are joined there for nothing. */
  private readonly overlaps = new Map<string, Branch>();

  constructor(
    private readonly tiling: Tiling,
    readonly sites: readonly Region[],
  ) {
    for (const [site, cells] of sites.entries()) {
      for (const cell of cells) {
        const other = this.nodeOf(cell);
        if (other >= sites.length) this.siteAt.set(cell[0] * tiling.width + cell[1], site);
        else if (other !== site && !this.overlaps.has(`${other} ${site}`))
          this.overlaps.set(`${other} ${site}`, {
            ends: [other, site],
            cost: 0,
            steps: [{ from: cell, to: cell, cost: 0, isShortcut: false }],
          });
      }
    }
  }

  isSite = (node: number): boolean => node < this.sites.length;

  /** The cheapest tree that these steps hold, with no dead end. Each branch leads away from its tree's first site. */
  treeOf(steps: readonly Step[]): Branch[] {
    const single = steps.map(
      (step): Branch => ({ ends: [this.nodeOf(step.from), this.nodeOf(step.to)], cost: step.cost, steps: [step] }),
    );
    const at = branchesAt(withoutCycles([...this.overlaps.values(), ...single.sort((a, b) => a.cost - b.cost)]));
    for (let node of [...at.keys()]) {
      while (!this.isSite(node) && at.get(node)?.size === 1) {
        const [last] = at.get(node) as Set<Branch>;
        for (const end of last.ends) at.get(end)?.delete(last);
        node = farEnd(last, node);
      }
    }

    const branches: Branch[] = [];
    const follow = (start: number, first: Branch): Branch => {
      const walked: Step[] = [];
      let node = start;
      for (let next = first; ; [next] = at.get(node) as Set<Branch>) {
        const [step] = next.steps;
        walked.push(next.ends[0] === node ? step : { ...step, from: step.to, to: step.from });
        for (const end of next.ends) at.get(end)?.delete(next);
        node = farEnd(next, node);
        if (this.isSite(node) || at.get(node)?.size !== 1)
          return { ends: [start, node], cost: costOfAll(walked), steps: walked };
      }
    };
    for (const root of this.sites.keys()) {
      const reached = [root];
      for (const node of reached) {
        for (const first of at.get(node) ?? []) reached.push(branches[branches.push(follow(node, first)) - 1].ends[1]);
      }
    }
    return branches;
  }

  private nodeOf([row, col]: Cell): number {
    const index = row * this.tiling.width + col;
    return this.siteAt.get(index) ?? this.sites.length + index;
  }
}

export const farEnd = ({ ends }: Branch, node: number) => (ends[0] === node ? ends[1] : ends[0]);

export function branchesAt(branches: readonly Branch[]): Map<number, Set<Branch>> {
  const at = new Map<number, Set<Branch>>();
  for (const branch of branches)
    for (const end of branch.ends) at.set(end, (at.get(end) ?? new Set<Branch>()).add(branch));
  return at;
}

/** Kruskal's choice, of branches that come cheapest first. */
function withoutCycles(branches: Branch[]): Branch[] {
  const groups = new Groups();
  return branches.filter(({ ends }) => groups.join(...ends));
}
