/** Coordinates in pairs: x, y, x, y... */
export type Coordinates = Float64Array;

/** Any geometry, taken apart. A polygon is a list of rings, and holds what an odd number of them surround. */
export interface Shape {
  points: Coordinates[];
  lines: Coordinates[];
  polygons: Coordinates[][];
}

export const emptyShape = (): Shape => ({ points: [], lines: [], polygons: [] });

export const pathsOf = ({ points, lines, polygons }: Shape): Coordinates[] => [...points, ...lines, ...polygons.flat()];

export const isEmpty = (shape: Shape) => pathsOf(shape).every((path) => path.length === 0);
