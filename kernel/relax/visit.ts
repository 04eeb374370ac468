// One visit to a tile, from its layers to what it offers its neighbours. Any thread may make it.
import { QUICK_PLANES } from "../../src/cost/ground-layout";
import { FRAME, TILE_CELLS } from "../../src/grid/tile-layout";
import {
  EXIT_COUNT,
  EXIT_ROWS,
  GROUND,
  HEADINGS,
  IS_BLANK,
  LISTS_EXITS,
  LOWEST,
  MIDDLE,
  MOVE_COUNT,
  MOVE_TABLE,
  NEWLY_REACHED,
  OFFERING,
  PLANES,
  START_ROW,
  TOTALS_AT,
  TURN_COST,
  TURNS_FREELY,
} from "../../src/search/visit-layout";
import { price } from "../price/price";
import { numberIn, putIn, SCRATCH, wholeIn } from "../scratch";
import { enterFrom } from "./border";
import { MOVES } from "./moves";
import { relax } from "./relax";
import { fillInfinity, prepareFrames } from "./tile";
import { relaxTurning } from "./turns";

const OWN_PLANES = SCRATCH + memory.data(QUICK_PLANES * FRAME * 4, 16);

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
  const ground = <usize>wholeIn(record, GROUND);
  const planes = wholeIn(record, PLANES) ? <usize>wholeIn(record, PLANES) : OWN_PLANES;
  const totals = <usize>wholeIn(record, TOTALS_AT + MIDDLE);
  const moves = wholeIn(record, MOVE_COUNT);
  const headings = wholeIn(record, HEADINGS);
  const startRow = wholeIn(record, START_ROW);
  if (ground) price(ground, planes);
  putIn(record, LOWEST, load<f32>(planes));

  for (let at = 0; at < moves * 16; at += 16) v128.store(MOVES + at, v128.load(record + at, MOVE_TABLE * 8));
  prepareFrames(headings);
  // A steered search gives no surface, and most of its visits are too quick to bear a count.
  const counts = !wholeIn(record, LISTS_EXITS);
  let unreached = TILE_CELLS;
  if (wholeIn(record, IS_BLANK)) fillInfinity(totals, headings * TILE_CELLS);
  else if (counts) unreached = countUnreached(totals);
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
  if (counts) putIn(record, NEWLY_REACHED, unreached - countUnreached(totals));
}
