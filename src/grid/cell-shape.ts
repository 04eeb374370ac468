import { EAST, type Lengths, type Metric } from "./lengths.js";
import { isMove, type Move, spanOf } from "./moves.js";

/** A cell as it lies on the ground, where it may be oblong or leaning. */
export class CellShape {
  constructor(
    readonly width: number,
    readonly height: number,
    /** The dot product of its two sides. */
    readonly lean: number,
  ) {}

  /** 0 off the earth. */
  get area(): number {
    return Math.sqrt((this.width * this.height) ** 2 - this.lean ** 2) || 0;
  }

  /** Metres along its row. */
  along({ dRow, dCol }: Move): number {
    return this.width * dCol + (this.lean / this.width) * dRow;
  }

  /** Metres square to its row. */
  across({ dRow }: Move, height = this.height): number {
    return Math.sqrt(height ** 2 - (this.lean / this.width) ** 2) * dRow;
  }

  lengthOf(move: Move, height = this.height): number {
    return Math.sqrt(this.along(move) ** 2 + this.across(move, height) ** 2);
  }

  /** Degrees from its row, on the ground. */
  headingOf(move: Move): number {
    return (Math.atan2(this.across(move), this.along(move)) * 180) / Math.PI;
  }

  angleBetween(a: Move, b: Move): number {
    return turnBetween(this.headingOf(a), this.headingOf(b));
  }
}

/** In degrees, as the headings are. */
export function turnBetween(heading: number, next: number): number {
  const apart = Math.abs(heading - next);
  return Math.min(apart, 360 - apart);
}

export type CellShapes = (row: number, col: number) => CellShape;

const terms = new Float64Array(3);

export function shapeBy(metric: Metric, row: number, col: number): CellShape {
  metric.read({ row, col, width: 1, height: 1 }, terms, 0, 1, 1);
  return new CellShape(Math.sqrt(terms[0]), Math.sqrt(terms[1]), terms[2]);
}

/** Each cell's shape, on a grid of so many rows. */
export function cellShapes(metres: Lengths, rows: number): CellShapes {
  const { metric, vary } = metres;
  if (metric) return (row, col) => shapeBy(metric, row, col);
  const known: CellShape[] = [];
  const shapeIn = (row: number) => {
    const below = (dCol: number) => metres.from(Math.max(Math.min(row, rows - 2), 0), 0, { dRow: 1, dCol });
    return new CellShape(metres.from(row, 0, EAST), below(0), (below(1) ** 2 - below(-1) ** 2) / 4);
  };
  return (row) => (known[vary ? row : 0] ??= shapeIn(row));
}

/** A metric changes so little over this many cells that a line is measured only that often. */
const SAMPLED = 4;

/**
 * The length of a line that is straight on the grid. Where cells differ, a long one is summed along its way: it is longer
 * than the geodesic between its ends, which passes over other cells.
 */
export function lineLengths(lengths: Lengths, rows: number): (row: number, col: number, step: Move) => number {
  const shapeAt = cellShapes(lengths, rows);
  return (row, col, step) => {
    if (!lengths.vary || isMove(step)) return lengths.from(row, col, step);
    const count = lengths.metric ? Math.ceil(spanOf(step) / SAMPLED) : Math.abs(step.dRow) || 1;
    const shapeOf = (at: number) =>
      shapeAt(row + Math.round((step.dRow * at) / count), col + Math.round((step.dCol * at) / count));
    let sum = 0;
    for (let at = 1, before = shapeOf(0); at <= count; at++) {
      const after = shapeOf(at);
      // A row's height is measured to the row below, so it holds for both ends of the piece between them.
      const height = lengths.metric ? undefined : (step.dRow < 0 ? after : before).height;
      sum += (before.lengthOf(step, height) + after.lengthOf(step, height)) / 2;
      before = after;
    }
    return sum / count;
  };
}
