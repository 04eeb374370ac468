import { EditedLayer } from "../grid/edited-layer.js";
import { type Area, type Layer, MemoryLayer, readArea } from "../grid/layer.js";
import { EAST } from "../grid/lengths.js";
import type { Move } from "../grid/moves.js";
import { rowsApart } from "../grid/tiling.js";
import { type Floor, floorOf, type Slopes } from "./models.js";
import type { Rules } from "./rules.js";

/** A cost that the rest of a search cannot beat from this cell. It is infinite where a `total` is of no use there. */
export interface Estimate {
  from(row: number, col: number, total?: number): number;
  /** Hears of a tile and the lowest height in and round it, before it is asked about the cells there. */
  prepare?(tile: number, lowest: number): void;
}

const isAtHand = (layer: Layer | number = 1): boolean =>
  layer instanceof EditedLayer ? isAtHand(layer.base) : typeof layer === "number" || layer instanceof MemoryLayer;

const isTight = ({ slopes, cost }: Rules) => !slopes && isAtHand(cost);

/** Where rows differ, a bound measures every move in every row, which may take longer than an unsteered search. */
export const isWorthSteering = (rules: Rules, cellsApart: number): boolean =>
  !rules.lengths.vary || isTight(rules) || cellsApart ** 2 > rules.tiling.height * rules.moves.length;

/** Keeps a bound under the rounding of any model's steps, and so makes a search settle every route that ties. */
const SHADE = 1 - 2e-6;
/** The most cells that are read to find the highest start. */
const MAX_STARTS = 2 ** 16;

/** The cheapest that a journey can be, by its size: the cost of straight and diagonal steps at the least friction. */
export class LeastCost {
  /** The bound is the very cost of a route over the cheapest ground, as on a game's map. */
  readonly isTight: boolean = false;
  #wideCol = 0;
  #wideRow = 0;
  #tallCol = 0;
  #tallRow = 0;

  constructor(
    readonly rules: Rules,
    steers = true,
  ) {
    const { cost, slopes, edgeCost, flowEast, lengths, moves, tiling } = rules;
    // The least length under a metric is not known until every cell has been measured, and nor is the strongest flow.
    const effort = edgeCost || flowEast || lengths.metric || !steers ? 0 : slopes ? floorOf(slopes)[0] : 1;
    const friction = effort && Math.fround(effort * (cost ? (cost.least ?? 0) : 1) * (isTight(rules) ? 1 : SHADE));
    if (!(friction > 0 && friction < Infinity)) return;
    const least = (move: Move) => {
      let length = Infinity;
      const end = lengths.vary ? tiling.height - Math.max(move.dRow, 0) : 4;
      for (let row = Math.max(-move.dRow, 0); row < end; row++) length = Math.min(length, lengths.from(row, 0, move));
      return Math.fround(friction * Math.fround(length));
    };
    const diagonals = moves.filter((move) => move.dRow && move.dCol).length ? [-1, 1] : [];
    const east = least(EAST);
    const south = tiling.height > 1 ? least({ dRow: 1, dCol: 0 }) : east;
    const diagonal = Math.min(east + south, ...diagonals.map((dCol) => least({ dRow: 1, dCol })));
    const wideCol = Math.min(east, diagonal);
    const tallRow = Math.min(south, diagonal);
    if (!(diagonal < Infinity)) return;
    this.#set(wideCol, tallRow, diagonal, 1);
    // Long moves undercut straight and diagonal ones a little.
    const scale = Math.min(1, ...moves.map((move) => least(move) / this.of(Math.abs(move.dRow), Math.abs(move.dCol))));
    this.#set(wideCol, tallRow, diagonal, scale || 0);
    this.isTight = isTight(rules) && this.#wideCol > 0;
  }

  #set(east: number, south: number, diagonal: number, scale: number): void {
    this.#wideCol = scale * east;
    this.#wideRow = scale * (diagonal - east);
    this.#tallCol = scale * (diagonal - south);
    this.#tallRow = scale * south;
  }

  of(rows: number, cols: number): number {
    return Math.max(this.#wideCol * cols + this.#wideRow * rows, this.#tallCol * cols + this.#tallRow * rows);
  }

  /** For travel that starts in `area`. */
  toward(area: Area): Estimate | undefined {
    if (!this.#wideCol) return undefined;
    const { slopes, elevation } = this.rules;
    const cells = area.width * area.height;
    const isReadable = cells === 1 || (area.width > 0 && cells <= MAX_STARTS && !elevation?.load);
    return slopes && floorOf(slopes)[2] && isReadable ? new Uphill(this, area) : new Toward(this, area);
  }
}

class Toward implements Estimate {
  constructor(
    protected readonly least: LeastCost,
    private readonly area: Area,
  ) {}

  from(row: number, col: number): number {
    const { area } = this;
    return this.least.of(rowsApart(area, row), Math.max(area.col - col, col - (area.col + area.width - 1), 0));
  }
}

/**
 * A model's least cost holds only on its best downhill slope, which no journey can keep up. Under a tangent of the
 * model, all routes between two heights pay alike for their rise, so the bound can use the cost of level ground.
 */
class Uphill extends Toward {
  readonly #perLeast: number;
  readonly #perRise: number;
  readonly #highestStart: number;
  /** The least that the rise to a cell of `held` costs. */
  #climb = 0;
  #held?: Area;

  constructor(least: LeastCost, area: Area) {
    super(least, area);
    const { cost, slopes, elevation } = least.rules;
    const [lowest, level, perRise] = floorOf(slopes as Slopes) as Required<Floor>;
    this.#perLeast = level / lowest;
    this.#perRise = perRise * (cost?.least ?? 1) * SHADE;
    const starts = readArea(elevation as Layer, area).filter(Number.isFinite);
    this.#highestStart = starts.reduce((a, b) => Math.max(a, b), -Infinity);
  }

  prepare(tile: number, lowest: number): void {
    const { tiling, halo } = this.least.rules;
    this.#held = tiling.areaOf(tile, halo);
    this.#climb = this.#perRise * (lowest - this.#highestStart);
  }

  override from(row: number, col: number): number {
    const held = this.#held;
    const least = super.from(row, col);
    if (!held || rowsApart(held, row) || col < held.col || col >= held.col + held.width) return least;
    return Math.max(least, this.#perLeast * least + this.#climb);
  }
}
