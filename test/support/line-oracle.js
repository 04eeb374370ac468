// The rules of docs/lines.md, written out plainly in float64 with no code from the engine.
import { cellsUnder, MODELS, Oracle } from "./oracle.js";

const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));
const range = (count) => [...Array(count).keys()];

export class LineOracle extends Oracle {
  between([row, col], [toRow, toCol]) {
    const across = toCol - col;
    return [
      toRow - row,
      this.wrap && Math.abs(across) > this.width / 2 ? across - Math.sign(across) * this.width : across,
    ];
  }

  /** The mean, over the rows that a step passes, of its length by their cells. */
  metresByRow(row, dr, dc) {
    const inRow = (r) => Math.hypot(dr * this.metres(r, 1, 0), dc * this.metres(r, 0, 1));
    const tops = range(Math.abs(dr)).map((i) => Math.min(row, row + dr) + i);
    return dr ? tops.reduce((sum, r) => sum + (inRow(r) + inRow(r + 1)) / 2, 0) / tops.length : inRow(row);
  }

  /** `{ cost, length, ascent }` of a straight step between any two cells. Its cost is Infinity where it is forbidden. */
  segment(from, to) {
    const [[row, col], [dr, dc]] = [from, this.between(from, to)];
    const pieces = Math.max(Math.abs(dr), Math.abs(dc));
    const cells = cellsUnder(dr, dc).map(([r, c, share]) => [row + r, this.column(col + c), share]);
    const isMove = pieces <= 3 && gcd(dr, dc) === 1;
    const length = isMove ? this.metres(row, dr, dc) : this.metresByRow(row, dr, dc);
    const piece = length / pieces;
    const isPassable = ([r, c], i) => {
      const [lastR, lastC] = cells[i - 1] ?? [r, c];
      const openSides = r === lastR || c === lastC ? 2 : this.isOpen(lastR, c) + this.isOpen(r, lastC);
      return this.isOpen(r, c) && openSides >= { squeeze: 0, cut: 1, avoid: 2 }[this.corners];
    };
    if (!pieces || !cells.every(isPassable)) return { cost: Infinity };
    const rises = this.elevation ? this.rises(row, col, dr, dc) : Array(pieces).fill(0);
    if (!rises.every((rise) => Math.abs(rise) <= this.maxSlope * piece * (1 + 1e-9))) return { cost: Infinity };

    /** The cells under the stretch between two shares of the step, each with its share of the stretch. */
    const under = (start, end) => {
      let passed = 0;
      const parts = cells.map(([r, c, share]) => {
        passed += share;
        return [r, c, (Math.min(passed, end) - Math.max(passed - share, start)) / (end - start)];
      });
      return parts.filter(([, , share]) => share > 1e-9);
    };
    const mean = (layer, parts) => parts.reduce((sum, [r, c, share]) => sum + share * layer[r][c], 0);
    const friction = (parts) =>
      this.charge === "mean" ? mean(this.cost, parts) : mean(this.cost, [[...parts.at(-1).slice(0, 2), 1]]);
    const effort = (rise) =>
      typeof this.model === "function" ? this.model(piece, rise) : piece * MODELS[this.model](rise / piece);
    let cost =
      this.crossingCost(from, [row + dr, col + dc]) + (this.surcharge ? length * mean(this.surcharge, cells) : 0);
    rises.forEach((rise, i) => {
      const parts = isMove ? cells : under(i / pieces, (i + 1) / pieces);
      cost += (this.elevation ? effort(rise) : piece) * (this.cost ? friction(parts) : 1);
    });
    const ascent = rises.reduce((sum, rise) => sum + Math.max(rise, 0), 0);
    return { cost: Number.isNaN(cost) ? Infinity : cost, length, ascent };
  }

  /** A route's step by its index, which may be a shortcut. */
  stepOf({ cells, shortcuts }, index) {
    if (!shortcuts?.includes(index)) return this.segment(cells[index], cells[index + 1]);
    const fits = (step, k) => this.isShortcut(k) && step?.to === this.indexOf(cells[index + 1]);
    return this.steps[this.indexOf(cells[index])].filter(fits).sort((a, b) => a.cost - b.cost)[0];
  }

  /** For each number of segments from 0, the least cost of a line through a route's cells. */
  costsByCount(route) {
    const { cells } = route;
    const price = (i, j) => (j === i + 1 ? this.stepOf(route, i) : this.segment(cells[i], cells[j])).cost;
    const prices = cells.map((_, j) => range(j).map((i) => price(i, j)));
    let best = cells.map((_, i) => (i ? Infinity : this.startCharge(cells[0])));
    return cells.map(() => {
      const cost = best.at(-1);
      best = prices.map((row) => Math.min(...row.map((price, i) => best[i] + price)));
      return cost;
    });
  }

  /** R tan(a / 2), with the angle taken on the ground in `row`. */
  room(row, [r, c], [nextR, nextC], radius) {
    const [width, height] = [this.metres(row, 0, 1), this.metres(row, 1, 0)];
    const angle = Math.atan2(r * height, c * width) - Math.atan2(nextR * height, nextC * width);
    return radius * Math.abs(Math.tan(angle / 2));
  }

  /** Throws unless each straight of a route is long enough for the arcs at its ends. */
  checkRadius({ cells, shortcuts = [] }, radius) {
    let [spare, last] = [0, undefined];
    for (let i = 0; i < cells.length - 1; i++) {
      const move = shortcuts.includes(i) ? undefined : this.between(cells[i], cells[i + 1]);
      const room = last && move ? this.room(cells[i][0], last, move, radius) : 0;
      if (room > 1e-9 || !move) {
        if (spare < room - 1e-6) throw new Error(`The turn at ${cells[i]} has no room`);
        spare = -room;
      }
      if (move) spare += this.metres(cells[i][0], ...move);
      last = move;
    }
    if (spare < -1e-6) throw new Error("The last turn has no room");
  }

  /**
   * Every undominated `[cost, used]` under a radius, cheapest first. It goes step by step, and a state counts the
   * straight steps that are free for the next turn, or still owed to the last.
   */
  curvedFront({ from, to, via = [], minRadius, measure, ...turning }) {
    const stops = via.map(this.indexOf);
    const stepsFor = (row, a, b, side) => {
      const [width, height] = [this.metres(row, 0, 1), this.metres(row, 1, 0)];
      const length = Math.hypot(this.moves[side][0] * height, this.moves[side][1] * width);
      return Math.ceil(this.room(row, this.moves[a], this.moves[b], minRadius) / length - 1e-9);
    };
    const kept = new Map();
    const queue = [];
    const offer = (at, leg, last, free, cost, used) => {
      while (stops[leg] === at) leg++;
      if (!(cost + used < Infinity)) return;
      const isEnd = leg === stops.length && at === this.indexOf(to) && free >= 0;
      const label = { at, leg, last, free: isEnd ? 0 : free, cost, used };
      const key = isEnd ? "end" : `${at} ${leg} ${last}`;
      const beats = (a, b) => a.cost <= b.cost + 1e-11 && a.used <= b.used + 1e-11 && a.free >= b.free;
      const others = kept.get(key) ?? [];
      if (others.some((other) => beats(other, label))) return;
      for (const other of others) other.beaten = beats(label, other);
      kept.set(key, [...others.filter((other) => !other.beaten), label]);
      if (!isEnd) queue.push(label);
    };
    if (this.isOpen(...from)) offer(this.indexOf(from), 0, undefined, 0, this.startCharge(from), 0);
    const most = this.width + this.height;
    for (const { at, leg, last, free, cost, used, beaten } of queue) {
      for (const [k, step] of beaten ? [] : this.steps[at].entries()) {
        if (!step) continue;
        const [row] = this.cellOf(at);
        const spent = [cost + step.cost + this.turnCost(last, k, turning), used + this.used(measure, at, k, last)];
        if (this.isShortcut(k)) {
          if (free >= 0) offer(step.to, leg, undefined, 0, ...spent);
        } else if (!this.isTurn(last, k)) offer(step.to, leg, k, Math.min(free + 1, most), ...spent);
        else if (free >= stepsFor(row, last, k, last)) offer(step.to, leg, k, 1 - stepsFor(row, last, k, k), ...spent);
      }
    }
    return (kept.get("end") ?? []).map(({ cost, used }) => [cost, used]).sort((a, b) => a[0] - b[0]);
  }
}
