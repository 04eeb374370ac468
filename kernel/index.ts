// Inner loops are written do-while: V8 lifts constants and addresses out of that form, but not out of a for loop.
// Static data is laid out in the order of these imports: pricing's frames run from VALUES up to MOVES.
export { HEAP } from "./memory";
export { addEffort, applyEffort, BACKWARD_EFFORT, FORWARD_EFFORT, findRises, RISES } from "./price/climb";
export { blockMissing, blockWalls, FRICTION, HEIGHTS, hasBlocked, narrow, SURCHARGE, VALUES } from "./price/layers";
export { blend, blockCorner, LENGTHS, ONES, spread } from "./price/planes";
export { MOVES } from "./relax/moves";
export { relax } from "./relax/relax";
export { EXIT_PLACES, EXIT_TOTALS, STORED } from "./relax/tile";
export { relaxTurning } from "./relax/turns";
