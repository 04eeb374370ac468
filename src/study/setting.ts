import type { Grid } from "../geo/georeference.js";
import type { Files, Notify } from "./files.js";

/** What is needed to bring a further file onto a study's grid. */
export interface Setting {
  /** The elevation's, else the cost's. */
  grid: Grid;
  files: Files;
  notify: Notify;
}
