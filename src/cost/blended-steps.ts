import { kernel } from "../kernel/kernel.js";
import { blendCache } from "./plane-cache.js";
import { Steps } from "./steps.js";

/** A weighted sum of two prices for the same steps. The weights are float32. */
export class BlendedSteps extends Steps {
  constructor(
    private readonly a: Steps,
    private readonly weightA: number,
    private readonly b: Steps,
    private readonly weightB: number,
  ) {
    super(a.rules, a.symmetric && b.symmetric, [...a.lazy, ...b.lazy], blendCache);
  }

  protected price(tile: number, planes: number): void {
    const { a, b, weightA, weightB } = this;
    const planesA = a.planesOf(tile);
    const planesB = b.planesOf(tile);
    this.edges.forEach(({ first, rows }, edge) => {
      for (const reversed of this.symmetric ? [false] : [false, true]) {
        const fromA = a.planeOf(planesA, edge, reversed);
        const fromB = b.planeOf(planesB, edge, reversed);
        kernel.blend(this.planeOf(planes, edge, reversed), first, rows, fromA, weightA, fromB, weightB);
      }
    });
  }
}
