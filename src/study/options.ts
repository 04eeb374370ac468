// Options are the command line's flags in camelCase, with their values as typed. They are plain data, so a
// worker or a page that is given the same options and files finds the same costs.

/** The ground, and the rules for crossing it. */
export interface StudyOptions {
  elevation?: string;
  cost?: string;
  surcharge?: string;
  classes?: string;
  barrier?: string[];
  /** Each is `FILE=VALUE`. */
  burn?: string[];
  band?: string;
  nodata?: string;
  crs?: string;
  elevationUnit?: string;
  model?: string;
  criticalSlope?: string;
  maxSlope?: string;
  moves?: string;
  corners?: string;
  charge?: string;
  per?: string;
  snap?: string;
}

export interface RouteOptions {
  from: string[];
  to: string[];
  via?: string[];
  turnCost?: string;
  maxTurn?: string;
  budget?: string;
  tradeoffs?: string;
  gap?: string;
  maxMemory?: string;
}

export interface SurfaceOptions {
  from?: string[];
  to?: string[];
  within?: string;
  levels?: string;
  population?: string;
}

export interface ReachOptions {
  from: string[];
  within: string;
  levels?: string;
  best?: string;
}

export interface CorridorOptions {
  from: string[];
  to: string[];
  within?: string;
  levels?: string;
}

export interface MatrixOptions {
  from: string[];
  to?: string[];
  within?: string;
  closest?: string;
}

export interface NetworkOptions {
  from: string[];
}
