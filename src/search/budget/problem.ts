import { BlendedSteps } from "../../cost/blended-steps.js";
import { measureRules } from "../../cost/measures.js";
import { PricedSteps } from "../../cost/priced-steps.js";
import { startCharge } from "../../cost/rules.js";
import { isTurn, moveOf } from "../../cost/shortcuts.js";
import type { Steps } from "../../cost/steps.js";
import { readTurns, type Turns } from "../../cost/turns.js";
import type { Cell } from "../../grid/layer.js";
import type { Journey, Measure, Route } from "../../types/core.js";
import { Allowance } from "../allowance.js";
import { JourneySearch } from "../best-path.js";
import type { Graph } from "../graph.js";
import { type Itinerary, Legs, type Path } from "../legs.js";
import { itineraryOf } from "../route.js";
import { isTimeToPause, PAUSE, type Task } from "../task.js";
import { COST, type CostAndUse, type Solution, USE, weigh } from "./front.js";
import { type Region, StepsWithin } from "./region.js";

/** A journey on which every step and turn has both a cost and a use. */
export class Problem {
  protected constructor(
    readonly graph: Graph,
    readonly use: Steps,
    readonly itinerary: Itinerary,
    readonly turns: Turns | undefined,
    readonly perTurn: CostAndUse,
    readonly allowance: Allowance,
  ) {}

  static *of(graph: Graph, journey: Journey, measure: Measure): Task<Problem> {
    const use = (measure === "ascent" && graph.ascent) || new PricedSteps(measureRules(graph.rules, measure));
    const turns = readTurns(graph.rules, journey.turnCost, journey.maxTurn, measure === "turns");
    const itinerary = yield* itineraryOf(graph, journey, use);
    graph.steps.runtime.memory.planes.expectReuse();
    const perTurn = [turns?.cost ?? 0, Number(measure === "turns")] as const;
    return new Problem(graph, use, itinerary, turns, perTurn, new Allowance(graph.rules.runtime, journey.maxMemory));
  }

  spentAt([row, col]: Cell): CostAndUse {
    return [this.graph.startCharge(row, col), startCharge(this.use.rules, row, col)];
  }

  *solutionOf(path: Path): Task<Solution> {
    const { graph, perTurn } = this;
    const { moves } = path;
    let [row, col] = path.start;
    let [cost, use] = this.spentAt(path.start);
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      const turns = +(index > 0 && isTurn(moves[index - 1], move));
      cost += turns * perTurn[COST] + graph.steps.cost(row, col, move);
      use += turns * perTurn[USE] + this.use.cost(row, col, move);
      const { dRow, dCol } = moveOf(graph.rules, move);
      row += dRow;
      col = graph.rules.tiling.column(col + dCol);
      if (isTimeToPause(index + 1)) yield PAUSE;
    }
    return { path, spent: [cost, use] };
  }

  *routeOf({ path, spent }: Solution): Task<Route> {
    return { ...(yield* this.graph.walk(path, this.perTurn[COST])), used: spent[USE] };
  }

  /** The weighted cost of the rest of the journey from each state. */
  grow(weights: CostAndUse, limit: number, region?: Region): Task<Legs> {
    const steps = region
      ? new StepsWithin(region, this.graph.steps, weights[COST], this.use, weights[USE])
      : this.stepsFor(weights);
    const plan = () => ({ goal: { limit }, estimate: region });
    return Legs.grow(steps, this.#turnsFor(weights), this.itinerary, plan, this.allowance);
  }

  /** The route of least weighted cost, by a search that stops as soon as it knows. */
  *lightest(weights: CostAndUse): Task<Solution | undefined> {
    const charge = (row: number, col: number) => weigh(weights, this.spentAt([row, col]));
    const search = new JourneySearch(this.stepsFor(weights), this.#turnsFor(weights), this.itinerary, this.allowance);
    const path = yield* search.run(charge);
    return path && (yield* this.solutionOf(path));
  }

  protected stepsFor(weights: CostAndUse): Steps {
    return new BlendedSteps(this.graph.steps, weights[COST], this.use, weights[USE]);
  }

  #turnsFor(weights: CostAndUse): Turns | undefined {
    return this.turns && { ...this.turns, cost: weigh(weights, this.perTurn) };
  }
}
