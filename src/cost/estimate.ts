import { EditedLayer } from "../grid/edited-layer.js";
import { type Area, type Layer, MemoryLayer } from "../grid/layer.js";
import { EAST } from "../grid/lengths.js";
import type { Move } from "../grid/moves.js";
import type { Rules } from "./rules.js";

/** A cost that the rest of a search cannot beat from this cell. It never falls by more than a step costs. */
export interface Estimate {
  from(row: number, col: number): number;
}

/** The least friction, where it is known without reading a file; else 0. */
function leastFriction(layer: Layer | number = 1): number {
  if (typeof layer === "number") return layer;
  if (layer instanceof EditedLayer) return Math.min(layer.least, leastFriction(layer.base));
  return layer instanceof MemoryLayer ? layer.least : 0;
}

/** The cheapest that a journey can be, by its size: the cost of straight and diagonal steps at the least friction. */
export class LeastCost {
  private wideCol = 0;
  private wideRow = 0;
  private tallCol = 0;
  private tallRow = 0;

  constructor({ cost, slopes, edgeCost, lengths, moves, tiling }: Rules) {
    const friction = slopes || edgeCost ? 0 : Math.fround(leastFriction(cost));
    if (!(friction > 0 && friction < Infinity)) return;
    const least = (move: Move) => {
      let length = Infinity;
      const end = lengths.byRow ? tiling.height - Math.max(move.dRow, 0) : 4;
      for (let row = Math.max(-move.dRow, 0); row < end; row++) length = Math.min(length, lengths.from(row, move));
      return Math.fround(friction * Math.fround(length));
    };
    const diagonals = moves.filter((move) => move.dRow && move.dCol).length ? [-1, 1] : [];
    const east = least(EAST);
    const south = tiling.height > 1 ? least({ dRow: 1, dCol: 0 }) : east;
    const diagonal = Math.min(east + south, ...diagonals.map((dCol) => least({ dRow: 1, dCol })));
    const wideCol = Math.min(east, diagonal);
    const tallRow = Math.min(south, diagonal);
    if (!(diagonal < Infinity)) return;
    this.set(wideCol, tallRow, diagonal, 1);
    // Long moves undercut straight and diagonal ones a little.
    const scale = Math.min(1, ...moves.map((move) => least(move) / this.of(Math.abs(move.dRow), Math.abs(move.dCol))));
    this.set(wideCol, tallRow, diagonal, scale || 0);
  }

  private set(east: number, south: number, diagonal: number, scale: number): void {
    this.wideCol = scale * east;
    this.wideRow = scale * (diagonal - east);
    this.tallCol = scale * (diagonal - south);
    this.tallRow = scale * south;
  }

  of(rows: number, cols: number): number {
    return Math.max(this.wideCol * cols + this.wideRow * rows, this.tallCol * cols + this.tallRow * rows);
  }

  toward(area: Area): Estimate | undefined {
    return this.wideCol ? new Toward(this, area) : undefined;
  }
}

class Toward implements Estimate {
  constructor(
    private readonly least: LeastCost,
    private readonly area: Area,
  ) {}

  from(row: number, col: number): number {
    const { area } = this;
    return this.least.of(
      Math.max(area.row - row, row - (area.row + area.height - 1), 0),
      Math.max(area.col - col, col - (area.col + area.width - 1), 0),
    );
  }
}
