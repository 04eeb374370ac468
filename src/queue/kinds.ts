import { COVER } from "../analysis/access/cover.js";
import { SLICED_CELLS } from "../analysis/access/slices.js";
import { DENSITY } from "../analysis/density.js";
import { CORRIDORS } from "../analysis/linkages/mosaic.js";
import { SOME_COSTS } from "../analysis/linkages/neighbours.js";
import { COSTS } from "../analysis/matrix.js";
import { PATHS } from "../analysis/paths.js";
import type { SearchKind } from "../analysis/searches.js";
import { STRAIGHT_COSTS } from "../analysis/straighten/pairs.js";

/** The kinds of search that a worker can be asked for. */
export const KINDS = [
  COSTS,
  SOME_COSTS,
  STRAIGHT_COSTS,
  PATHS,
  DENSITY,
  CORRIDORS,
  COVER,
  SLICED_CELLS,
] as SearchKind[];
