// `leastcost/lines`: curve radii and alternatives, which games seldom need and so do not load.
export { type LineRouter, withLines } from "../line-router.js";
export type * from "../line-types.js";
