export { type Outline, outlines } from "./analysis/outlines.js";
export { type ErrorCode, LeastcostError } from "./errors.js";
export type { Area, ArrayLayer, Cell, Hold, Layer, LayerInput } from "./grid/layer.js";
export { createRouter } from "./router.js";
export type * from "./types/core.js";
