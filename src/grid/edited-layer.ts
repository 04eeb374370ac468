import type { Area, Cell, Layer } from "./layer.js";
import { IN_TILE, TILE_BITS } from "./tile-layout.js";
import { inTile, type Tiling } from "./tiling.js";
import { constant, loaderOf } from "./views.js";

/** A layer, or one value everywhere, with some cells changed. What lies under it is left alone. */
export class EditedLayer implements Layer {
  readonly width: number;
  readonly height: number;
  readonly name?: string;
  readonly load?: Layer["load"];
  #leastEdit = Infinity;
  readonly #edits = new Map<number, Map<number, number>>();

  constructor(
    private readonly tiling: Tiling,
    readonly base: Layer | number,
  ) {
    this.width = tiling.width;
    this.height = tiling.height;
    if (typeof base === "number") return;
    this.name = base.name;
    this.load = loaderOf([base]);
  }

  get least(): number {
    return Math.min(this.#leastEdit, typeof this.base === "number" ? this.base : (this.base.least ?? 0));
  }

  set([row, col]: Cell, value: number): void {
    if (value >= 0) this.#leastEdit = Math.min(this.#leastEdit, value);
    const tile = this.tiling.tileOf(row, col);
    this.#edits.set(tile, (this.#edits.get(tile) ?? new Map()).set(inTile(row, col), value));
  }

  read(area: Area, into: Float64Array, offset: number, stride: number): void {
    const { base, tiling } = this;
    (typeof base === "number" ? constant(tiling, base) : base).read(area, into, offset, stride);

    for (const tile of tiling.tilesIn(area)) {
      const top = tiling.top(tile) - area.row;
      const left = tiling.left(tile) - area.col;
      this.#edits.get(tile)?.forEach((value, index) => {
        const r = top + (index >> TILE_BITS);
        const c = left + (index & IN_TILE);
        if (r >= 0 && c >= 0 && r < area.height && c < area.width) into[offset + r * stride + c] = value;
      });
    }
  }
}
