import type { Area } from "../../grid/layer.js";

/** Takes the cells of `row` from column `first` up to, but not with, `end`. */
export type EachRun = (row: number, first: number, end: number, mark: number) => void;

/** Marks from 1 up on some of a grid's cells, run-length encoded, so that a large polygon costs only its outline. */
export class Overlay {
  /** For each row, first column, end and mark by turns: as painted, and in order once the row has been read. */
  private readonly rows = new Map<number, number[] | Int32Array>();

  /** The higher mark wins a cell. */
  paint(row: number, first: number, last: number, mark = 1): void {
    const runs = this.rows.get(row);
    if (Array.isArray(runs)) runs.push(first, last + 1, mark);
    else this.rows.set(row, [...(runs ?? []), first, last + 1, mark]);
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
    const runs = this.rows.get(row);
    if (!Array.isArray(runs)) return runs;
    const flat = flatten(runs);
    this.rows.set(row, flat);
    return flat;
  }
}

/** Sweeps a row from left to right, with the runs that are open at each end of one. */
function flatten(painted: number[]): Int32Array {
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
  return Int32Array.from(flat);
}
