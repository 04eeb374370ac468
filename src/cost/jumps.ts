// A jump is a step that no plane holds: a shortcut, or a move across the seam of a grid that wraps.
import { inTile } from "../grid/tiling.js";
import { isOpen, type Rules } from "./rules.js";
import { touchesSeam } from "./seam.js";

/** A jump as seen from one of its ends. `row` and `col` are the other end. Infinity or NaN forbids it. */
export interface Jump {
  readonly move: number;
  readonly row: number;
  readonly col: number;
  readonly cost: number;
}

/** The jumps of one tile, by where their cell lies in it. */
export type TileJumps = Map<number, Jump[]>;

export const NO_JUMPS: readonly Jump[] = [];

export const hasJumpsIn = (rules: Rules, tile: number): boolean =>
  rules.shortcuts?.byTile.has(tile) || touchesSeam(rules, tile);

/** The tile across the seam from this one. */
export const tileOpposite = ({ tiling }: Rules, tile: number): number =>
  tiling.tileOf(tiling.top(tile), tiling.left(tile) ? 0 : tiling.width - 1);

/** The tiles whose cells are read to price this one's jumps. */
export function farTilesOf(rules: Rules, tile: number): number[] {
  const { tiling, shortcuts } = rules;
  const tiles = touchesSeam(rules, tile) ? [tileOpposite(rules, tile)] : [];
  for (const { from, to } of shortcuts?.byTile.get(tile) ?? [])
    tiles.push(tiling.tileOf(...from), tiling.tileOf(...to));
  return tiles;
}

/** The jumps out of a tile's cells, or `backward`, into them. `seamCost` takes a column of the seam's own grid. */
export function listJumps(
  rules: Rules,
  tile: number,
  backward: boolean,
  seamCost: (row: number, col: number, move: number) => number,
): TileJumps {
  const { tiling, halo, moves, shortcuts, shortcutCost } = rules;
  const jumps: TileJumps = new Map();
  const add = (row: number, col: number, jump: Jump) => {
    const others = jumps.get(inTile(row, col));
    if (others) others.push(jump);
    else jumps.set(inTile(row, col), [jump]);
  };

  const way = backward ? -1 : 1;
  const top = tiling.top(tile);
  for (let onSeam = 0; tiling.wraps && onSeam < 2 * halo; onSeam++) {
    const col = tiling.column(onSeam - halo);
    for (let row = top; tiling.has(row, col) && tiling.tileOf(row, col) === tile; row++) {
      moves.forEach(({ dRow, dCol }, move) => {
        const [farRow, farCol] = [row + way * dRow, tiling.column(col + way * dCol)];
        if (farCol === col + way * dCol || !tiling.has(farRow, farCol)) return;
        add(row, col, { move, row: farRow, col: farCol, cost: seamCost(row, onSeam, move) });
      });
    }
  }

  for (const shortcut of shortcuts?.byTile.get(tile) ?? []) {
    const [near, far] = backward ? [shortcut.to, shortcut.from] : [shortcut.from, shortcut.to];
    if (tiling.tileOf(...near) !== tile) continue;
    const cost = isOpen(rules, ...near) && isOpen(rules, ...far) ? (shortcutCost?.(shortcut) ?? 0) : Infinity;
    add(...near, { move: shortcut.move, row: far[0], col: far[1], cost });
  }
  return jumps;
}
