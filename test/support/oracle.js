// The rules of docs/rules.md, written out plainly in float64 with no code from the engine.

const COMPASS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1], S: [1, 0], SW: [1, -1], W: [0, -1], NW: [-1, -1] };
const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));
const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

export const MODELS = {
  tobler: (s) => 0.6 * Math.exp(3.5 * Math.abs(s + 0.05)),
  langmuir: (s) => 0.72 + s * (s >= 0 ? 6 : s < -0.2125 ? -1.9998 : 1.9998),
  "irmischer-clarke": (s) => 1 / (0.11 + Math.exp(-((100 * s + 5) ** 2) / 1800)),
  minetti: (s) =>
    Math.abs(s) > 0.45 ? Infinity : 280.5 * s ** 5 - 58.7 * s ** 4 - 76.8 * s ** 3 + 51.9 * s ** 2 + 19.6 * s + 2.5,
  herzog: (s) =>
    1337.8 * s ** 6 + 278.19 * s ** 5 - 517.39 * s ** 4 - 78.199 * s ** 3 + 93.419 * s ** 2 + 19.825 * s + 1.64,
  wheeled: (s) => 1 + (s / 0.12) ** 2,
  distance: (s) => Math.hypot(1, s),
};

function movesOf(moves) {
  if (Array.isArray(moves)) return moves.map((name) => COMPASS[name]);
  if (moves === 4) return movesOf(["N", "E", "S", "W"]);
  const span = { 8: 1, 16: 2, 32: 3 }[moves];
  const around = range(2 * span + 1, -span);
  return around.flatMap((r) => around.map((c) => [r, c])).filter(([r, c]) => gcd(r, c) === 1);
}

/** The cells under a step, each with its share, from where the step cuts cell borders. */
export function cellsUnder(dr, dc) {
  const cutsOf = (d) => range(Math.abs(d)).map((i) => (2 * i + 1) / (2 * Math.abs(d)));
  const cuts = [...new Set([0, 1, ...cutsOf(dr), ...cutsOf(dc)])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, i) => {
    const middle = (cuts[i] + end) / 2;
    return [Math.round(dr * middle), Math.round(dc * middle), end - cuts[i]];
  });
}

/** Whether a step crosses a segment, once that has been nudged right and down so that no centre lies on it. */
function crosses(from, to, segment) {
  const [a, b] = segment.map(([row, col]) => [row + 1e-9, col + 1e-5]);
  const isLeft = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0]);
  return isLeft(a, b, from) !== isLeft(a, b, to) && isLeft(from, to, a) !== isLeft(from, to, b);
}

/** Takes a router's options, with layers as rows. */
export class Oracle {
  constructor(options) {
    Object.assign(this, { corners: "cut", charge: "mean", model: "tobler", cellSize: 1, maxSlope: Infinity }, options);
    const rows = this.cost ?? this.elevation ?? this.blocked;
    [this.height, this.width] = [rows.length, rows[0].length];
    const isGround = this.elevation && this.charge === "mean";
    this.moves = movesOf(options.moves ?? (isGround ? 32 : 8));
    this.under = this.moves.map((move) => cellsUnder(...move));
    this.steps = range(this.height * this.width).map((at) =>
      this.moves.map((_, k) => this.step(...this.cellOf(at), k)),
    );
    for (const { from, to, cost, oneWay } of this.shortcuts ?? []) {
      this.addShortcut(from, to, cost);
      if (!oneWay) this.addShortcut(to, from, cost);
    }
  }

  cellOf = (at) => [Math.floor(at / this.width), at % this.width];
  indexOf = ([row, col]) => row * this.width + col;

  column = (col) => (this.wrap ? (col + this.width) % this.width : col);
  isShortcut = (k) => k >= this.moves.length;

  /** A cell's shortcuts come after its moves. */
  addShortcut(from, to, cost) {
    const across = to[1] - from[1];
    const dc = this.wrap && Math.abs(across) > this.width / 2 ? across - Math.sign(across) * this.width : across;
    const step = { to: this.indexOf(to), cost, length: this.metres(from[0], to[0] - from[0], dc), ascent: 0 };
    this.steps[this.indexOf(from)].push(this.isOpen(...from) && this.isOpen(...to) ? step : undefined);
  }

  /** What a straight step pays for the lines that it crosses, in any turn of a round world. */
  crossingCost(from, to) {
    let sum = 0;
    for (const { line, cost } of this.crossings ?? []) {
      for (const shift of this.wrap ? [-this.width, 0, this.width] : [0]) {
        const [a, b] = [from, to].map(([row, col]) => [row, col + shift]);
        for (let i = 1; i < line.length; i++) if (crosses(a, b, [line[i - 1], line[i]])) sum += cost;
      }
    }
    return sum;
  }

  isOpen(row, col) {
    if (row < 0 || col < 0 || row >= this.height || col >= this.width || this.blocked?.[row][col]) return false;
    return [this.cost, this.elevation, this.surcharge, this.flowEast].every(
      (layer) => !layer || Number.isFinite(layer[row][col]),
    );
  }

  metres(row, dr, dc) {
    const size = this.cellSize;
    if (typeof size === "function") return size(dr, dc, row);
    return Math.hypot(dr * (size.height ?? size), dc * (size.width ?? size));
  }

  startCharge([row, col]) {
    return this.charge === "visit" ? (this.cost?.[row][col] ?? 1) * this.metres(row, 0, 1) : 0;
  }

  rises(row, col, dr, dc) {
    const pieces = Math.max(Math.abs(dr), Math.abs(dc));
    const heights = range(pieces + 1).map((i) => {
      const [r, c] = [row + (dr * i) / pieces, col + (dc * i) / pieces];
      const [low, high] = [Math.floor, Math.ceil].map((round) => this.elevation[round(r)][this.column(round(c))]);
      return low + (high - low) * ((r % 1) + (c - Math.floor(c)));
    });
    return heights.slice(1).map((height, i) => height - heights[i]);
  }

  /** The east and north of a step's direction on the ground. */
  headingOf(row, dr, dc) {
    const [east, north] = [dc * this.metres(row + dr / 2, 0, 1), -dr * this.metres(row, 1, 0)];
    return [east, north].map((part) => part / Math.hypot(east, north));
  }

  isLevelBeside(row, col, [east, north]) {
    if (this.maxSideSlope === undefined) return true;
    const riseBy = (dr, dc) => {
      const known = [-1, 0, 1].map((way) => this.elevation[row + way * dr]?.[this.column(col + way * dc)]);
      const [first, last] = [Number.isFinite(known[0]) ? 0 : 1, Number.isFinite(known[2]) ? 2 : 1];
      return (known[last] - known[first]) / (last - first || 1) / this.metres(row, dr, dc);
    };
    return Math.abs(riseBy(0, 1) * north + riseBy(1, 0) * east) <= this.maxSideSlope;
  }

  inFlow(cost, length, [east, north], flow) {
    const [along, across] = [flow[0] * east + flow[1] * north, Math.abs(flow[0] * north - flow[1] * east)];
    if (!this.flowFactor) {
      const made = along + Math.sqrt((length / cost) ** 2 - across ** 2);
      return made > 0 ? length / made : Infinity;
    }
    if (!along && !across) return cost;
    const angle = (Math.atan2(across, along) * 180) / Math.PI;
    const next = this.flowFactor.findIndex((row, at) => at && row.angle >= angle);
    const [low, high] = [this.flowFactor[next - 1], this.flowFactor[next]];
    return cost * (low.factor + ((high.factor - low.factor) * (angle - low.angle)) / (high.angle - low.angle));
  }

  /** `{ to, cost, length, ascent }`, or undefined where the step is forbidden. */
  step(row, col, k) {
    const [dr, dc] = this.moves[k];
    const cells = this.under[k].map(([r, c, share]) => [row + r, this.column(col + c), share]);
    if (!cells.every(([r, c]) => this.isOpen(r, c))) return undefined;
    for (const [i, [r, c]] of cells.slice(1).entries()) {
      const [lastR, lastC] = cells[i];
      const openSides = this.isOpen(lastR, c) + this.isOpen(r, lastC);
      if (r !== lastR && c !== lastC && openSides < { squeeze: 0, cut: 1, avoid: 2 }[this.corners]) return undefined;
    }
    const mean = (layer) => cells.reduce((sum, [r, c, share]) => sum + share * layer[r][c], 0);
    const [length, end] = [this.metres(row, dr, dc), [row + dr, this.column(col + dc)]];
    let [cost, ascent] = [this.edgeCost?.(row, col, ...end) ?? length, 0];
    if (this.elevation) {
      const rises = this.rises(row, col, dr, dc);
      const piece = length / rises.length;
      if (!rises.every((rise) => Math.abs(rise) <= this.maxSlope * piece * (1 + 1e-9))) return undefined;
      const effort =
        typeof this.model === "function" ? this.model : (_, rise) => piece * MODELS[this.model](rise / piece);
      cost = rises.reduce((sum, rise) => sum + effort(piece, rise), 0);
      ascent = rises.reduce((sum, rise) => sum + Math.max(rise, 0), 0);
    }
    if (this.cost) cost *= this.charge === "mean" ? mean(this.cost) : this.cost[end[0]][end[1]];
    if (this.surcharge) cost += length * mean(this.surcharge);
    if (!cells.every(([r, c]) => this.isLevelBeside(r, c, this.headingOf(row, dr, dc)))) return undefined;
    if (this.flowEast)
      cost = this.inFlow(cost, length, this.headingOf(row, dr, dc), [this.flowEast, this.flowNorth].map(mean));
    cost += this.crossingCost([row, col], [row + dr, col + dc]);
    return cost < Infinity ? { to: this.indexOf(end), cost, length, ascent } : undefined;
  }

  /** Each cell's cost from the sources, or to them, by relaxing steps from a queue until nothing changes. */
  surface(sources, backward = false) {
    const links = this.steps.map(() => []);
    this.steps.forEach((steps, from) => {
      for (const { to, cost } of steps.filter(Boolean)) links[backward ? to : from].push([backward ? from : to, cost]);
    });
    const totals = this.steps.map(() => Infinity);
    const queue = new Set(sources.filter((cell) => this.isOpen(...cell)).map(this.indexOf));
    for (const at of queue) totals[at] = backward ? 0 : this.startCharge(this.cellOf(at));
    for (const at of queue) {
      queue.delete(at);
      for (const [next, cost] of links[at]) {
        if (totals[at] + cost >= totals[next]) continue;
        totals[next] = totals[at] + cost;
        queue.add(next);
      }
    }
    return totals.map((total, at) =>
      backward && total < Infinity ? total + this.startCharge(this.cellOf(at)) : total,
    );
  }

  isTurn = (last, k) => last !== undefined && last !== k && !this.isShortcut(last) && !this.isShortcut(k);

  /** The degrees between two steps, on the ground in `row`. */
  angle(row, ...steps) {
    const [width, height] = [this.metres(row, 0, 1), this.metres(row, 1, 0)];
    const [[a, b], [c, d]] = steps.map(([dr, dc]) => [dr * height, dc * width]);
    return (Math.abs(Math.atan2(a * d - b * c, a * c + b * d)) * 180) / Math.PI;
  }

  turnCost(at, last, k, { turnCost = 0, maxTurn = 180 }) {
    if (!this.isTurn(last, k)) return 0;
    return this.angle(this.cellOf(at)[0], this.moves[last], this.moves[k]) <= maxTurn + 0.02 ? turnCost : Infinity;
  }

  /** What a step uses. A measure is a name, another oracle on the same grid, or nothing. */
  used(measure, at, k, last) {
    if (measure === "turns") return Number(this.isTurn(last, k));
    if (measure instanceof Oracle) return measure.steps[at][k]?.cost ?? Infinity;
    return measure ? this.steps[at][k][measure] : 0;
  }

  /** Every undominated `[cost, used]` of a journey, cheapest first, by keeping all such pairs at every state. */
  front({ from, to, via = [], measure, ...turning }) {
    const stops = [...via, to].map(this.indexOf);
    const byHeading = measure === "turns" || turning.turnCost > 0 || turning.maxTurn < 180;
    const kept = new Map();
    const queue = [];
    const offer = (at, leg, last, cost, used) => {
      while (stops[leg] === at) leg++;
      const key =
        leg === stops.length
          ? "end"
          : (at * 40 + (byHeading ? Math.min(last ?? 32, this.moves.length) : 0)) * stops.length + leg;
      const others = kept.get(key) ?? [];
      if (!(cost + used < Infinity) || others.some((other) => other.cost <= cost + 1e-11 && other.used <= used + 1e-11))
        return;
      const label = { at, leg, last, cost, used };
      for (const other of others) other.beaten = other.cost >= cost - 1e-11 && other.used >= used - 1e-11;
      kept.set(key, [...others.filter((other) => !other.beaten), label]);
      if (key !== "end") queue.push(label);
    };
    const own = measure instanceof Oracle ? measure : undefined;
    if (this.isOpen(...from) && (own?.isOpen(...from) ?? true)) {
      offer(this.indexOf(from), 0, undefined, this.startCharge(from), own?.startCharge(from) ?? 0);
    }
    for (const { at, leg, last, cost, used, beaten } of queue) {
      this.steps[at].forEach((step, k) => {
        if (beaten || !step) return;
        offer(
          step.to,
          leg,
          k,
          cost + step.cost + this.turnCost(at, last, k, turning),
          used + this.used(measure, at, k, last),
        );
      });
    }
    return (kept.get("end") ?? []).map(({ cost, used }) => [cost, used]).sort((a, b) => a[0] - b[0]);
  }

  /** What the listed cells really cost and use. Throws on a step that is not allowed. */
  walk(cells, { measure, ...turning } = {}, shortcuts = []) {
    const used = measure instanceof Oracle ? measure.startCharge(cells[0]) : 0;
    const sums = { cost: this.startCharge(cells[0]), length: 0, ascent: 0, turns: 0, used };
    let last;
    for (const [i, [row, col]] of cells.slice(1).entries()) {
      const at = this.indexOf(cells[i]);
      const fits = (step, k) => step?.to === this.indexOf([row, col]) && this.isShortcut(k) === shortcuts.includes(i);
      const cheapest = Math.min(...this.steps[at].filter(fits).map(({ cost }) => cost));
      const k = this.steps[at].findIndex((step, k) => fits(step, k) && step.cost === cheapest);
      if (!this.steps[at][k]) throw new Error(`No step leads from ${cells[i]} to ${row},${col}`);
      sums.cost += this.steps[at][k].cost + this.turnCost(at, last, k, turning);
      for (const name of ["length", "ascent", "turns"]) sums[name] += this.used(name, at, k, last);
      sums.used += this.used(measure, at, k, last);
      last = k;
    }
    return sums;
  }
}
