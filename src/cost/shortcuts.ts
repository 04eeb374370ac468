import { checkAtLeast, checkKeys, checkList, checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import type { Cell } from "../grid/layer.js";
import type { Move } from "../grid/moves.js";
import { MAX_MOVES } from "../grid/tile-layout.js";
import { checkCell, type Tiling } from "../grid/tiling.js";
import type { Shortcut } from "../types/core.js";

/** One direction of a shortcut: a move that exists at one cell only. */
export interface ShortcutMove extends Move {
  /** Its number in a path. */
  readonly move: number;
  readonly from: Cell;
  readonly to: Cell;
  readonly cost: number;
}

/** Paths number the shortcuts after the grid's moves. */
export const isShortcut = (move: number): boolean => move >= MAX_MOVES;

export const moveOf = ({ moves, shortcuts }: { moves: readonly Move[]; shortcuts?: Shortcuts }, move: number): Move =>
  shortcuts && isShortcut(move) ? shortcuts.moves[move - MAX_MOVES] : moves[move];

/** A shortcut has no heading, so there is no turn into it or out of it. */
export const isTurn = (last: number, move: number): boolean => last !== move && !isShortcut(last) && !isShortcut(move);

export class Shortcuts {
  readonly moves: ShortcutMove[] = [];
  /** The moves with an end in each tile. */
  readonly byTile = new Map<number, Set<ShortcutMove>>();

  constructor(tiling: Tiling, shortcuts: readonly Shortcut[]) {
    const add = (from: Cell, to: Cell, cost: number) => {
      const move = MAX_MOVES + this.moves.length;
      const shortcut = { move, from, to, cost, dRow: to[0] - from[0], dCol: tiling.shortWay(to[1] - from[1]) };
      this.moves.push(shortcut);
      for (const tile of [tiling.tileOf(...from), tiling.tileOf(...to)]) {
        this.byTile.set(tile, (this.byTile.get(tile) ?? new Set<ShortcutMove>()).add(shortcut));
      }
    };
    checkList(shortcuts, "shortcuts", "{ from, to, cost }");
    shortcuts.forEach((shortcut, index) => {
      const name = `shortcuts[${index}]`;
      checkKeys(["from", "to", "cost", "oneWay"], shortcut, name);
      const [from, to] = (["from", "to"] as const).map((end): Cell => {
        checkCell(tiling, shortcut?.[end], `${name}.${end}`);
        return [shortcut[end][0], shortcut[end][1]];
      });
      if (`${from}` === `${to}`) throw new LeastcostError(`${name} joins the cell ${from} to itself: leave it out.`);
      checkAtLeast(0, shortcut.cost ?? Number.NaN, `${name}.cost`);
      add(from, to, Math.fround(shortcut.cost));
      if (!checkOneOf([false, true], shortcut.oneWay ?? false, `${name}.oneWay`))
        add(to, from, Math.fround(shortcut.cost));
    });
  }
}
