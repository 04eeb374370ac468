import type { Journey, Measure } from "../../types/core.js";
import type { Radius } from "../../types/lines.js";
import { type CostAndUse, ONLY_COST, type Solution } from "../budget/front.js";
import { Problem } from "../budget/problem.js";
import type { Graph } from "../graph.js";
import type { Task } from "../task.js";
import { Arcs } from "./arcs.js";
import { Guide } from "./guide.js";
import { Manoeuvres } from "./manoeuvres.js";
import { Runs } from "./runs.js";
import { RadiusSearch } from "./search.js";
import { States } from "./states.js";

/** A journey whose turns all leave room for an arc. */
export class RadiusProblem extends Problem {
  readonly forward: Manoeuvres;
  readonly backward: Manoeuvres;

  private constructor(
    { graph, use, itinerary, turns, perTurn, allowance }: Problem,
    radius: number,
    isMeasured: boolean,
  ) {
    super(graph, use, itinerary, turns, perTurn, allowance);
    const { rules } = graph;
    const states = new States(rules.tiling, rules.moves.length, itinerary.stops.length);
    const arcs = new Arcs(rules, radius, turns);
    [this.forward, this.backward] = [false, true].map(
      (backward) => new Manoeuvres(states, new Runs(this, backward, isMeasured), arcs, perTurn, !!rules.shortcuts),
    );
  }

  static override *of(graph: Graph, journey: Journey & Radius, measure?: Measure): Task<RadiusProblem> {
    const problem = yield* Problem.of(graph, journey, measure ?? "length");
    return new RadiusProblem(problem, journey.minRadius as number, measure !== undefined);
  }

  /** Undefined where there is plainly no route. */
  *search(weights: CostAndUse): Task<RadiusSearch | undefined> {
    const steps = this.forward.runs.isMeasured ? this.stepsFor(weights) : this.graph.steps;
    const guide = yield* Guide.of(steps, this.itinerary, this.allowance);
    return guide && new RadiusSearch(this, this.forward, weights, guide);
  }

  override *lightest(weights = ONLY_COST): Task<Solution | undefined> {
    const search = yield* this.search(weights);
    const path = search && (yield* search.run());
    search?.release();
    return path && (yield* this.solutionOf(path));
  }
}
