// A first tree: the site that lies nearest to it joins it, again and again (Takahashi and Matsuyama).
// That never costs more than the cheapest tree of links from site to site.
import type { Steps } from "../../cost/steps.js";
import type { Cell } from "../../grid/layer.js";
import { Field } from "../../search/field.js";
import { byTile, SitesGoal } from "../../search/goals.js";
import type { Region } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import { type Step, stepsBack } from "./tree.js";

/** Sites that routes join, and the steps that join them. */
export interface Group {
  members: number[];
  steps: Step[];
}

export function* nearestFirst(steps: Steps, sites: readonly Region[]): Task<Group[]> {
  const { tiling } = steps.rules;
  const groups: Group[] = [];
  const left = new Set([...sites.keys()].filter((site) => sites[site].length));
  const done = () => 1 - left.size / sites.length;
  for (const first of left) {
    const group: Group = { members: [], steps: [] };
    // One field serves throughout: each new branch is seeded into it, and lowers the totals near it.
    const field = new Field(steps);
    const inTree = new Set<number>();
    const add = (cells: Region) => {
      for (const [row, col] of cells)
        if (inTree.size < inTree.add(row * tiling.width + col).size) field.seed(row, col, 0, 0);
    };
    try {
      const goal = new SitesGoal(
        tiling,
        sites,
        Infinity,
        Infinity,
        undefined,
        byTile(
          tiling,
          sites.map((cells, site) => (left.has(site) ? cells : [])),
        ),
      );
      for (let next: number | undefined = first; next !== undefined; ) {
        left.delete(next);
        group.members.push(next);
        add(sites[next]);
        if (!left.size) break;
        yield* part(done(), done(), field.grow(goal));
        const reached = [...left].filter((site) => goal.found.has(site));
        next = reached.reduce<number | undefined>(
          (best, site) => (best === undefined || goal.costOf(site) < goal.costOf(best) ? site : best),
          undefined,
        );
        if (next === undefined) break;
        const { cell } = goal.found.get(next) as { cell: Cell };
        const way = yield* stepsBack(field, cell, ({ row, col }) => inTree.has(row * tiling.width + col));
        group.steps = group.steps.concat(way.steps);
        add(way.steps.map(({ to }) => to));
        // Nothing past the farthest site is of any use. One that is not reached may yet be, by way of another's far side.
        if (reached.length === left.size)
          goal.limit = reached.reduce((most, site) => Math.max(most, goal.costOf(site)), 0);
      }
    } finally {
      field.release();
    }
    groups.push(group);
  }
  return groups;
}
