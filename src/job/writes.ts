// What each command can write. Outputs are checked against this, and clients learn it from the schema.
import type { Command } from "./commands.js";
import type { Key } from "./job.js";

/** What an answer may hold, and so what it can be written as. */
export type Part = "raster" | "shapes" | "routes" | "table";

export interface Written {
  /** What it holds, in a word or a few. */
  name: string;
  /** What it holds instead, with one of these keys. */
  instead?: Partial<Record<Key, string>>;
  /** There is none without one of these keys. */
  needs?: readonly Key[];
  /** There is none with any of these. */
  excludes?: readonly Key[];
  /** It takes work of its own, or is seldom wanted, so a client asks for it only when told to. */
  isExtra?: boolean;
}

export type Writes = Partial<Record<Part, Written>>;

const COSTS = { name: "costs" };
const SAVINGS = { restore: "savings" };
const HAS_BEST = ["best", "elevation"] as const;

export const WRITES: Record<Command, Writes> = {
  route: {
    raster: { name: "shares", needs: ["runs"] },
    shapes: { name: "route" },
    routes: { name: "track" },
    table: { name: "profile", isExtra: true },
  },
  surface: {
    raster: { ...COSTS, instead: { decay: "sums", runs: "shares" } },
    shapes: { name: "outlines", needs: ["levels", "within", "catchments", "zones"] },
    table: { name: "people", needs: ["population"] },
  },
  reach: {
    raster: COSTS,
    shapes: { name: "outlines and legs" },
    routes: { name: "legs", needs: HAS_BEST },
    table: { name: "profiles", needs: HAS_BEST, isExtra: true },
  },
  corridor: {
    raster: { ...COSTS, instead: SAVINGS },
    shapes: { name: "outlines and route" },
    routes: { name: "track" },
    table: { name: "profile", isExtra: true },
  },
  matrix: {
    raster: { name: "density", excludes: ["straighten"], isExtra: true },
    shapes: { name: "routes", isExtra: true },
    routes: { name: "tracks" },
    table: { name: "pairs" },
  },
  network: {
    raster: {
      name: "corridors",
      instead: SAVINGS,
      excludes: ["junctions", "turnCost", "maxTurn", "minRadius"],
      isExtra: true,
    },
    shapes: { name: "links" },
    routes: { name: "tracks" },
    table: { name: "links", isExtra: true },
  },
  price: { shapes: { name: "lines" }, routes: { name: "tracks" }, table: { name: "figures", isExtra: true } },
  friction: { raster: { name: "friction" } },
  locate: { raster: COSTS, shapes: { name: "new places" }, table: { name: "new places", isExtra: true } },
};
