// What passes between a study's thread and its helpers.
import type { Area } from "../grid/layer.js";
import type { StudySettings } from "../job/job.js";
import type { PageCache } from "../spill/page-cache.js";
import type { TileMemory } from "../spill/shared-tiles.js";
import type { Ring } from "./packing.js";
import type { Board, Handover } from "./share.js";

/** How a helper comes by an engine of its own. */
export interface StudyInputs {
  settings: StudySettings;
  /** The files' contents, in shared memory. Without them, the files are on disk, and must have these stamps. */
  contents?: Record<string, Uint8Array>;
  stamps?: Map<string, string>;
  pages: PageCache;
  /** What a helper may take for step costs, and for whatever it has unpacked. */
  planeBytes: number;
  keptBytes: number;
}

/** A helper's state, in shared memory, where it is seen without waiting for a message. */
export const [STARTING, READY, WITHOUT_STUDY] = [0, 1, 2];

export interface Hiring {
  thread: number;
  state: Int32Array;
  inputs?: StudyInputs;
}

export interface GrowOrder {
  board: Board;
  tiles: TileMemory;
  backward: boolean;
  /** What the search is steered by: the way to an area, or another search's totals. */
  steering?: Area | [ahead: TileMemory, most: number, margin: number];
  waiting: Handover["waiting"];
}

/** To search, to pack, or to read all of the ground, which leaves it decoded where the study's thread finds it. */
export type Order = GrowOrder | { ring: Ring } | { readAhead: true };

export type Report = Handover & { metFault: boolean };

export type Message = { notice: string; field?: string } | { failure: string } | { report?: Report };
