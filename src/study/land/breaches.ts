// A burn that crosses a barrier is a bridge. One that runs along it opens a way that nobody meant.
import type { Cell, Size } from "../../grid/layer.js";
import { wholeOf } from "../../grid/layer.js";
import type { Burns } from "./burns.js";
import type { Overlay } from "./overlay.js";

/** In cells. A slanting bridge over a line opens two or three. */
const LONG = 8;

/** A connected stretch of barrier cells that burns have opened. */
interface Breach {
  top: number;
  bottom: number;
  left: number;
  right: number;
  cell: Cell;
  label: string;
  /** The breach that it turned out to be part of. */
  whole?: Breach;
}

const wholeOfBreach = (breach: Breach) => {
  let whole = breach;
  while (whole.whole) whole = whole.whole;
  return whole;
};
const spanOf = ({ top, bottom, left, right }: Breach) => Math.max(bottom - top + 1, right - left);

/** The stretches that are too long for a bridge, longest first. It labels connected runs, row by row. */
export function longBreaches(size: Size, barriers: Overlay, { overlay, kinds }: Burns) {
  const breaches: Breach[] = [];
  let near: { row: number; first: number; end: number; breach: Breach }[] = [];
  barriers.eachRun(wholeOf(size), (row, col, right) => {
    overlay.eachRun({ row, col, width: right - col, height: 1 }, (_, first, end, mark) => {
      const { price, label } = kinds[mark - 1];
      if (Number.isNaN(price.friction)) return;
      if (near.at(-1)?.row !== row) near = near.filter((run) => run.row === row - 1);
      let breach: Breach = { top: row, bottom: row, left: first, right: end, cell: [row, first], label };
      breaches.push(breach);
      for (const run of near.filter((each) => each.first <= end && each.end >= first)) {
        const whole = wholeOfBreach(run.breach);
        if (whole === breach) continue;
        breach.whole = whole;
        whole.top = Math.min(whole.top, breach.top);
        whole.bottom = row;
        whole.left = Math.min(whole.left, breach.left);
        whole.right = Math.max(whole.right, breach.right);
        breach = whole;
      }
      near.push({ row, first, end, breach });
    });
  });
  return breaches
    .filter((breach) => !breach.whole && spanOf(breach) >= LONG)
    .map((breach) => ({ cell: breach.cell, label: breach.label, span: spanOf(breach) }))
    .sort((a, b) => b.span - a.span);
}
