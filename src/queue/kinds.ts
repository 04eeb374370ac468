import { COVER } from "../analysis/access/cover.js";
import { SLICED_CELLS } from "../analysis/access/slices.js";
import { DECAYED } from "../analysis/fold/decay.js";
import { DENSITY } from "../analysis/fold/density.js";
import { CORRIDORS } from "../analysis/fold/mosaic.js";
import { RANKED } from "../analysis/fold/rank.js";
import { RESTORED } from "../analysis/fold/restore.js";
import { ROUTE_RUNS, SURFACE_RUNS } from "../analysis/fold/runs.js";
import { COSTS } from "../analysis/matrix.js";
import { SOME_COSTS } from "../analysis/paired.js";
import { PATHS } from "../analysis/paths.js";
import type { Search, SearchKind } from "../analysis/searches.js";
import { STRAIGHT_COSTS } from "../analysis/straighten/pairs.js";

/** The kinds of search that a worker can be asked for. */
export const KINDS = [
  ...[COSTS, SOME_COSTS, STRAIGHT_COSTS, PATHS, COVER, SLICED_CELLS],
  ...[DENSITY, CORRIDORS, RANKED, DECAYED, RESTORED, ROUTE_RUNS, SURFACE_RUNS],
] as SearchKind<Search, unknown>[];
