import { COVER } from "../analysis/access/cover.js";
import { SLICED_CELLS } from "../analysis/access/slices.js";
import { DENSITY } from "../analysis/density.js";
import { CORRIDORS } from "../analysis/linkages/mosaic.js";
import { SOME_COSTS } from "../analysis/linkages/neighbours.js";
import { COSTS } from "../analysis/matrix.js";
import type { SearchFor, SearchKind } from "../analysis/searches.js";
import { SiteSearch } from "../analysis/site-search.js";
import { STRAIGHT_COSTS } from "../analysis/straighten/pairs.js";
import { packPaths } from "./paths.js";

export const PATHS: SearchKind<SearchFor> = {
  name: "paths",
  stage: "Tracing routes",
  prepare(graph, plan) {
    const search = new SiteSearch(graph, plan);
    return function* ({ source, targets }) {
      return packPaths(yield* search.paths(source, targets)).buffer as ArrayBuffer;
    };
  },
};

/** The kinds of search that a thread or a worker can be asked for. */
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
