import { BlendedSteps } from "../../cost/blended-steps.js";
import { offsetOf } from "../../cost/edges.js";
import type { Estimate } from "../../cost/estimate.js";
import type { Rules } from "../../cost/rules.js";
import { moveOf } from "../../cost/shortcuts.js";
import { IN_TILE, MARGIN, ORIGIN, STRIDE, TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import type { Field } from "../field.js";
import type { Path } from "../legs.js";

/** The cells that a route of interest may pass. As an estimate, it keeps a search to them. */
export class Region implements Estimate {
  /** By tile, 1 for each such cell. */
  readonly tiles = new Map<number, Uint8Array>();

  /** Those of `former` where the way there and the way on, by any leg, come to `limit` or less. */
  constructor(
    private readonly rules: Rules,
    there: Field,
    on: readonly Field[],
    limit: number,
    former?: Region,
  ) {
    for (const tile of [...there.finish().keys()]) {
      const allowed = former?.tiles.get(tile);
      if (former && !allowed) continue;
      const before = (there.totalsOf(tile) as Float64Array).slice();
      const cells = new Uint8Array(TILE_CELLS);
      for (const field of on) {
        const after = field.totalsOf(tile) ?? [];
        for (let state = 0; state < after.length; state++) {
          const cell = state & (TILE_CELLS - 1);
          if (Math.abs(before[cell]) + Math.abs(after[state]) <= limit) cells[cell] = allowed ? allowed[cell] : 1;
        }
      }
      if (cells.includes(1)) this.tiles.set(tile, cells);
    }
  }

  from(row: number, col: number): number {
    return this.tiles.get(this.rules.tiling.tileOf(row, col))?.[inTile(row, col)] ? 0 : Infinity;
  }

  /** The same for a tile and its margin, which a visit passes through too. */
  fillFrame(tile: number, frame: Float32Array): void {
    const { tiling } = this.rules;
    for (let row = -MARGIN; row < TILE + MARGIN; row++) {
      for (let col = -MARGIN, cells: Uint8Array | undefined; col < TILE + MARGIN; col++) {
        if (col === -MARGIN || !(col & IN_TILE))
          cells = this.tiles.get(tile + (row >> TILE_BITS) * tiling.across + (col >> TILE_BITS));
        frame[ORIGIN + row * STRIDE + col] = cells?.[inTile(row, col)] ? 0 : Infinity;
      }
    }
  }

  holds({ start: [row, col], moves }: Path): boolean {
    return moves.every((move) => {
      const { dRow, dCol } = moveOf(this.rules, move);
      row += dRow;
      col = this.rules.tiling.column(col + dCol);
      return !this.from(row, col);
    });
  }
}

/** Steps of which none starts outside a region. */
export class StepsWithin extends BlendedSteps {
  constructor(
    private readonly region: Region,
    ...blend: ConstructorParameters<typeof BlendedSteps>
  ) {
    super(...blend);
  }

  protected override prepare(tile: number, planes: number): number {
    const { f32, region } = this;
    const { kernel, memory } = this.runtime;
    super.prepare(tile, planes);
    memory.lend((closed) => {
      region.fillFrame(tile, f32.subarray(closed >> 2));
      this.edges.forEach(({ first, rows, move }, edge) => {
        for (const reversed of [false, true]) {
          const plane = this.planeOf(planes, edge, reversed);
          kernel.blend(plane, first, rows, plane, 1, closed + (reversed ? 4 * offsetOf(move) : 0), 1);
        }
      });
    });
    return 0;
  }
}
