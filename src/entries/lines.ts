// `leastcost/lines`: what only some programs need of a router. Each bundles only the part that it imports.
export { withGameLoop } from "../game-router.js";
export type { FlowField, GameRouter, Stepped } from "../game-types.js";
export { type LineRouter, withLines } from "../line-router.js";
export type * from "../line-types.js";
