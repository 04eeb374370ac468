import { checkAtLeast } from "../check.js";
import { LeastcostError } from "../errors.js";
import { angleBetween, type Move, moveSet } from "../grid/moves.js";
import { ceilingOf } from "../limit.js";

export interface Turns {
  readonly cost: number;
  /** For each move, a bit for each other move that may follow it. */
  readonly after: Int32Array;
  /** Whether every turn is allowed. */
  readonly free: boolean;
}

const smallestTurn = (moves: readonly Move[]): number =>
  Math.min(...moves.flatMap((a, index) => moves.slice(0, index).map((b) => angleBetween(a, b))));

/** Undefined where turns make no difference, unless they are `counted`. */
export function readTurns(moves: readonly Move[], cost = 0, maxTurn = 180, counted = false): Turns | undefined {
  if (cost === 0 && maxTurn === 180 && !counted) return undefined;
  checkAtLeast(0, cost, "turnCost");
  checkAtLeast(0, maxTurn, "maxTurn");
  const allows = (angle: number) => cost < Infinity && angle <= ceilingOf(maxTurn);
  const smallest = smallestTurn(moves);
  if (maxTurn > 0 && ceilingOf(maxTurn) < smallest && smallest < Infinity) {
    const enough = ([4, 8, 16, 32] as const).find((count) => smallestTurn(moveSet(count)) <= ceilingOf(maxTurn));
    throw new LeastcostError(
      `A turn limit of ${maxTurn} degrees allows no turn, since the smallest of these moves is ` +
        `${Number(smallest.toFixed(2))}: ${enough ? `use ${enough} moves` : "even 32 moves need 7.13"}.`,
    );
  }
  let free = true;
  const after = Int32Array.from(moves, (move) =>
    moves.reduce((bits, next, index) => {
      if (next === move) return bits;
      if (allows(angleBetween(move, next))) return bits | (1 << index);
      free = false;
      return bits;
    }, 0),
  );
  return cost === 0 && free && !counted ? undefined : { cost: cost < Infinity ? cost : 0, after, free };
}

/** What it costs to follow one move by another: Infinity where that is forbidden. */
export const turnCost = ({ cost, after }: Turns, move: number, next: number): number =>
  move === next ? 0 : after[move] & (1 << next) ? cost : Infinity;
