import type { Lengths } from "./lengths.js";
import { isMove, type Move } from "./moves.js";

/** The cells of one row as they lie on the ground, where they may be oblong or leaning. */
export class CellShape {
  readonly width: number;
  readonly height: number;
  /** The dot product of a cell's two sides. */
  private readonly lean: number;

  constructor(metres: Lengths, row: number, rows: number) {
    const below = (dCol: number) => metres.from(Math.max(Math.min(row, rows - 2), 0), { dRow: 1, dCol });
    this.width = metres.from(row, { dRow: 0, dCol: 1 });
    this.height = below(0);
    this.lean = (below(1) ** 2 - below(-1) ** 2) / 4;
  }

  lengthOf(move: Move): number {
    return Math.sqrt(this.dot(move, move));
  }

  /** tan(a / 2), for the angle a between two directions. */
  halfTangent(a: Move, b: Move): number {
    const cross = Math.abs(a.dRow * b.dCol - a.dCol * b.dRow);
    const dot = this.dot(a, b);
    if (!cross) return dot > 0 ? 0 : Infinity;
    const area = Math.sqrt((this.width * this.height) ** 2 - this.lean ** 2);
    return (cross * area) / (this.lengthOf(a) * this.lengthOf(b) + dot);
  }

  private dot(a: Move, b: Move): number {
    const { width, height, lean } = this;
    return (
      width * width * a.dCol * b.dCol + height * height * a.dRow * b.dRow + lean * (a.dCol * b.dRow + a.dRow * b.dCol)
    );
  }
}

/** Each row's shape, worked out once. */
export function cellShapes(metres: Lengths, rows: number): (row: number) => CellShape {
  const known: CellShape[] = [];
  return (row) => (known[metres.byRow ? row : 0] ??= new CellShape(metres, row, rows));
}

/**
 * The length of a line that is straight on the grid. Where rows differ, a long one is summed row by row: on a lon/lat
 * grid it is longer than the geodesic between its ends, which passes over other cells.
 */
export function lineLengths(lengths: Lengths, rows: number): (row: number, step: Move) => number {
  const shapeAt = cellShapes(lengths, rows);
  return (row, step) => {
    if (!lengths.byRow || isMove(step)) return lengths.from(row, step);
    const [top, count] = [Math.min(row, row + step.dRow), Math.abs(step.dRow)];
    let sum = (shapeAt(top).lengthOf(step) + shapeAt(top + count).lengthOf(step)) / 2;
    for (let passed = 1; passed < count; passed++) sum += shapeAt(top + passed).lengthOf(step);
    return sum / (count || 1);
  };
}
