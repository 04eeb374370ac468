import { lineLengths } from "../grid/cell-shape.js";
import type { Cell } from "../grid/layer.js";
import { isMove, type Move, spanOf } from "../grid/moves.js";
import { FRAME, STRIDE } from "../grid/tile-layout.js";
import { inFrame } from "../grid/tiling.js";
import { ceilingOf } from "../limit.js";
import type { Kernel } from "../runtime/kernel.js";
import type { Rule } from "../types/lines.js";
import { chargeBetween } from "./crossings.js";
import { effortsOf } from "./effort.js";
import { factorAt } from "./flow-factors.js";
import { copyFrames, type Frames } from "./frames.js";
import { FLOW, GRADIENT } from "./ground-layout.js";
import { sideLimitOf } from "./ground-plan.js";
import type { Steps } from "./steps.js";

/**
 * Prices a straight step between any two cells. It has one piece for each cell along its longer axis, and a piece
 * lies over two or three cells:
 *
 *     +-----+-----+
 *     |  A -|- B  |     The piece starts in A. It passes into the next column halfway,
 *     +-----+--\--+     and into the next row at `cut` of its length, if at all.
 *     |     |  C  |
 *     +-----+-----+
 */
export class Segments {
  /** Of the last segment: its cost, which is Infinity where it is forbidden, and each piece's cost, rise and last height. */
  cost = 0;
  costs = new Float64Array(0);
  rises = this.costs;
  heights = this.costs;
  /** The tile that the last segment could not be priced without. */
  missing = 0;
  /** While this is set, a segment is followed to its end, and is priced as if it had no limits. */
  onBreak?: (piece: number, rule: Rule, slope?: number) => void;
  private frictions = this.costs;
  /** The flow along each piece, and across it. */
  private aheads = this.costs;
  private asides = this.costs;
  private surcharges = this.costs;
  private readonly rides: ((slope: number) => number)[] = [];
  /** The last blocked cell that was met, which is often in the way of the next segment too. */
  private wallRow = -1;
  private wallCol = -1;
  private readonly tiles = new Map<number, Frames>();

  private readonly lengthOf: (row: number, col: number, step: Move) => number;

  constructor(readonly steps: Steps) {
    this.lengthOf = lineLengths(steps.rules.lengths, steps.rules.tiling.height);
  }

  read(tile: number): void {
    this.tiles.set(tile, copyFrames(this.steps.rules, tile));
  }

  /** Returns false where the `missing` tile must be read first. */
  price(from: Cell, step: Move): boolean {
    const pieces = spanOf(step);
    this.cost = Infinity;
    if (!pieces || (!this.onBreak && passesOver(step, this.wallRow - from[0], this.wallCol - from[1]))) return true;
    if (pieces > this.costs.length) {
      const arrays = Array.from({ length: 7 }, () => new Float64Array(4 * pieces));
      [this.costs, this.rises, this.heights, this.frictions, this.surcharges, this.aheads, this.asides] = arrays;
    }
    const { costs, rises, frictions, surcharges } = this;
    const { slopes, charge, crossings, cycling, flowEast } = this.steps.rules;
    const length = this.lengthOf(from[0], from[1], step) / pieces;
    const isClear = this.survey(from[0], from[1], step, length);
    if (!isClear) return isClear === false;

    // One of the 32 moves pays one friction for all its pieces, and has one pace by bicycle and one flow.
    if (pieces > 1 && isMove(step)) {
      const mean = (frictions[0] + frictions[1] + (pieces > 2 ? frictions[2] : 0)) / pieces;
      frictions.fill(charge === "mean" || Number.isNaN(mean) ? mean : frictions[pieces - 1], 0, pieces);
    }
    const together = isMove(step) ? pieces : 1;
    for (let piece = 0; cycling && piece < pieces; piece++) {
      const first = piece - (piece % together);
      for (let under = first; under < first + together; under++)
        surcharges[piece] += this.rides[under](rises[piece] / length) / together;
    }
    if (slopes) effortsOf(this.steps.runtime, slopes, length, rises, pieces, costs);
    for (let piece = 0; piece < pieces; piece++) {
      if (this.onBreak && slopes && !(costs[piece] < Infinity) && !Number.isNaN(rises[piece]))
        this.onBreak(piece, "model");
      costs[piece] = (slopes ? costs[piece] : length) * frictions[piece] + length * surcharges[piece];
    }
    for (let piece = 0; flowEast && piece < pieces; piece += together) this.addFlow(piece, together, length);
    let cost = chargeBetween(crossings, from, [from[0] + step.dRow, from[1] + step.dCol]);
    for (let piece = 0; piece < pieces; piece++) cost += costs[piece];
    if (cost < Infinity) this.cost = cost;
    return true;
  }

  /** Prices so many pieces by their mean flow. */
  private addFlow(first: number, count: number, length: number): void {
    const { costs, steps } = this;
    const { flowFactors } = steps.rules;
    let [cost, ahead, aside] = [0, 0, 0];
    for (let piece = first; piece < first + count; piece++) {
      cost += costs[piece];
      ahead += this.aheads[piece] / count;
      aside += this.asides[piece] / count;
    }
    const perMetre = 1 / (count * length);
    const factor = flowFactors
      ? factorAt(flowFactors, ahead || aside ? (Math.atan2(Math.abs(aside), ahead) * 180) / Math.PI : -1)
      : cost && steps.runtime.kernel.driftedTime(cost, ahead * perMetre, aside * perMetre) / cost;
    for (let piece = first; piece < first + count; piece++) {
      if (cost < Infinity && !(factor < Infinity)) this.onBreak?.(piece, flowFactors ? "flowFactor" : "flowEast");
      costs[piece] *= factor;
    }
  }

  /** Whether a piece that breaks a rule is the end of its segment. */
  private stopsAt(piece: number, rule: Rule, slope?: number): boolean {
    this.onBreak?.(piece, rule, slope);
    return !this.onBreak;
  }

  /** Notes the flow under a piece that lies over the cells a, b and c, and gives their steepest side slope. */
  private surveyBearings(
    frames: Float32Array,
    { dRow, dCol }: Move,
    piece: number,
    cells: number[],
    cut: number,
  ): number {
    const [a, b, c] = cells;
    const both = (frame: number) => frames[frame * FRAME + a] + frames[frame * FRAME + c];
    const [east, north] = [both(0) * dCol + both(1) * dRow, both(2) * dRow];
    const size = Math.sqrt(east * east + north * north);
    const [x, y] = [east / size, north / size];
    const flow = (at: number) => meanOf(frames[at + a], frames[at + b], frames[at + c], cut);
    const [flowX, flowY] = [flow(FLOW * FRAME), flow((FLOW + 1) * FRAME)];
    this.aheads[piece] = flowX * x + flowY * y;
    this.asides[piece] = flowX * y - flowY * x;
    const side = (cell: number) =>
      Math.abs(frames[GRADIENT * FRAME + cell] * y - frames[(GRADIENT + 1) * FRAME + cell] * x);
    return Math.max(side(a), side(b), side(c));
  }

  /** Notes what lies under each piece, and says whether a step may pass there. */
  private survey(row: number, col: number, step: Move, length: number): boolean | undefined {
    const { dRow, dCol } = step;
    const { tiling, corners, charge, maxSlope = Infinity } = this.steps.rules;
    const maxRise = ceilingOf(maxSlope) * length;
    const maxSide = sideLimitOf(this.steps.rules);
    const pieces = Math.max(Math.abs(dRow), Math.abs(dCol));
    const minor = Math.min(Math.abs(dRow), Math.abs(dCol));
    const down = Math.sign(dRow) | 0;
    const right = Math.sign(dCol) | 0;
    const isSteep = Math.abs(dRow) === pieces;
    const along = isSteep ? down * STRIDE : right;
    const across = isSteep ? right : down * STRIDE;
    let frames: Frames | undefined;
    // The line passes the cell's centre at a distance of offset / pieces.
    for (let piece = 0, offset = 0, tile = -1, lastHeight = 0; ; piece++) {
      if (tile !== tiling.tileOf(row, col)) {
        tile = this.missing = tiling.tileOf(row, col);
        frames = this.tiles.get(tile);
      }
      if (!frames) return undefined;
      const { friction, heights, surcharge, cycling, bearings } = frames;
      const a = inFrame(row, col);
      if (heights) {
        const height =
          heights[a] +
          ((heights[offset > 0 ? a + across : offset < 0 ? a - across : a] - heights[a]) * Math.abs(offset)) / pieces;
        const rise = piece ? height - lastHeight : 0;
        if (piece) {
          this.rises[piece - 1] = rise;
          this.heights[piece - 1] = height;
        }
        if (Number.isNaN(rise) && this.stopsAt(piece - 1, "blocked")) return false;
        if (Math.abs(rise) > maxRise && this.stopsAt(piece - 1, "maxSlope", Math.abs(rise) / length)) return false;
        lastHeight = height;
      }
      if (piece === pieces) return true;

      const cuts = 2 * (offset + minor) > pieces;
      const cut = cuts ? (pieces / 2 - offset) / minor : 0.5;
      const b = a + (cut < 0.5 ? across : cut > 0.5 ? along : 0);
      const c = a + along + (cuts ? across : 0);
      const mean = meanOf(friction[a], friction[b], friction[c], cut);
      if (Number.isNaN(mean) && this.stopsAt(piece, "blocked")) {
        const wall = (Number.isNaN(friction[b]) ? b : Number.isNaN(friction[c]) ? c : a) - a;
        const rows = Math.round(wall / STRIDE);
        [this.wallRow, this.wallCol] = [row + rows, col + wall - rows * STRIDE];
        return false;
      }
      let isWalled = Number.isNaN(mean);
      if (cuts && cut === 0.5) {
        const shut = +Number.isNaN(friction[a + along]) + +Number.isNaN(friction[a + across]);
        const isBroken = shut > (corners === "avoid" ? 0 : corners === "cut" ? 1 : 2);
        if (isBroken && this.stopsAt(piece, shut > 1 ? "blocked" : "corners")) return false;
        isWalled ||= isBroken && shut > 1;
      }
      const side = bearings ? this.surveyBearings(bearings, step, piece, [a, b, c], cut) : 0;
      if (side > maxSide && this.stopsAt(piece, "maxSideSlope", side)) return false;
      this.frictions[piece] = isWalled ? Number.NaN : charge === "mean" ? mean : friction[c];
      this.surcharges[piece] = surcharge ? meanOf(surcharge[a], surcharge[b], surcharge[c], cut) : 0;
      if (cycling) this.rides[piece] = rideOver(this.steps.runtime.kernel, cycling[a], cycling[b], cycling[c], cut);
      offset += cuts ? minor - pieces : minor;
      if (cuts || isSteep) row += down;
      if (cuts || !isSteep) col = tiling.column(col + right);
    }
  }
}

function meanOf(a: number, b: number, c: number, cut: number): number {
  const shareA = Math.min(cut, 0.5);
  const shareB = Math.abs(cut - 0.5);
  return shareA * a + shareB * b + (1 - shareA - shareB) * c;
}

/** The seconds a metre by bicycle, once the piece's slope is known. */
const rideOver = (kernel: Kernel, a: number, b: number, c: number, cut: number) => (slope: number) =>
  meanOf(a && kernel.cyclingPace(a, slope), b && kernel.cyclingPace(b, slope), c && kernel.cyclingPace(c, slope), cut);

/** Whether a step from the origin passes over a cell. */
const passesOver = ({ dRow, dCol }: Move, row: number, col: number): boolean =>
  row * (dRow - row) >= 0 &&
  col * (dCol - col) >= 0 &&
  2 * Math.abs(dRow * col - dCol * row) < Math.abs(dRow) + Math.abs(dCol);
