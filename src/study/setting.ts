import type { Grid } from "../geo/georeference.js";
import type { Area } from "../grid/layer.js";
import type { Files, Notify } from "./files.js";

export interface StudyGrid extends Grid {
  /** Where --extent took it from. */
  readonly cutFrom?: { whole: Grid; area: Area };
}

/** What is needed to bring a further file onto a study's grid. */
export interface Setting {
  /** The elevation's, else the cost's. */
  grid: StudyGrid;
  files: Files;
  notify: Notify;
}
