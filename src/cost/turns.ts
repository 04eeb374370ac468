import { checkAtLeast } from "../check.js";
import { LeastcostError } from "../errors.js";
import { CellShape, type CellShapes, cellShapes } from "../grid/cell-shape.js";
import { type Move, moveSet } from "../grid/moves.js";
import { FRAME_ROWS, MARGIN, MAX_MOVES } from "../grid/tile-layout.js";
import { ceilingOf } from "../limit.js";
import type { Rules } from "./rules.js";

export interface Turns {
  readonly cost: number;
  /** For each move into a row, a bit for each other move that may follow it. */
  afterIn(row: number): Int32Array;
  /** The same for the rows in and round the tiles that start at `top`, as the kernel takes it. */
  tableFrom(top: number): Int32Array;
  /** Whether every turn is allowed. */
  readonly free: boolean;
}

/** In degrees. Cells that are square but for a file's rounding, or a metric's, still turn by 45. */
const LEEWAY = 0.02;
/** In degrees. One rule holds along a row, so a turn that is too sharp in one part of it is forbidden in all. */
const MAX_SPREAD = 2;
const SHARES = [0, 0.25, 0.5, 0.75, 1];

/** The sharpest turn that a limit allows on cells of this shape. */
export const sharpestOf = (maxTurn: number, { width, height, lean }: CellShape): number =>
  ceilingOf(maxTurn) + (width === height && !lean ? 0 : LEEWAY);

/** Undefined where turns make no difference, unless they are `counted`. */
export function readTurns(rules: Rules, cost = 0, maxTurn = 180, counted = false): Turns | undefined {
  if (cost === 0 && maxTurn === 180 && !counted) return undefined;
  checkAtLeast(0, cost, "turnCost");
  checkAtLeast(0, maxTurn, "maxTurn");
  const { moves, metres, tiling } = rules;
  const shapeAt = cellShapes(metres, tiling.height);
  if (maxTurn > 0 && maxTurn < 180) checkSomeTurn(rules, maxTurn);
  const limit = cost < Infinity ? maxTurn : -1;
  const varies = metres.vary && limit < 180;
  const [byRow, byTop]: Int32Array[][] = [[], []];
  const afterIn = (row: number) => (byRow[varies ? row : 0] ??= allowedIn(rules, shapeAt, row, limit));
  const tableFrom = (top: number) => {
    const table = new Int32Array(FRAME_ROWS * MAX_MOVES);
    for (let r = 0; r < FRAME_ROWS; r++)
      table.set(afterIn(Math.min(Math.max(top + r - MARGIN, 0), tiling.height - 1)), r * MAX_MOVES);
    return table;
  };
  const free = !varies && afterIn(0).every((bits, move) => (bits | (1 << move)) >>> 0 === 2 ** moves.length - 1);
  if (cost === 0 && free && !counted) return undefined;
  return {
    cost: cost < Infinity ? cost : 0,
    afterIn,
    tableFrom: (top) => (byTop[varies ? top : 0] ??= tableFrom(top)),
    free,
  };
}

function allowedIn({ moves, metres, tiling }: Rules, shapeAt: CellShapes, row: number, maxTurn: number): Int32Array {
  const shapes = (maxTurn >= 180 ? [] : metres.metric ? SHARES : [0])
    .map((share) => shapeAt(row, Math.round(share * (tiling.width - 1))))
    .filter(({ width }) => width >= 0);
  const allows = (move: Move, next: Move) => {
    const overs = shapes.map((shape) => shape.angleBetween(move, next) - sharpestOf(maxTurn, shape));
    if (!overs.some((over) => over > 0)) return true;
    if (!overs.some((over) => over < -MAX_SPREAD)) return false;
    throw new LeastcostError(
      "The projection bends angles too much for a turn limit: warp the raster to UTM.",
      "input",
      "maxTurn",
    );
  };
  return Int32Array.from(moves, (move) =>
    moves.reduce((bits, next, index) => (next !== move && allows(move, next) ? bits | (1 << index) : bits), 0),
  );
}

const smallestTurn = (moves: readonly Move[], shape: CellShape) =>
  Math.min(...moves.flatMap((a, index) => moves.slice(0, index).map((b) => shape.angleBetween(a, b))));

const middleShape = ({ metres, tiling }: Rules) =>
  cellShapes(metres, tiling.height)(tiling.height >> 1, tiling.width >> 1);

const fits = (moves: readonly Move[], maxTurn: number, shape: CellShape) =>
  smallestTurn(moves, shape) <= sharpestOf(maxTurn, shape);

/** Where only the cells' shape is to blame, it is for the search to say that no route is left. */
export const allowsTurns = (rules: Rules, maxTurn: number): boolean =>
  rules.moves.length < 2 || [middleShape(rules), new CellShape(1, 1, 0)].some((on) => fits(rules.moves, maxTurn, on));

function checkSomeTurn(rules: Rules, maxTurn: number): void {
  if (allowsTurns(rules, maxTurn)) return;
  const [{ moves }, shape] = [rules, middleShape(rules)];
  const said = (some: readonly Move[]) => Math.ceil(100 * smallestTurn(some, shape) - 1e-6) / 100;
  const enough = ([4, 8, 16, 32] as const).find((count) => fits(moveSet(count), maxTurn, shape));
  throw new LeastcostError(
    `A turn limit of ${maxTurn} degrees allows no turn, since the smallest of these moves is ` +
      `${said(moves)}: ${enough ? `use ${enough} moves` : `even 32 moves need ${said(moveSet(32))}`}.`,
  );
}

/** What it costs to follow one move by another, in a row: Infinity where that is forbidden. */
export const turnCost = ({ cost, afterIn }: Turns, row: number, move: number, next: number): number =>
  move === next ? 0 : afterIn(row)[move] & (1 << next) ? cost : Infinity;
