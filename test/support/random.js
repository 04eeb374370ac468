import { MODELS } from "./oracle.js";

/** A seeded source of grids, rules and places. */
export class Random {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  next() {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (Math.imul(this.state, 0x2545f491) >>> 0) / 2 ** 32;
  }

  int(least, most) {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick(...choices) {
    return choices[this.int(0, choices.length - 1)];
  }

  rows(height, width, value) {
    return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => value(row, col)));
  }

  cell({ height, width }) {
    return [this.int(0, height - 1), this.int(0, width - 1)];
  }

  /** Friction with ties, free cells, huge contrasts or none of those, and some holes. */
  costs(height, width) {
    const holes = this.pick(0, 0, 0.05, 0.25);
    const value = this.pick(
      () => 1,
      () => this.int(1, 4),
      () => this.int(0, 1) * this.int(0, 3),
      () => 0.1 + 9 * this.next(),
      () => 10 ** (8 * this.next() - 4),
    );
    return this.rows(height, width, () => (this.next() < holes ? this.pick(Number.NaN, Infinity) : value()));
  }

  heights(height, width) {
    const [round, rough, holes] = [this.pick(Math.round, Number), this.pick(1, 4), this.pick(0, 0.04)];
    const hill = (row, col) => round(2000 + 12 * Math.sin(row / 5) * Math.cos(col / 7) + rough * this.next());
    return this.rows(height, width, (row, col) => (this.next() < holes ? Number.NaN : hill(row, col)));
  }

  /** Any mix of a router's options. */
  options(height, width, moves = this.pick(4, 8, 8, 8, 16, 32, ["E", "S"], ["NW", "E", "S", "SW"])) {
    const options = {
      moves,
      corners: this.pick("cut", "avoid", "squeeze"),
      charge: this.pick("mean", "mean", "enter", "visit"),
      cellSize: this.pick(10, { width: 10, height: 25 }, (dr, dc, row) =>
        Math.hypot(12 * dr, dc * (8 + (row + dr / 2) / 9)),
      ),
    };
    const kind = this.pick("cost", "cost", "elevation", "both", "edges", "walls");
    if (kind === "walls" || this.next() < 0.1) options.blocked = this.rows(height, width, () => +(this.next() < 0.15));
    if (kind !== "elevation" && kind !== "walls") options.cost = this.costs(height, width);
    if (kind === "edges") options.edgeCost = (row, col, toRow, toCol) => (3 * row + col + 5 * toRow + 2 * toCol) % 7;
    if (kind === "elevation" || kind === "both") {
      options.elevation = this.heights(height, width);
      options.model = this.pick(...Object.keys(MODELS), (length, rise) => length + Math.max(rise, 0) ** 2);
      if (this.next() < 0.3) options.maxSlope = 0.2713;
    }
    if (this.next() < 0.15) options.surcharge = this.rows(height, width, () => this.next());
    return options;
  }

  /** `options` with a flow, a limit on side slopes, or both. Only cells that are all alike give a long line one heading. */
  withBearings(options) {
    const first = options.cost ?? options.elevation ?? options.blocked;
    const [height, width] = [first.length, first[0].length];
    const more = { cellSize: typeof options.cellSize === "function" ? { width: 8, height: 12 } : options.cellSize };
    if (options.elevation && this.next() < 0.7) more.maxSideSlope = this.pick(0.1713, 0.3129);
    if (more.maxSideSlope && this.next() < 0.5) return { ...options, ...more };
    const hasTable = this.next() < 0.5;
    const [isStill, strength] = [this.rows(height, width, (row) => row % 7 > 4), hasTable ? 2 : 0.6];
    const part = () => this.rows(height, width, (row, col) => (isStill[row][col] ? 0 : strength * (this.next() - 0.4)));
    const [flowEast, flowNorth] = [part(), part()];
    const hole = this.cell({ height, width });
    flowEast[hole[0]][hole[1]] = Number.NaN;
    const factors = [0.4, 0.1, this.pick(1, Infinity), 3, 2, this.pick(5, Infinity)];
    const flowFactor = [0, 21.3, 47.1, 70, 141.7, 180].map((angle, at) => ({ angle, factor: factors[at] }));
    return { ...options, ...more, flowEast, flowNorth, ...(hasTable && { flowFactor }) };
  }

  /** The same as `options`, and often lines to cross, shortcuts or a round world too. */
  rules(height, width, moves) {
    const options = this.options(height, width, moves);
    const some = (make) => Array.from({ length: this.int(1, 4) }, make);
    // Whole and half positions put lines through centres and corners, and along steps.
    const position = (size, parts = this.pick(1, 2, 4)) => this.int(-2 * parts, (size + 1) * parts) / parts;
    const vertex = () => [position(height), position(width)];
    if (width > 6 && this.next() < 0.3) options.wrap = true;
    if (this.next() < 0.3) {
      options.crossings = some(() => ({
        line: [vertex(), ...some(vertex)],
        cost: this.pick(0, 3, 70.5, 500, Infinity),
      }));
    }
    if (this.next() < 0.35) {
      const shortcut = () => ({
        from: this.cell({ height, width }),
        to: this.cell({ height, width }),
        cost: this.pick(0, 5, 40.3, 300),
        oneWay: this.next() < 0.3,
      });
      options.shortcuts = some(shortcut).filter(({ from, to }) => `${from}` !== `${to}`);
    }
    return options;
  }
}

/** LEASTCOST_SEEDS=20 runs twenty times as many cases. */
export const seeds = (count) =>
  Array.from({ length: count * Number(process.env.LEASTCOST_SEEDS ?? 1) }, (_, seed) => seed);
