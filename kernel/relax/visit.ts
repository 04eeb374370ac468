// One visit to a tile, from its layers to what it offers its neighbours. Any thread may make it.
import { LOWEST_HEIGHT, PLANES_AT } from "../../src/cost/slot-layout";
import { FRAME, TILE_CELLS } from "../../src/grid/tile-layout";
import {
  EXIT_COUNT,
  EXIT_ROWS,
  HEADINGS,
  IN_SCRATCH,
  IS_BLANK,
  LOWEST,
  MAX_SCRATCH_PLANES,
  MIDDLE,
  MOVE_COUNT,
  MOVES_AT,
  NEWLY_REACHED,
  OFFERING,
  PRICED_ALREADY,
  PRICING,
  SLOT,
  START_ROW,
  TOTALS_AT,
  TURN_COST,
  TURNS_AFTER,
  TURNS_FREELY,
} from "../../src/search/visit-layout";
import { price } from "../price/price";
import { numberIn, putIn, SCRATCH, wholeIn } from "../scratch";
import { enterFrom } from "./border";
import { MOVES } from "./moves";
import { relax } from "./relax";
import { fillInfinity, prepareFrames } from "./tile";
import { relaxTurning } from "./turns";

const PLANES = SCRATCH + memory.data(MAX_SCRATCH_PLANES * FRAME * 4, 16);

function countUnreached(totals: usize): i32 {
  let count = i64x2.splat(0);
  let at = totals;
  do {
    const low = f64x2.eq(v128.load(at), f64x2.splat(Infinity));
    count = i64x2.sub(count, i64x2.add(low, f64x2.eq(v128.load(at, 16), f64x2.splat(Infinity))));
    at += 32;
  } while (at < totals + TILE_CELLS * 8);
  return <i32>(i64x2.extract_lane(count, 0) + i64x2.extract_lane(count, 1));
}

export function visit(record: usize): void {
  const slot = <usize>wholeIn(record, SLOT);
  const totals = <usize>wholeIn(record, TOTALS_AT + MIDDLE);
  const moves = wholeIn(record, MOVE_COUNT);
  const headings = wholeIn(record, HEADINGS);
  const startRow = wholeIn(record, START_ROW);
  // The moves count their planes from the start of a slot.
  const planes = wholeIn(record, PRICING) === IN_SCRATCH ? PLANES - wholeIn(slot, PLANES_AT) : slot;
  if (wholeIn(record, PRICING) !== PRICED_ALREADY) price(slot, planes + wholeIn(slot, PLANES_AT));
  putIn(record, LOWEST, numberIn(slot, LOWEST_HEIGHT));

  const given = slot + wholeIn(record, MOVES_AT);
  for (let move = 0; move < moves; move++) {
    const after = headings > 1 ? wholeIn(record, TURNS_AFTER + move) : 0;
    v128.store(MOVES + move * 16, i32x4.replace_lane(v128.load(given + move * 16), 3, after));
  }
  prepareFrames(headings);
  let unreached = TILE_CELLS;
  if (wholeIn(record, IS_BLANK)) fillInfinity(totals, headings * TILE_CELLS);
  else unreached = countUnreached(totals);
  putIn(record, EXIT_COUNT, 0);
  for (let side = 0; side < 9; side++) {
    putIn(record, EXIT_ROWS + side, 0);
    if (wholeIn(record, OFFERING) & (1 << side)) enterFrom(record, planes, side);
  }

  if (headings === 1) relax(record, totals, planes, moves, startRow);
  else {
    const turnsFreely = wholeIn(record, TURNS_FREELY) !== 0;
    relaxTurning(record, totals, planes, moves, startRow, numberIn(record, TURN_COST), turnsFreely);
  }
  putIn(record, NEWLY_REACHED, unreached - countUnreached(totals));
}
