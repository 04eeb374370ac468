import { QUERIES } from "../router.js";

/** Those of a network that is to be built. */
export const BUILDING = ["straighten", "junctions", "turnCost", "maxTurn", "minRadius"];

/** The options of one of the core's queries, and some more. */
export const keysOf = (name: keyof typeof QUERIES, ...more: string[]) => [...QUERIES[name][1], ...more];
