// The cheapest network whose links may branch anywhere: a Steiner tree, on steps that cost the mean of their two directions.
import { LeastCost } from "../../cost/estimate.js";
import type { Rules } from "../../cost/rules.js";
import { TwoWaySteps } from "../../cost/two-way-steps.js";
import { LeastcostError } from "../../errors.js";
import type { Cell } from "../../grid/layer.js";
import { ceilingOf } from "../../limit.js";
import { Graph } from "../../search/graph.js";
import { pathOf } from "../../search/path-of.js";
import type { Region } from "../../search/places.js";
import { part, type Task } from "../../search/task.js";
import type { Network, Route } from "../../types/core.js";
import type { BuiltNetwork } from "../../types/lines.js";
import { cheapestTreeOf } from "./exact.js";
import { improved } from "./improve.js";
import { nearestFirst } from "./nearest-first.js";
import { type Branch, costOfAll, Nodes, type Step } from "./tree.js";

/** The work grows threefold with each site. */
export const MAX_EXACT = 8;

export class TwoWayGraph extends Graph {
  constructor({ rules }: Graph) {
    checkTwoWay(rules);
    // The clearance is in the layers already.
    super({ ...rules, body: undefined }, undefined, TwoWaySteps);
    rules.runtime.memory.planes.expectReuse();
  }

  /** A bound that counts the rise holds for one direction only. */
  override leastFor(): LeastCost {
    return new LeastCost(this.rules, false);
  }
}

function checkTwoWay({ moves, charge }: Rules): void {
  const fault = (why: string) => new LeastcostError(`Junctions need ${why}.`, "input", "junctions");
  if (!moves.every((move) => moves.some(({ dRow, dCol }) => dRow === -move.dRow && dCol === -move.dCol)))
    throw fault("moves that can each be made both ways: choose 4, 8, 16 or 32");
  if (charge === "visit") throw fault("a charge for steps, and not for the cells visited: choose mean or enter");
}

/** Its routes are priced by `graph`, in the direction that leads away from the first site. */
export function* junctionsOf(graph: Graph, { steps }: TwoWayGraph, sites: readonly Region[]): Task<BuiltNetwork> {
  const nodes = new Nodes(graph.rules.tiling, sites);
  const groups = yield* part(0, 0.2, nearestFirst(steps, sites));
  let [found, exact]: [Step[], boolean] = [[], true];
  for (const [index, { members, steps: first }] of groups.entries()) {
    const share = [index, index + 1].map((at) => 0.2 + (0.8 * at) / groups.length) as [number, number];
    if (members.length > MAX_EXACT) {
      const better = yield* part(...share, improved(steps, nodes, nodes.treeOf(first)));
      [found, exact] = [found.concat(better.flatMap((branch) => branch.steps)), false];
    } else {
      const regions = members.map((site) => sites[site]);
      const best =
        members.length > 2 ? yield* part(...share, cheapestTreeOf(steps, regions, ceilingOf(costOfAll(first)))) : first;
      found = found.concat(best ?? first);
    }
  }

  const branches = nodes.treeOf(found);
  const forks = branches.filter(({ ends }) => !nodes.isSite(ends[1]));
  const numbers = new Map(forks.map(({ ends }, at) => [ends[1], sites.length + at]));
  const links: Network["links"] = [];
  for (const branch of branches) {
    const [from, to] = branch.ends.map((node) => numbers.get(node) ?? node);
    links.push({ from, to, cost: branch.cost, route: yield* routeOf(graph, branch) });
  }
  const junctions = forks.map((branch): Cell => branch.steps[branch.steps.length - 1].to);
  return { cost: costOfAll(links), links, junctions, exact };
}

function routeOf(graph: Graph, { steps: all }: Branch): Task<Route> {
  const steps = all.filter(({ from, to }) => from !== to);
  const shortcuts = steps.flatMap((step, at) => (step.isShortcut ? at : []));
  return graph.walk(pathOf(graph, { cells: [all[0].from, ...steps.map(({ to }) => to)], shortcuts }));
}
