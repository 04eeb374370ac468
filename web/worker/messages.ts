import type { ErrorCode } from "../../src/errors.js";
import type { Grid } from "../../src/geo/grid.js";
import type { Area, Cell } from "../../src/grid/layer.js";
import { type JobInput, STUDY_OPTIONS } from "../../src/job/job.js";
import type { Pin, Scene } from "../../src/picture/scene.js";
import type { Role } from "../../src/study/role.js";
import type { Progress } from "../../src/types/core.js";
import type { Format } from "../state/modes.js";
import type { HeldFile, State } from "../state/state.js";

/** All that is needed to answer, so that a worker can be replaced at any time. */
export interface Query {
  job: JobInput;
  /** The keys that the job leaves for the worker to choose. */
  unchosen: string[];
  /** Barriers that go into the job as a file of this name. */
  painted?: { name: string; strokes: readonly number[][] };
  files: Map<string, HeldFile>;
  /** Every `cell:` place of the state, and the grid that they and the barriers are on. */
  cells: { texts: string[]; grid?: State["cellsOn"] };
  /** Whether 8 moves will do, for a pointer that still drags. */
  isDraft?: boolean;
}

/** The same places and barriers on another grid. */
export interface Moved {
  texts: Record<string, string>;
  strokes: number[][];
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
  chosen: Record<string, string[]>;
  /** What the study came to. */
  settled?: { grid: Grid; moves: string; moved?: Moved };
  handles: Handle[];
  /** Of the question, and of the layers. */
  notices: string[];
  groundNotices?: string[];
  /** The text of the painted barriers' file. */
  barrier?: string;
  /** Why there is no answer, though there is ground to show. */
  fault?: { message: string; field?: string };
  /** What a judge expects, and for how many cases. */
  judged?: { output: string; cases: number };
  /** How many searches this worker has made. */
  searches: number;
}

/** What newly opened files turn out to be. */
export interface Findings {
  roles: Map<string, Role>;
  /** Why each of the others cannot be read. */
  faults: Map<string, string>;
  /** The paths of earlier layers that have no place on the new ground. */
  strays: string[];
  /** For roads with no value, the field that the table of classes prices. */
  fields: Map<string, string>;
}

/** One that the study has already. It has no `name` while its file is missing. */
export interface EarlierLayer {
  slot: string;
  path: string;
  name?: string;
  isBare: boolean;
}

export interface Calls {
  solve(input: { query: Query; pace: Pace; frame?: Area; held: Keys }): Promise<Solved>;
  contest(input: { problem: string; input: string; case: number }): Promise<Solved>;
  download(input: { query: Query; format: Format; picked: number }): Promise<Blob>;
  inspect(input: { names: string[]; layers: EarlierLayer[]; files: Query["files"] }): Promise<Findings>;
}

export type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Output<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

/** A call that ended with no result and no fault: it was cancelled, or newer work took its place. */
export class Stopped extends Error {}

export interface Caller {
  /** `input` is read when the call is sent. */
  call<Name extends keyof Calls>(name: Name, input: () => Input<Name>): Promise<Output<Name>>;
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
  Object.keys(job).every((key) => key in STUDY_OPTIONS || ["command", "from", "to", "output"].includes(key));
