// An answer's features, described once for every format that holds them.

import { outlines } from "../../analysis/outlines.js";
import type { FeatureLayer, Geometry } from "../../formats/features/feature.js";
import { densify, SHORT_CELLS, TOLERANCE } from "../../geo/densify.js";
import type { Point } from "../../geo/georeference.js";
import { joinAtDateLine } from "../../geo/locate.js";
import { unrolled } from "../../geo/round-world.js";
import type { Cell } from "../../grid/layer.js";
import { type Answer, totalsOf } from "../answer.js";
import { sayAmount } from "../words.js";

export type Drawn = Pick<Answer, "grid" | "unit"> &
  Partial<Pick<Answer, "result" | "levels" | "places" | "allRoutes" | "layers" | "legend">> & {
    routes?: Iterable<Omit<Answer["routes"][number], "profile">>;
  };

/** From the bottom of a map to its top: outlines from the lowest up, the answer's further layers, routes and places. */
export function layersOf({
  grid,
  unit,
  result,
  levels = [],
  layers = [],
  routes = [],
  allRoutes,
  places = [],
}: Drawn): FeatureLayer<Cell>[] {
  return [
    {
      name: "outlines",
      *features() {
        for (const { level, polygons } of result ? outlines(result, levels) : [])
          yield {
            properties: { name: sayAmount(level, unit), level, unit },
            geometry: { type: "MultiPolygon", coordinates: polygons },
          };
      },
    },
    ...layers,
    {
      name: "routes",
      *features() {
        for (const { name, route, properties } of allRoutes?.() ?? routes) {
          // A line needs two positions, even where the route starts at its end.
          const coordinates = route.cells.length > 1 ? unrolled(route.cells, grid) : [route.cells[0], route.cells[0]];
          yield {
            properties: { name, ...totalsOf(route, unit), ...properties },
            geometry: { type: "LineString", coordinates },
          };
        }
      },
    },
    {
      name: "best",
      features: () =>
        places
          .filter(({ role }) => role === "best")
          .map(({ name, cells, properties }) => ({
            properties: { name, ...properties },
            geometry: { type: "Point", coordinates: cells[0] },
          })),
    },
  ];
}

/** Where cells go in a file. */
export interface Placing {
  position(cell: Cell): Point;
  /** How far x runs in one turn round the earth, or 0. */
  turn: number;
  /** The size of a cell in the file's unit, where lines that are straight on the grid may bend in the file. */
  cellSize?: number;
}

/** The layer in a file's coordinates. Outer rings run anticlockwise, and holes clockwise. */
export function placed({ name, features }: FeatureLayer<Cell>, { position, turn, cellSize }: Placing): FeatureLayer {
  const path = (cells: Cell[]): Point[] =>
    cellSize
      ? pairs(densify(flat(cells), (row, col) => position([row, col]), SHORT_CELLS, TOLERANCE * cellSize))
      : cells.map(position);
  const place = ({ type, coordinates }: Geometry<Cell>): Geometry => {
    if (type === "Point") return { type, coordinates: position(coordinates) };
    if (type === "LineString") return { type, coordinates: pairs(joinAtDateLine(flat(path(coordinates)), turn)) };
    return { type, coordinates: coordinates.map((rings) => rings.map((ring, i) => wound(path(ring), i === 0))) };
  };
  return {
    name,
    *features() {
      for (const { properties, geometry } of features()) yield { properties, geometry: place(geometry) };
    },
  };
}

function flat(points: (Cell | Point)[]): Float64Array {
  const path = new Float64Array(2 * points.length);
  points.forEach(([first, second], i) => {
    path[2 * i] = first;
    path[2 * i + 1] = second;
  });
  return path;
}

function pairs(path: Float64Array): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < path.length; i += 2) points.push([path[i], path[i + 1]]);
  return points;
}

function wound(ring: Point[], isOuter: boolean): Point[] {
  let area = 0;
  for (let i = 1; i < ring.length; i++)
    area += (ring[i - 1][0] - ring[i][0]) * (ring[i - 1][1] + ring[i][1] - 2 * ring[0][1]);
  return area > 0 === isOuter ? ring : ring.reverse();
}
