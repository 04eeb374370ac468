import { lineLengths } from "../grid/cell-shape.js";
import type { Cell } from "../grid/layer.js";
import { isMove, type Move, spanOf } from "../grid/moves.js";
import { STRIDE } from "../grid/tile-layout.js";
import { inFrame } from "../grid/tiling.js";
import { ceilingOf } from "../limit.js";
import type { Kernel } from "../runtime/kernel.js";
import { chargeBetween } from "./crossings.js";
import { effortsOf } from "./effort.js";
import { copyFrames, type Frames } from "./frames.js";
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
  /** Of the last segment: its cost, which is Infinity where it is forbidden, and each piece's cost and rise. */
  cost = 0;
  costs = new Float64Array(0);
  rises = this.costs;
  /** The tile that the last segment could not be priced without. */
  missing = 0;
  private frictions = this.costs;
  private surcharges = this.costs;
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
    if (!pieces || passesOver(step, this.wallRow - from[0], this.wallCol - from[1])) return true;
    if (pieces > this.costs.length) {
      [this.costs, this.rises, this.frictions, this.surcharges] = [0, 0, 0, 0].map(() => new Float64Array(4 * pieces));
    }
    const { costs, rises, frictions, surcharges } = this;
    const { slopes, charge, crossings } = this.steps.rules;
    const length = this.lengthOf(from[0], from[1], step) / pieces;
    const isClear = this.survey(from[0], from[1], step, length);
    if (!isClear) return isClear === false;

    // One of the 32 moves pays one friction for all its pieces.
    if (pieces > 1 && isMove(step)) {
      const mean = (frictions[0] + frictions[1] + (pieces > 2 ? frictions[2] : 0)) / pieces;
      frictions.fill(charge === "mean" ? mean : frictions[pieces - 1], 0, pieces);
    }
    if (slopes) effortsOf(this.steps.runtime, slopes, length, rises, pieces, costs);
    let cost = chargeBetween(crossings, from, [from[0] + step.dRow, from[1] + step.dCol]);
    for (let piece = 0; piece < pieces; piece++) {
      cost += costs[piece] = (slopes ? costs[piece] : length) * frictions[piece] + length * surcharges[piece];
    }
    if (cost < Infinity) this.cost = cost;
    return true;
  }

  /** Notes what lies under each piece, and says whether a step may pass there. */
  private survey(row: number, col: number, { dRow, dCol }: Move, length: number): boolean | undefined {
    const { tiling, corners, charge, maxSlope = Infinity } = this.steps.rules;
    const maxRise = ceilingOf(maxSlope) * length;
    const pieces = Math.max(Math.abs(dRow), Math.abs(dCol));
    const minor = Math.min(Math.abs(dRow), Math.abs(dCol));
    const down = Math.sign(dRow) | 0;
    const right = Math.sign(dCol) | 0;
    const isSteep = Math.abs(dRow) === pieces;
    const along = isSteep ? down * STRIDE : right;
    const across = isSteep ? right : down * STRIDE;
    let frames: Frames | undefined;
    let ride: ((slope: number) => number) | undefined;
    // The line passes the cell's centre at a distance of offset / pieces.
    for (let piece = 0, offset = 0, tile = -1, lastHeight = 0; ; piece++) {
      if (tile !== tiling.tileOf(row, col)) {
        tile = this.missing = tiling.tileOf(row, col);
        frames = this.tiles.get(tile);
      }
      if (!frames) return undefined;
      const { friction, heights, surcharge, cycling } = frames;
      const a = inFrame(row, col);
      if (heights) {
        const height =
          heights[a] +
          ((heights[offset > 0 ? a + across : offset < 0 ? a - across : a] - heights[a]) * Math.abs(offset)) / pieces;
        if (piece) this.rises[piece - 1] = height - lastHeight;
        if (piece && !(Math.abs(height - lastHeight) <= maxRise)) return false;
        if (ride) this.surcharges[piece - 1] += ride((height - lastHeight) / length);
        lastHeight = height;
      }
      if (piece === pieces) return true;

      const cuts = 2 * (offset + minor) > pieces;
      const cut = cuts ? (pieces / 2 - offset) / minor : 0.5;
      const b = a + (cut < 0.5 ? across : cut > 0.5 ? along : 0);
      const c = a + along + (cuts ? across : 0);
      const mean = meanOf(friction[a], friction[b], friction[c], cut);
      if (Number.isNaN(mean)) {
        const wall = (Number.isNaN(friction[b]) ? b : Number.isNaN(friction[c]) ? c : a) - a;
        const rows = Math.round(wall / STRIDE);
        [this.wallRow, this.wallCol] = [row + rows, col + wall - rows * STRIDE];
        return false;
      }
      if (cuts && cut === 0.5) {
        const shut = +Number.isNaN(friction[a + along]) + +Number.isNaN(friction[a + across]);
        if (shut > (corners === "avoid" ? 0 : corners === "cut" ? 1 : 2)) return false;
      }
      this.frictions[piece] = charge === "mean" ? mean : friction[c];
      this.surcharges[piece] = surcharge ? meanOf(surcharge[a], surcharge[b], surcharge[c], cut) : 0;
      if (cycling) ride = rideOver(this.steps.runtime.kernel, cycling[a], cycling[b], cycling[c], cut);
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
