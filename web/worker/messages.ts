import type { ErrorCode } from "../../src/errors.js";
import type { Area, Cell } from "../../src/grid/layer.js";
import { type JobInput, STUDY_OPTIONS, studyOptionsOf } from "../../src/job/job.js";
import { plainJobsOf, variantsIn, withNamedVariants } from "../../src/job/variants.js";
import type { Pin, Scene } from "../../src/picture/scene.js";
import type { Progress } from "../../src/types/core.js";
import type { Format } from "../state/modes.js";
import type { Lattice } from "../state/positions.js";
import type { HeldFile } from "../state/state.js";

/** All that is needed to answer, so that a worker can be replaced at any time. */
export interface Query {
  job: JobInput;
  /** Painted barriers, which go into the job as a file. */
  barrier?: { name: string; text: string };
  files: Map<string, HeldFile>;
  /** Whether 8 moves will do, for a pointer that still drags. */
  isDraft?: boolean;
}

/** While the pointer moves, a route is read off the surface from its start. While it drags, a new result is coarse too. */
export type Pace = "resting" | "following" | "dragging";

/** Says which pictures the page holds, so that they are not sent again. */
export type Keys = { backdrop?: string; wash?: string };

/** A typed point, which can be dragged. */
export interface Handle {
  key: string;
  /** Among that key's values. */
  index: number;
  role: Pin["role"];
  cell: Cell;
}

export interface Solved {
  scene: Omit<Scene, "backdrop"> & Partial<Scene>;
  keys: Keys;
  /** Whether it was made in haste, for a pointer that still moves. */
  isDraft?: boolean;
  handles: Handle[];
  /** Of the question, and of the layers. */
  notices: string[];
  groundNotices?: string[];
  /** Why there is no answer, though there is ground to show. */
  fault?: { message: string; field?: string };
  /** What a judge expects, and for how many cases. */
  judged?: { output: string; cases: number };
  /** How many searches this worker has made. */
  searches: number;
}

export interface Surveyed {
  grid: Lattice;
  /** That of the elevation alone, where it was asked for. */
  heights?: Lattice;
  unit: string;
  moves: string;
  /** By key. */
  suggested: Record<string, (string | Cell)[]>;
}

/** A held file, and the slot that it is in or would go in. */
export interface Cast {
  name: string;
  role: string;
}

/** What a newly opened file turns out to be. */
export interface Found extends Cast {
  holds: "raster" | "features" | "table";
  /** Whether its name says so. */
  isNamed: boolean;
}

export interface Layout {
  /** By role, the first new raster, and all that are tiles of one raster with it. */
  tiles: Map<string, string[]>;
  /** Whether the new ground shares nothing with the earlier. */
  hasMoved: boolean;
  /** The files that have no place on the ground as it now is. */
  strays: string[];
}

/** Of the roles of new rasters, the one that says where the study lies. */
export const groundRoleOf = (roles: Map<string, unknown>) =>
  ["elevation", "cost"].find((role) => roles.has(role)) ?? "flowEast";

/** A pick on a curve that was still being replaced goes by what its route used. */
export interface CurvePick {
  picked: number;
  pickedNear?: number;
}

type Held = { files: Query["files"] };

export interface Calls {
  survey(input: { query: Query; wanted: string[]; isOnHeights?: boolean }): Promise<Surveyed>;
  solve(input: { query: Query; pace: Pace; frame?: Area; held: Keys }): Promise<Solved>;
  contest(input: { problem: string; input: string; case: number }): Promise<Solved>;
  download(input: { query: Query; format: Format } & CurvePick): Promise<{ blob: Blob; picked: number }>;
  inspect(input: { names: string[] } & Held): Promise<{ found: Found[]; faults: Map<string, string> }>;
  /** `rasters` are the new ones, the likeliest first. */
  lay(input: { rasters: Cast[]; layers: Cast[]; earlier: { ground: string[] } & Held } & Held): Promise<Layout>;
  fields(input: { names: string[]; table: string } & Held): Promise<Map<string, string>>;
}

export type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Output<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

/** A call that ended with no result and no fault: it was cancelled, or newer work took its place. */
export class Stopped extends Error {}

export interface Caller {
  /** `input` is read when the call is sent. One for the map gives way to the next, unless it `isKept`. */
  call<Name extends keyof Calls>(name: Name, input: () => Input<Name>, isKept?: boolean): Promise<Output<Name>>;
  cancel(): void;
}

/** `next` is a query that waits: a search that it has no use for is stopped. */
export type Request = { name: keyof Calls; input: unknown } | { next: Query };
export type Reply =
  | { progress: Progress }
  | { output: unknown }
  | { fault: { message: string; code: ErrorCode; field?: string } }
  | { failure: string }
  | { isSuperseded: true };

/** Whether a route is just the cheapest between its ends, and so lies on the surface from its start. */
export const isPlainRoute = (job: JobInput): boolean =>
  Object.keys(job).every((key) => key in STUDY_OPTIONS || ["command", "from", "to", "output", "title"].includes(key));

/** Whether a route is drawn over the surface from its start, which is then its raster too. */
export const hasSurface = ({ command, tradeoffs, runs, vary, variants }: JobInput): boolean =>
  command === "route" && !(tradeoffs || runs || vary || variants);

/** Those of the job's ground, or of its first variant's. */
export const groundOptionsOf = (job: JobInput) => studyOptionsOf(plainJobsOf(job)[0]);

/** It holds in every variant, though one may have barriers of its own. */
export function withBarrier(job: JobInput, barrier: Query["barrier"]): JobInput {
  if (!barrier) return job;
  const added = <T extends { barrier?: unknown }>(some: T) => ({
    ...some,
    barrier: [some.barrier ?? [], barrier.name].flat(),
  });
  const whole = added(job) as JobInput;
  if (!variantsIn(job).some(({ changes }) => "barrier" in changes)) return whole;
  return withNamedVariants(whole, (changes) => ("barrier" in changes ? added(changes) : changes));
}

/** The index of the route that a pick comes to. */
export function pickAmong(routes: { used?: number }[], { picked, pickedNear }: CurvePick): number {
  if (pickedNear === undefined) return picked < routes.length ? picked : 0;
  const away = routes.map(({ used = 0 }) => Math.abs(used - pickedNear));
  return away.reduce((best, each, at) => (each < away[best] ? at : best), 0);
}
