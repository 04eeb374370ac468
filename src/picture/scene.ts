import type { Cell } from "../grid/layer.js";
import type { Legend, Marker } from "../study/answer.js";
import type { Summary } from "../study/words.js";
import type { Bands } from "./bands.js";
import type { Patch } from "./patch.js";
import type { Sheet } from "./view.js";

// A scene is all that a picture shows, as plain data: it can cross from a worker, or be packed into a file.

export interface Backdrop {
  sheet: Sheet;
  /** GDAL's six numbers, to say where the pointer is. */
  transform?: readonly number[];
  elevation?: Patch;
  cost?: Patch;
  /** Whether `cost` is in km/h on level ground, and not a friction. */
  holdsSpeeds?: boolean;
  /** 1 where a barrier closes the ground, and 2 where it is excluded. */
  closures?: Patch;
  /** What colours the ground: the costs where they vary, else the heights. */
  tint: { of: "elevation" | "cost"; bands: Bands };
  /** Whether some cells are blocked, but for those of `closures`. */
  hasWalls: boolean;
}

/** A result, laid over the ground. */
export interface Wash {
  title: string;
  patch: Patch;
  bands: Bands;
  /** Counts are drawn cell by cell, with no lines between the bands. */
  isCounts?: boolean;
  /** Whether relief shows through them all the same. Such counts may be 0 or less. */
  isLit?: boolean;
  /** Whether they are the shares of runs. */
  isShares?: boolean;
  /** Of such values. */
  unit?: string;
  /** Values that stand for something else, each with a colour of its own. */
  only?: { value: number; label: string; colour: string }[];
  /** The index of the pin that is nearest to each cell. */
  nearest?: Patch;
}

/** The outlines of one kind of area, as rings of rows and columns by turns. */
export interface Borders {
  name: string;
  areas: { name: string; rings: Float32Array[] }[];
}

/** Lines that cost something to cross, that join their ends, or that show a flow, as rows and columns by turns. */
export interface Passages {
  label: string;
  colour: string;
  lines: Float32Array[];
}

export interface Track {
  name: string;
  /** Its totals, in words. */
  caption: string;
  cost: number;
  used?: number;
  /** Its place among alternatives or variants, from 1. */
  rank?: number;
  variant?: string;
  /** Of its costs, where variants differ in that. */
  unit?: string;
  /** Rows and columns by turns. */
  cells: Float32Array;
  profile?: { distance: Float32Array; cost: Float32Array; elevation?: Float32Array };
}

export interface Pin {
  role: Marker["role"];
  name: string;
  /** Where its sign and its name go. */
  cell: Cell;
  /** A region's outline, as rings of rows and columns by turns. */
  rings?: Float32Array[];
}

export interface Scene {
  title: string;
  summary: Summary;
  unit: string;
  backdrop: Backdrop;
  wash?: Wash;
  tracks: Track[];
  /** Whether the tracks join many sites, so that each is told by its name. */
  listsRoutes?: boolean;
  /** Beside given lines: the best routes, and the stretches that break a rule. Rows and columns by turns. */
  compared?: Float32Array[];
  breaks?: Float32Array[];
  pins: Pin[];
  borders?: Borders[];
  passages?: Passages[];
  legend?: Legend;
  tradeoffs?: { measure: string; unit: string };
}
