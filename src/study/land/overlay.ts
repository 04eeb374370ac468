import type { Area, Layer } from "../../grid/layer.js";
import { view } from "../../grid/views.js";

/** Takes the cells of `row` from column `first` up to, but not with, `end`. */
export type EachRun = (row: number, first: number, end: number, mark: number) => void;

/** First column, end and mark by turns. The first `ordered` numbers are of runs that lie apart, from left to right. */
interface Row {
  runs: number[] | Int32Array;
  ordered: number;
}

/** A row is flattened when it has this many numbers more than twice those that are in order. */
const SLACK = 96;

/** Marks from 1 up on some of a grid's cells, run-length encoded, so that a large polygon costs only its outline. */
export class Overlay {
  private readonly rows = new Map<number, Row>();

  /** The higher mark wins a cell. */
  paint(row: number, first: number, last: number, mark = 1): void {
    const held = this.rows.get(row);
    if (!held) {
      this.rows.set(row, { runs: [first, last + 1, mark], ordered: 3 });
      return;
    }
    if (!Array.isArray(held.runs)) held.runs = [...held.runs];
    const { runs } = held;
    const latest = runs.length - 3;
    // A buffer paints much the same run for one segment after another.
    if (runs[latest + 2] === mark && first <= runs[latest + 1] && last + 1 >= runs[latest]) {
      if (first < runs[latest]) held.ordered = Math.min(held.ordered, latest);
      runs[latest] = Math.min(runs[latest], first);
      runs[latest + 1] = Math.max(runs[latest + 1], last + 1);
      return;
    }
    if (held.ordered === runs.length && first >= runs[latest + 1]) held.ordered += 3;
    if (runs.push(first, last + 1, mark) < 2 * held.ordered + SLACK) return;
    held.runs = flatten(runs);
    held.ordered = held.runs.length;
  }

  /** In reading order. */
  eachRun({ row, col, width, height }: Area, visit: EachRun): void {
    for (let r = row; r < row + height; r++) {
      const runs = this.runsOf(r);
      if (!runs) continue;
      let low = 0;
      for (let high = runs.length / 3; low < high; ) {
        const middle = (low + high) >> 1;
        if (runs[3 * middle + 1] <= col) low = middle + 1;
        else high = middle;
      }
      for (let at = 3 * low; at < runs.length && runs[at] < col + width; at += 3)
        visit(r, Math.max(runs[at], col), Math.min(runs[at + 1], col + width), runs[at + 2]);
    }
  }

  /** 0 where there is none. */
  markAt(row: number, col: number): number {
    let found = 0;
    this.eachRun({ row, col, width: 1, height: 1 }, (_row, _first, _end, mark) => {
      found = mark;
    });
    return found;
  }

  private runsOf(row: number): Int32Array | undefined {
    const held = this.rows.get(row);
    if (held && Array.isArray(held.runs)) {
      held.runs = Int32Array.from(held.ordered < held.runs.length ? flatten(held.runs) : held.runs);
      held.ordered = held.runs.length;
    }
    return held?.runs as Int32Array | undefined;
  }
}

/** Sweeps a row from left to right, with the runs that are open at each end of one. */
function flatten(painted: number[]): number[] {
  const starts = Array.from({ length: painted.length / 3 }, (_, i) => 3 * i).sort((a, b) => painted[a] - painted[b]);
  const flat: number[] = [];
  /** Where each mark that is open ends. */
  const open = new Map<number, number>();
  for (let next = 0, col = 0; next < starts.length || open.size; ) {
    if (!open.size) col = painted[starts[next]];
    for (; painted[starts[next]] === col; next++) {
      const mark = painted[starts[next] + 2];
      open.set(mark, Math.max(open.get(mark) ?? 0, painted[starts[next] + 1]));
    }
    const mark = Math.max(...open.keys());
    const end = Math.min(open.get(mark) as number, painted[starts[next]] ?? Infinity);
    if (flat.at(-2) === col && flat.at(-1) === mark) flat[flat.length - 2] = end;
    else flat.push(col, end, mark);
    col = end;
    for (const [each, until] of open) if (until <= col) open.delete(each);
  }
  return flat;
}

/** Changes a run of values in place. */
export type RunChange = (values: Float64Array, start: number, end: number, mark: number) => void;

/** A view of `layer` that is changed under the marks of `overlay`. */
export function changedUnder(overlay: Overlay, layer: Layer, change: RunChange): Layer {
  return view(layer, [layer], (area, into, offset, stride) => {
    layer.read(area, into, offset, stride);
    overlay.eachRun(area, (row, first, end, mark) => {
      const start = offset + (row - area.row) * stride - area.col;
      change(into, start + first, start + end, mark);
    });
  });
}

export const blockedUnder = (overlay: Overlay, layer: Layer) =>
  changedUnder(overlay, layer, (values, start, end) => values.fill(Number.NaN, start, end));
