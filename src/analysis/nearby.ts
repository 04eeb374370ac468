import type { Region } from "../search/places.js";

/** Rows, in a strip of sites that are taken from west to east. */
const STRIP = 256;

/** The sites' indices, in an order in which a short search finds most of its tiles priced by those before it. */
export function nearbyOrder(sites: readonly Region[]): number[] {
  const strips = sites.map((site) => Math.floor((site[0]?.[0] ?? 0) / STRIP));
  const cols = sites.map((site) => site[0]?.[1] ?? 0);
  return [...sites.keys()].sort((a, b) => strips[a] - strips[b] || cols[a] - cols[b]);
}
