import { QUERIES } from "../router.js";

/** The options of one of the core's queries, and some more. */
export const keysOf = (name: keyof typeof QUERIES, ...more: string[]) => [...QUERIES[name][1], ...more];
