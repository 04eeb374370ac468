// Inner loops are written do-while: V8 lifts constants and addresses out of that form, but not out of a for loop.
export { driftedTime } from "./price/bearings";
export { cyclingPace, effortsOf } from "./price/climb";
export { blockMissing, blockWalls, fillFriction, narrow } from "./price/layers";
export { blend } from "./price/planes";
export { price } from "./price/price";
export { visit } from "./relax/visit";
