import { COVER } from "../analysis/access/cover.js";
import { RANKED_CELLS } from "../analysis/access/ranked-cells.js";
import { DENSITY } from "../analysis/density.js";
import { CORRIDORS } from "../analysis/linkages/mosaic.js";
import { COSTS, PATHS } from "../analysis/matrix.js";
import type { SearchKind } from "../analysis/searches.js";

/** The kinds of search that a thread or a worker can be asked for. */
export const KINDS = [COSTS, PATHS, DENSITY, CORRIDORS, COVER, RANKED_CELLS] as SearchKind[];
