import type { Jump, TileJumps } from "./jumps.js";
import { PricedSteps } from "./priced-steps.js";
import type { Rules } from "./rules.js";
import { isShortcut } from "./shortcuts.js";
import { Steps } from "./steps.js";

/** Each step at the mean of its two directions, as for a road that is built once and travelled both ways. */
export class TwoWaySteps extends Steps {
  readonly #oneWay: Steps;

  constructor(rules: Rules) {
    const { planes, passing } = rules.runtime.memory;
    const oneWay = new PricedSteps(rules, passing);
    super(rules, true, oneWay.lazy, planes);
    this.#oneWay = oneWay;
  }

  protected prepare(tile: number, planes: number): number {
    const oneWay = this.#oneWay;
    const given = oneWay.planesOf(tile);
    this.reads++;
    this.edges.forEach(({ first, rows }, edge) => {
      const [there, back] = [oneWay.planeOf(given, edge, false), oneWay.planeOf(given, edge, true)];
      this.runtime.kernel.blend(this.planeOf(planes, edge, false), first, rows, there, 0.5, back, 0.5);
    });
    return 0;
  }

  protected quickGround(): number {
    return 0;
  }

  protected priceJumps(tile: number, backward: boolean): TileJumps {
    const [own, opposite] = [backward, !backward].map((way) => this.#oneWay.jumpsIn(tile, way) as TileJumps);
    const cheapest = (like: Jump, jumps: Jump[] = []) =>
      jumps
        .filter(
          ({ row, col, move }) => row === like.row && col === like.col && isShortcut(move) === isShortcut(like.move),
        )
        .reduce((least, { cost }) => (Number.isNaN(cost) ? least : Math.min(least, cost)), Infinity);
    const meanOf = (jump: Jump, at: number) =>
      Math.fround((cheapest(jump, own.get(at)) + cheapest(jump, opposite.get(at))) / 2);
    return new Map([...own].map(([at, jumps]) => [at, jumps.map((jump) => ({ ...jump, cost: meanOf(jump, at) }))]));
  }

  override release(): void {
    super.release();
    this.#oneWay.release();
  }
}
