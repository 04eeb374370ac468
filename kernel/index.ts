// Inner loops are written do-while: V8 lifts constants and addresses out of that form, but not out of a for loop.
// Static data is laid out in the order of these imports: all of pricing's lies below MOVES.
export { STATIC_END } from "./memory";
export { addCycling, climb, cyclingPace } from "./price/climb";
export { TERMS } from "./price/curves";
export {
  blockMissing,
  blockWalls,
  CYCLING,
  FRICTION,
  HEIGHTS,
  hasBlocked,
  narrow,
  SURCHARGE,
  VALUES,
} from "./price/layers";
export { blend, blockCorner, LENGTHS, ONES, SPARE, scale, spread, UNDER } from "./price/planes";
export { BETWEEN, findRelief, interpolate, STATIONS } from "./price/stations";
export { MOVES } from "./relax/moves";
export { relax } from "./relax/relax";
export { EXIT_PLACES, EXIT_TOTALS, STORED } from "./relax/tile";
export { relaxTurning } from "./relax/turns";
