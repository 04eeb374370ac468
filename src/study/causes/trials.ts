import { gridRoute } from "../../analysis/line-route.js";
import { LeastcostError } from "../../errors.js";
import type { StudySettings } from "../../job/job.js";
import type { Graph } from "../../search/graph.js";
import { runGivingWay, type Task } from "../../search/task.js";
import type { Control, Journey } from "../../types/core.js";
import type { Radius } from "../../types/lines.js";
import { graphOf, type Recipe } from "../recipe.js";
import { openStudy, type StudyArea } from "../study.js";

export type Trip = Journey & Radius;

/** Asks whether there would be a route if one thing were otherwise. */
export class Trials {
  constructor(
    readonly study: StudyArea,
    private readonly control: Control,
  ) {}

  run<T>(task: Task<T>): Promise<T> {
    return runGivingWay(task, this.control);
  }

  works(trip: Trip, graph: Graph | Promise<Graph> = this.study.graph): Promise<boolean> {
    // Any route will do.
    const query = trip.minRadius ? { ...trip, gap: Number.MAX_VALUE } : trip;
    const search = async () => (await this.run(gridRoute(await graph, query))) !== undefined;
    // A trial that cannot be made, such as one that outgrows its memory, must not hide that there is no route.
    return search().catch((error) => (error instanceof LeastcostError ? false : Promise.reject(error)));
  }

  withRules(rules: Recipe["rules"], rest?: Partial<Recipe>): Graph {
    const { recipe, layers, graph } = this.study;
    return graphOf({ ...recipe, ...rest, rules: { ...recipe.rules, ...rules } }, layers, graph.rules.runtime);
  }

  withoutFlow(): Graph {
    const { recipe, layers, graph } = this.study;
    const still = { ...layers, flowEast: undefined, flowNorth: undefined };
    return graphOf({ ...recipe, rules: { ...recipe.rules, flowFactor: undefined } }, still, graph.rules.runtime);
  }

  async withGround(changes: StudySettings): Promise<Graph> {
    const { settings, files } = this.study;
    return (await openStudy({ ...settings, ...changes }, files)).graph;
  }
}

/** Of the whole numbers between one that `fails` and one that is known to work, the nearest to the first that works. */
export async function nearestThatWorks(
  fails: number,
  known: number,
  works: (value: number) => Promise<boolean>,
): Promise<number> {
  while (Math.abs(known - fails) > 1) {
    const middle = Math.round((fails + known) / 2);
    if (await works(middle)) known = middle;
    else fails = middle;
  }
  return known;
}
