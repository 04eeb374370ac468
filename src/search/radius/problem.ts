import { EAST } from "../../grid/lengths.js";
import type { Journey, Measure } from "../../types/core.js";
import type { Radius } from "../../types/lines.js";
import { type CostAndUse, ONLY_COST, type Solution } from "../budget/front.js";
import { ROUNDING } from "../budget/lagrangian.js";
import { Problem } from "../budget/problem.js";
import type { Graph } from "../graph.js";
import { part, type Task } from "../task.js";
import { Arcs } from "./arcs.js";
import { hasWay } from "./flood.js";
import { Guide } from "./guide.js";
import { Manoeuvres } from "./manoeuvres.js";
import { Runs } from "./runs.js";
import { States } from "./states.js";
import { Sweep, type SweepOptions } from "./sweep.js";

/** The first beam is this share of the guide's least, and each that finds nothing is so many times wider. */
const [FIRST_BEAM, WIDENING] = [1 / 1024, 16];
/** After so many beams have found nothing, a route is far out of the way, if there is one. */
const NARROW_ROUNDS = 3;
/** A route that is dearer than the guide's least by no more than this share needed no room. */
const NO_DETOUR = 1e-6;

/** A journey whose turns all leave room for an arc, and which never meets itself. */
export class RadiusProblem extends Problem {
  readonly forward: Manoeuvres;
  readonly backward: Manoeuvres;
  /** In cells: room to turn round in. */
  private readonly firstWindow: number;

  private constructor(
    { graph, use, itinerary, turns, perTurn, allowance }: Problem,
    radius: number,
    isMeasured: boolean,
  ) {
    super(graph, use, itinerary, turns, perTurn, allowance);
    const { rules } = graph;
    this.firstWindow =
      3 + radius / rules.metres.from(rules.tiling.height >> 1, rules.tiling.width >> 1, EAST) || Infinity;
    const states = new States(rules.tiling, rules.moves.length, itinerary.stops.length);
    [this.forward, this.backward] = [false, true].map((backward) => {
      const runs = new Runs(this, backward, isMeasured);
      return new Manoeuvres(states, runs, new Arcs(rules, runs.moves, radius, turns), perTurn, !!rules.shortcuts);
    });
  }

  static override *of(graph: Graph, journey: Journey & Radius, measure?: Measure): Task<RadiusProblem> {
    const problem = yield* Problem.of(graph, journey, measure ?? "length");
    return new RadiusProblem(problem, journey.minRadius as number, measure !== undefined);
  }

  /** Undefined where there is plainly no route. */
  guideFor(weights: CostAndUse): Task<Guide | undefined> {
    const steps = this.forward.runs.isMeasured ? this.stepsFor(weights) : this.graph.steps;
    return Guide.of(steps, this.itinerary, this.allowance);
  }

  /** The lightest there is, unless that one loops. Then it is the lightest found that does not, with the other's weight. */
  override *lightest(weights = ONLY_COST, gap = 0): Task<Solution | undefined> {
    const guide = yield* this.guideFor(weights);
    if (!guide) return undefined;
    const any = yield* part(0, 0.9, this.best(weights, guide, false, gap));
    const simple = any?.isBarred ? yield* part(0.9, 1, this.best(weights, guide, true, gap)) : any;
    guide.release();
    return simple && { ...simple, relaxed: any };
  }

  /** A beam finds a good route quickly. What that weighs then limits a search that misses nothing but the `gap`. */
  *best(weights: CostAndUse, guide: Guide, isSimple: boolean, gap = 0): Task<Solution | undefined> {
    const within = (limit: number) => this.sweep(weights, guide, { limit, isSimple });
    let { way } = yield* part(0, 0, within(guide.least * (1 + NO_DETOUR)));
    let [beam, window] = [guide.least * FIRST_BEAM || Infinity, this.firstWindow];
    for (let round = 0; !way; round++, beam *= WIDENING) {
      if (round === NARROW_ROUNDS && !(yield* hasWay(this))) return undefined;
      const first = yield* part(0, 0.2, this.sweep(weights, guide, { beam, window, isSimple }));
      if (!first.way && !first.isNarrowed) return undefined;
      way = first.way;
      window *= round < NARROW_ROUNDS ? 1.5 : 3;
      if (!way || !first.isNarrowed) continue;
      const limit = (way.total * (1 + ROUNDING)) / (1 + gap);
      yield* guide.cover(limit);
      way = (yield* part(0.2, 1, within(limit))).way ?? way;
    }
    return { ...(yield* this.solutionOf(way.path)), isBarred: way.loops };
  }

  private *sweep(weights: CostAndUse, guide: Guide, options: SweepOptions) {
    const sweep = new Sweep(this, weights, guide, options);
    const way = yield* sweep.run();
    sweep.release();
    return { way, isNarrowed: sweep.isNarrowed };
  }
}
