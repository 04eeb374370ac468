import type { Grid } from "../geo/georeference.js";
import type { Area } from "../grid/layer.js";
import type { Files, Notify } from "./files.js";

export interface StudyGrid extends Grid {
  /** Where --extent took it from, and which of those cells it has. */
  readonly cutFrom?: { whole: Grid; area?: Area };
  /** Whether --grid gave the size of its cells, so that resampling was asked for. */
  readonly isMade?: boolean;
  /** The raster's own grid, where that has a last column which only repeats the first. */
  readonly stored?: Grid;
}

/** What is needed to bring a further file onto a study's grid. */
export interface Setting {
  grid: StudyGrid;
  files: Files;
  notify: Notify;
}
