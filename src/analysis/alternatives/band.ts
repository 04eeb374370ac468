import type { Rules } from "../../cost/rules.js";
import { type CellShapes, cellShapes } from "../../grid/cell-shape.js";
import type { Route } from "../../types/core.js";

type Position = readonly [row: number, col: number];

const positionsOf = (route: Route): Position[] => route.samples?.map(({ at }) => at) ?? route.cells;

/** The cells that lie near some routes, as runs of columns in each row. */
export class Band {
  private readonly runs: { first: number; last: number }[][] = [];
  private readonly shapeAt: CellShapes;

  constructor(
    private readonly rules: Rules,
    private readonly metres: number,
  ) {
    this.shapeAt = cellShapes(rules.metres, rules.tiling.height);
  }

  add(route: Route): void {
    const { tiling, moves } = this.rules;
    for (const [row, col] of positionsOf(route)) {
      const shape = this.shapeAt(Math.round(row), Math.round(col));
      // Two steps can come nearer to each other than their ends do.
      const longest = moves.reduce((most, move) => Math.max(most, shape.lengthOf(move)), 0);
      const radius = Math.hypot(this.metres, longest * Math.SQRT1_2);
      const rows = radius / shape.across({ dRow: 1, dCol: 0 });
      for (let r = Math.max(Math.ceil(row - rows), 0); r <= row + rows && r < tiling.height; r++) {
        const down = { dRow: r - row, dCol: 0 };
        const along = Math.sqrt(Math.max(radius ** 2 - shape.across(down) ** 2, 0));
        const { width } = this.rules.metres.metric ? shape : this.shapeAt(Math.round((r + row) / 2), 0);
        const middle = col - shape.along(down) / width;
        this.addRun(r, middle - along / width, middle + along / width);
      }
    }
  }

  has(row: number, col: number): boolean {
    const { wraps, width } = this.rules.tiling;
    return this.holds(row, col) || (wraps && (this.holds(row, col - width) || this.holds(row, col + width)));
  }

  /** The share of a route's length that has an end of its step in the band. */
  shareOf(route: Route): number {
    const { tiling } = this.rules;
    const positions = positionsOf(route);
    const isNear = positions.map(([row, col]) =>
      [Math.floor, Math.ceil].some((round) => this.has(round(row), round(col))),
    );
    let [near, whole] = [0, 0];
    for (let at = 1; at < positions.length; at++) {
      const [[row, col], [lastRow, lastCol]] = [positions[at], positions[at - 1]];
      const length = this.shapeAt(Math.round(row), Math.round(col)).lengthOf({
        dRow: row - lastRow,
        dCol: tiling.shortWay(col - lastCol),
      });
      whole += length;
      if (isNear[at] || isNear[at - 1]) near += length;
    }
    return whole ? near / whole : +isNear[0];
  }

  private holds(row: number, col: number): boolean {
    for (const run of this.runs[row] ?? []) if (run.first <= col && col <= run.last) return true;
    return false;
  }

  private addRun(row: number, first: number, last: number): void {
    this.runs[row] ??= [];
    const run = this.runs[row].at(-1);
    if (!run || first > run.last || last < run.first) this.runs[row].push({ first, last });
    else [run.first, run.last] = [Math.min(run.first, first), Math.max(run.last, last)];
  }
}
