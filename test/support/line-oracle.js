// The rules of docs/roads.md, written out plainly in float64 with no code from the engine.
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
    if (!cells.every(([r, c]) => this.isLevelBeside(r, c, this.headingOf(row, dr, dc)))) return { cost: Infinity };
    const costOf = (rise, parts) =>
      (this.elevation ? effort(rise) : piece) * (this.cost ? friction(parts) : 1) +
      (this.surcharge ? piece * mean(this.surcharge, parts) : 0);
    const flowing = (cost, metres, parts) =>
      this.flowEast
        ? this.inFlow(
            cost,
            metres,
            this.headingOf(row, dr, dc),
            [this.flowEast, this.flowNorth].map((layer) => mean(layer, parts)),
          )
        : cost;
    const costs = rises.map((rise, i) => {
      const parts = isMove ? cells : under(i / pieces, (i + 1) / pieces);
      return isMove ? costOf(rise, parts) : flowing(costOf(rise, parts), piece, parts);
    });
    const sum = costs.reduce((total, each) => total + each);
    const cost = (isMove ? flowing(sum, length, cells) : sum) + this.crossingCost(from, [row + dr, col + dc]);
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
  room(row, move, next, radius) {
    return radius * Math.tan((this.angle(row, move, next) * Math.PI) / 360);
  }

  /** Whether a line has a point twice. It may end where it began. */
  meetsItself({ cells, shortcuts = [] }) {
    const points = [cells[0]];
    for (let i = 1; i < cells.length; i++)
      points.push(this.between(cells[i - 1], cells[i]).map((by, axis) => points[i - 1][axis] + by));
    const steps = range(cells.length - 1).filter((i) => !shortcuts.includes(i));
    const isRound = `${cells[0]}` === `${cells.at(-1)}`;
    const cross = (u, v) => u[0] * v[1] - u[1] * v[0];
    const dot = (u, v) => u[0] * v[0] + u[1] * v[1];
    const meet = (i, j, shift) => {
      const [u, v] = [i, j].map((at) => points[at + 1].map((end, axis) => end - points[at][axis]));
      const apart = [points[j][0] - points[i][0], points[j][1] + shift - points[i][1]];
      const isJoint = (j === i + 1 && !shift) || (isRound && i === 0 && j === cells.length - 2);
      if (isJoint) return !cross(u, v) && dot(u, v) < 0;
      if (cross(u, v)) return [v, u].every((by) => Math.abs(cross(apart, by) / cross(u, v) - 0.5) <= 0.5);
      const along = [dot(apart, u), dot(apart, u) + dot(v, u)];
      return !cross(apart, u) && Math.max(...along) >= 0 && Math.min(...along) <= dot(u, u);
    };
    const shifts = this.wrap ? [-this.width, 0, this.width] : [0];
    return steps.some((i) => steps.some((j) => j > i && shifts.some((shift) => meet(i, j, shift))));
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
   * Every undominated `[cost, used, loops]` under a radius, cheapest first. It goes step by step, and a label holds the
   * metres of straight that are in hand for the next turn, or still owed to the last.
   */
  curvedFront({ from, to, via = [], minRadius, measure, ...turning }) {
    const stops = via.map(this.indexOf);
    const most = Math.max(
      ...range(this.height).flatMap((row) =>
        this.moves.flatMap((a) => this.moves.map((b) => this.room(row, a, b, minRadius)).filter((room) => room < 1e9)),
      ),
    );
    const kept = new Map();
    const queue = [];
    const offer = (parent, at, leg, last, inHand, cost, used) => {
      while (stops[leg] === at) leg++;
      if (!(cost + used < Infinity)) return;
      const isEnd = leg === stops.length && at === this.indexOf(to) && inHand >= -1e-9;
      const label = { parent, at, leg, last, inHand: isEnd ? 0 : Math.min(inHand, most), cost, used };
      const key = isEnd ? "end" : `${at} ${leg} ${last}`;
      const beats = (a, b) => a.cost <= b.cost + 1e-11 && a.used <= b.used + 1e-11 && a.inHand >= b.inHand - 1e-11;
      const others = kept.get(key) ?? [];
      if (others.some((other) => beats(other, label))) return;
      for (const other of others) other.beaten = beats(label, other);
      kept.set(key, [...others.filter((other) => !other.beaten), label]);
      if (!isEnd) queue.push(label);
    };
    if (this.isOpen(...from)) offer(undefined, this.indexOf(from), 0, undefined, 0, this.startCharge(from), 0);
    for (const label of queue) {
      const { at, leg, last, inHand, cost, used, beaten } = label;
      for (const [k, step] of beaten ? [] : this.steps[at].entries()) {
        if (!step) continue;
        const spent = [cost + step.cost + this.turnCost(at, last, k, turning), used + this.used(measure, at, k, last)];
        if (this.isShortcut(k)) {
          if (inHand >= -1e-9) offer(label, step.to, leg, undefined, 0, ...spent);
        } else if (this.isTurn(last, k)) {
          const room = this.room(this.cellOf(at)[0], this.moves[last], this.moves[k], minRadius);
          if (inHand >= room - 1e-9) offer(label, step.to, leg, k, step.length - room, ...spent);
        } else offer(label, step.to, leg, k, inHand + step.length, ...spent);
      }
    }
    const loops = (end) => {
      const chain = [];
      for (let label = end; label; label = label.parent) chain.unshift(label);
      const shortcuts = range(chain.length - 1).filter((i) => chain[i + 1].last === undefined);
      return this.meetsItself({ cells: chain.map(({ at }) => this.cellOf(at)), shortcuts });
    };
    return (kept.get("end") ?? []).map((end) => [end.cost, end.used, loops(end)]).sort((a, b) => a[0] - b[0]);
  }
}
