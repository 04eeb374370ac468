import type { Jump, TileJumps } from "./jumps.js";
import { Steps } from "./steps.js";

/** A weighted sum of two prices for the same steps. The weights are float32. */
export class BlendedSteps extends Steps {
  constructor(
    private readonly a: Steps,
    private readonly weightA: number,
    private readonly b: Steps,
    private readonly weightB: number,
  ) {
    super(a.rules, a.symmetric && b.symmetric, [...a.lazy, ...b.lazy], a.runtime.memory.passing);
  }

  protected prepare(tile: number, planes: number): number {
    const { a, b, weightA, weightB } = this;
    const { kernel } = this.runtime;
    this.reads++;
    const planesA = a.planesOf(tile);
    const planesB = b.planesOf(tile);
    this.edges.forEach(({ first, rows }, edge) => {
      for (const reversed of this.symmetric ? [false] : [false, true]) {
        const fromA = a.planeOf(planesA, edge, reversed);
        const fromB = b.planeOf(planesB, edge, reversed);
        kernel.blend(this.planeOf(planes, edge, reversed), first, rows, fromA, weightA, fromB, weightB);
      }
    });
    return 0;
  }

  protected quickGround(): number {
    return 0;
  }

  protected priceJumps(tile: number, backward: boolean): TileJumps {
    const { fround } = Math;
    const [a, b] = [this.a, this.b].map((steps) => steps.jumpsIn(tile, backward) as TileJumps);
    const blended: TileJumps = new Map();
    for (const [at, others] of b) {
      const blend = (jump: Jump, index: number) => ({
        ...jump,
        cost: fround(fround(jump.cost * this.weightA) + fround(others[index].cost * this.weightB)),
      });
      blended.set(at, (a.get(at) as Jump[]).map(blend));
    }
    return blended;
  }
}
