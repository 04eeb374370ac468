// First, because a bundle gzips smaller where the kernel's bytes do not lie in the middle of its code.
import "./kernel/binary.js";

export { type Outline, outlines } from "./analysis/outlines.js";
export { type ErrorCode, LeastcostError } from "./errors.js";
export type { Area, ArrayLayer, Cell, Hold, Layer, LayerInput } from "./grid/layer.js";
export { createRouter } from "./router.js";
export type * from "./types.js";
