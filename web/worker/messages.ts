import type { StudyOptions } from "../../src/entries/geo.js";
import type { Area } from "../../src/grid/layer.js";
import type { Backdrop, Scene, Wash } from "../../src/picture/scene.js";
import type { Progress } from "../../src/types.js";

export const BARRIER_FILE = "painted-barrier.geojson";

/** A command's own flags, as typed. The worker chooses places and a limit where they are left out. */
export type Flags = Partial<
  Record<"from" | "to" | "within" | "turnCost" | "maxTurn" | "budget" | "tradeoffs" | "gap", string>
>;

/**
 * While the pointer moves, a route is read off the surface, without its turns and budget.
 * While it drags, a new result is drawn coarsely too.
 */
export type Pace = "resting" | "following" | "dragging";

/** All that is needed to answer, so that a worker can be replaced at any time. */
export interface Job {
  files: { id: number; blobs: Record<string, Blob> };
  options: StudyOptions;
  /** Painted barriers: rows and columns by turns, whole at cell centres. */
  strokes: number[][];
  command: "route" | "reach" | "corridor";
  flags: Flags;
  pace: Pace;
  /** What is in sight, on a raster that is too large to send whole. */
  frame?: Area;
}

/** Says which pictures the page holds, so that they are not sent again. */
export type Keys = { backdrop?: string; wash?: string };

export interface Solved {
  scene: Omit<Scene, "backdrop" | "wash">;
  keys: Keys;
  backdrop?: Backdrop;
  wash?: Wash;
  /** With what the worker chose. */
  flags: Flags;
  /** The text of `BARRIER_FILE`. */
  barrier?: string;
  notices: string[];
  /** Why there is no answer, though there is ground to show. */
  problem?: string;
  /** How many searches this worker has made. */
  searches: number;
}

export type Format = "geojson" | "gpx" | "tif";

export interface Calls {
  solve(input: { job: Job; held: Keys }): Promise<Solved>;
  download(input: { job: Job; format: Format }): Promise<Blob>;
  contest(input: {
    problem: string;
    text: string;
    index: number;
  }): Promise<{ scene: Scene; output: string; count: number }>;
}

export type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Output<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

/**
 * `next` is a job that waits: a search that it has no use for is stopped.
 * `blobs` are slow to send, so they go once, ahead of the jobs that use them.
 */
export type Request = { name: keyof Calls; input: unknown } | { next: Job } | Pick<Job["files"], "blobs">;
export type Reply = { progress: Progress } | { output: unknown } | { error: string } | { isSuperseded: true };

export const needsSearch = ({ turnCost, maxTurn, budget }: Flags): boolean => Boolean(turnCost ?? maxTurn ?? budget);
