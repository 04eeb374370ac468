// `leastcost/lines`: what only some programs need of a router. Each bundles only the part that it imports.
export { withGameLoop } from "../extensions/game-loop.js";
export { type LineRouter, withLines } from "../extensions/lines.js";
export type { FlowField, GameRouter, Stepped } from "../types/game-loop.js";
export type * from "../types/lines.js";
