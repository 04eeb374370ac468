// Pricing a tile runs users' code: a layer's `read`, `edgeCost`, a model, a length. That code may use a router too,
// which prices tiles of its own in the one kernel. So the outer tile's frames are set aside meanwhile, and each depth
// puts its planes in a cache of its own, where they cannot push out those that an outer search is reading.
import { LeastcostError } from "../errors.js";
import { f64, MOVES } from "../kernel/kernel.js";
import { nestedCaches, type PlaneCache } from "./plane-cache.js";

/** How many tiles are being priced, one inside another. */
export let depth = 0;
/** How many have been priced in all. */
export let pricings = 0;

export function cacheInPlaceOf(outermost: PlaneCache): PlaneCache {
  if (depth <= nestedCaches.length) return depth ? nestedCaches[depth - 1] : outermost;
  throw new LeastcostError(
    `Routers read each other more than ${nestedCaches.length} deep: copy a result with toArray().`,
    "too-large",
  );
}

export function nested(price: () => void): void {
  pricings++;
  const outerFrames = depth++ && f64.slice(0, MOVES / 8);
  try {
    price();
  } finally {
    depth--;
    if (outerFrames) f64.set(outerFrames);
  }
}
