import type { PlanPart } from "../analysis/alignment/straights.js";
import type { Expect } from "../analysis/lazy-outlines.js";
import type { Walk } from "../analysis/outlines.js";
import type { LeastcostError } from "../errors.js";
import type { Geometry, Properties } from "../formats/features/feature.js";
import { Georeference } from "../geo/georeference.js";
import type { Cell, Layer } from "../grid/layer.js";
import type { ProfilePoint, ResultGrid, Route, RouterOptions } from "../types/core.js";
import type { Station } from "../types/lines.js";
import type { Land } from "./land/land.js";
import type { Site } from "./places.js";
import type { StudyGrid } from "./setting.js";
import type { Sheet } from "./sheets/sheet.js";
import type { StudyArea } from "./study.js";
import type { Summary } from "./words.js";

export type { Properties };

export interface NamedRoute {
  name: string;
  route: Route;
  /** Worked out when asked for. */
  profile(): ProfilePoint[];
  /** What a file says of it, beside its name and totals. */
  properties?: Properties;
  /** Its place among alternatives or variants, from 1. */
  rank?: number;
  /** Among variants: its own, and the unit of that. */
  variant?: string;
  unit?: string;
  /** Where they were asked for, a table has these in place of the profile. */
  stations?: Station[];
  /** Where it has a radius. */
  plan?(): PlanPart[];
}

export interface Marker {
  role: "from" | "via" | "to" | "best";
  name: string;
  /** What a map writes in place of its name. */
  label?: string;
  cells: readonly Cell[];
  properties?: Properties;
}

export type Legend = Partial<Record<Marker["role"], string>>;

/** Features of one kind, at rows and columns that may have fractions. */
export interface AnswerLayer {
  name: string;
  features(expect?: Expect): Iterable<{ geometry: Geometry<Cell, Walk>; properties: Properties }>;
}

/** What the colours of a map show. */
export interface Shading {
  title: string;
  levels?: number[];
  /** Greater values are left clear, and the map is framed by its routes and places. */
  upTo?: number;
  /** Shown in place of `result`: people, routes or the like, in the cells that have any. */
  counts?: ResultGrid;
  /** Of `counts` that are not things, and so are coloured by even steps. */
  scale?: "shares" | "amounts" | "costs";
}

/** A number by which variants are compared. */
export interface Figure {
  name: string;
  value?: number;
  say(value: number): string;
  /** Of a difference, where that is not said alike. */
  sayChange?(size: number): string;
}

/** It has an error where it has no route. */
export interface Variant {
  name: string;
  moves?: RouterOptions["moves"];
  answer?: Answer;
  error?: LeastcostError;
}

/** What every question comes back with, and all that any output is made from. */
export interface Answer {
  /** A heading for a picture or a page. */
  title: string;
  grid: StudyGrid;
  /** Of costs and levels. */
  unit: string;
  /** The ground, to draw beneath the rest. */
  elevation?: Layer;
  cost?: Layer;
  /** Along the rows, and toward the row above. */
  flow?: Layer[];
  land?: Pick<Land, "closures" | "pace">;
  passages?: Pick<RouterOptions, "crossings" | "shortcuts">;
  /** A cost for each cell that was reached. */
  result?: ResultGrid;
  /** What a raster holds, where that is not `result`. */
  raster?: { values: ResultGrid; unit: string };
  /** Says that `result` is the ground itself, and so is not drawn over it. */
  isGround?: boolean;
  /** Where `result` is outlined, from the lowest up. */
  levels: number[];
  /** Default: `result` in bands at `levels`, under the title. */
  shading?: Shading;
  routes: NamedRoute[];
  /** Where there are too many to hold: every route, one at a time. `routes` are then those for a picture. */
  allRoutes?: () => Iterable<NamedRoute>;
  /** The best routes between the ends of `routes`, where those were given. */
  compared?: NamedRoute[];
  /** The stretches of `routes` that break a rule. */
  breaks?: Cell[][];
  places: Marker[];
  /** What the signs of places stand for, where that is not their role. */
  legend?: Legend;
  /** Further features for .geojson and .gpkg. */
  layers?: AnswerLayer[];
  /** An exporter calls this before it takes so many further bytes. It may throw. */
  reserve?: (bytes: number) => void;
  /** Whether `routes` are few enough, and alike enough, to chart their profiles. */
  hasProfiles?: boolean;
  /** Present where `routes` are a trade-off curve of `cost` against `used`. */
  tradeoffs?: { measure: string; unit: string };
  /** What a .csv holds, header first. Without it, that is the routes' profiles. */
  table?: () => Iterable<(string | number | undefined)[]>;
  /** Of the table's figures, where that is not `unit`. */
  tableUnit?: string;
  /** What a workbook has, beside the tables and the routes. */
  sheets?: Sheet[];
  /** Further rasters, by the flags that write them. */
  rasters?: Record<string, () => ResultGrid>;
  /** Whether a Float32 would round the numbers of its nearest places. */
  hasLongNumbers?: boolean;
  /** Further tables, likewise. */
  tables?: Record<string, Answer["table"]>;
  /** Of all, and then of each zone. */
  figures?: Figure[][];
  /** Where this compares answers. Rasters, features and tables are made from them. */
  variants?: Variant[];
  /** What `--json` prints. A long list in it is a function that gives the items. */
  report: Record<string, unknown>;
  summary: Summary;
  /** How many of its first lines stand for it among variants. Default: 1. */
  leads?: number;
}

export function answerOf(
  { grid, unit, elevation, cost, land, passages, flow, graph }: StudyArea,
  parts: Pick<Answer, "title" | "report" | "summary"> & Partial<Answer>,
): Answer {
  const hasProfiles = parts.routes?.length === 1;
  const ground = { grid, elevation, cost, land, passages, flow };
  const reserve = graph.rules.runtime.budget.requirer("Writing the features", "write .geojson, ask for fewer");
  return { ...ground, reserve, unit, levels: [], routes: [], places: [], hasProfiles, ...parts };
}

export function named({ router }: StudyArea, name: string, route: Route, properties?: Properties): NamedRoute {
  return { name, route, properties, profile: () => router.profile(route) };
}

export const markers = (role: Marker["role"], sites: Site[]): Marker[] =>
  sites.map(({ name, cells }) => ({ role, name, cells }));

/** A route's figures, as reports and files give them. */
export function totalsOf({ cost, length, ascent, turns, used, lowerBound }: Route, unit: string) {
  return { cost, unit, length, ascent, turns, used, lowerBound };
}

export function reportOf(route: Route, { unit, grid, land, router, graph }: StudyArea) {
  const geo = new Georeference(grid);
  return {
    ...totalsOf(route, unit),
    byClass: route.cost < Infinity ? land?.byClass?.(route, router.profile(route), graph.rules) : undefined,
    shortcuts: route.shortcuts,
    cells: route.cells,
    coordinates: route.cells.map((cell) => geo.centre(cell)),
  };
}
