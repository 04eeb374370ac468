// From rows and columns to a file's coordinates.

import type { Expect } from "../../analysis/lazy-outlines.js";
import type { Walk } from "../../analysis/outlines.js";
import type { FeatureLayer, Geometry } from "../../formats/features/feature.js";
import { densify, SHORT_CELLS, TOLERANCE } from "../../geo/densify.js";
import type { Point } from "../../geo/georeference.js";
import { joinAtDateLine } from "../../geo/locate.js";
import type { Cell } from "../../grid/layer.js";
import type { AnswerLayer } from "../answer.js";

/** A longer ring is never held whole: it is walked once to find its winding, and again as it is written. */
const WHOLE_POINTS = 2 ** 16;
const PIECE_POINTS = 256;

/** Where cells go in a file. */
export interface Placing {
  position(cell: Cell): Point;
  /** How far x runs in one turn round the earth, or 0. */
  turn: number;
  /** The size of a cell in the file's unit, where lines that are straight on the grid may bend in the file. */
  cellSize?: number;
  /** Whether a shape that lies wholly past half a turn is brought back, as on a world map from 0 to 360 degrees. */
  isRound?: boolean;
}

/** The layer in a file's coordinates. Outer rings run anticlockwise, and holes clockwise. */
export function placed(
  { name, features }: AnswerLayer,
  { position, turn, cellSize, isRound }: Placing,
  expect?: Expect,
): FeatureLayer {
  const path = (cells: Cell[]): Point[] =>
    cellSize
      ? pairs(densify(flat(cells), (row, col) => position([row, col]), SHORT_CELLS, TOLERANCE * cellSize))
      : cells.map(position);
  /** Moves the points of a shape. */
  const moverOf = (shape: Iterable<Cell>) => {
    let [west, east] = [Infinity, -Infinity];
    for (const cell of isRound ? shape : []) {
      const [x] = position(cell);
      [west, east] = [Math.min(west, x), Math.max(east, x)];
    }
    const half = turn / 2;
    const shift = west >= half && east > half ? -turn : east <= -half && west < -half ? turn : 0;
    return (points: Point[]) => (shift ? points.map(([x, y]): Point => [Number((x + shift).toFixed(12)), y]) : points);
  };
  const pathLike = (shape: Iterable<Cell>): Path => {
    const move = moverOf(shape);
    return (cells) => move(path(cells));
  };
  function* polygons(all: Iterable<Iterable<Walk>>) {
    for (const rings of all) yield wound(rings, pathLike);
  }
  const place = ({ type, coordinates }: Geometry<Cell, Walk>): Geometry => {
    if (type === "Point") return { type, coordinates: moverOf([coordinates])([position(coordinates)])[0] };
    if (type === "LineString")
      return { type, coordinates: pairs(joinAtDateLine(flat(pathLike(coordinates)(coordinates)), turn)) };
    return { type, coordinates: polygons(coordinates) };
  };
  return {
    name,
    *features() {
      for (const { properties, geometry } of features(expect)) yield { properties, geometry: place(geometry) };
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

type Path = (cells: Cell[]) => Point[];

function* wound(rings: Iterable<Walk>, pathLike: (outer: Iterable<Cell>) => Path): Generator<Iterable<Point[]>> {
  let ofOuter: Path | undefined;
  for (const walk of rings) {
    const isOuter = !ofOuter;
    ofOuter ??= pathLike(walk());
    const path = ofOuter;
    const cells = [];
    for (const cell of walk()) if (cells.push(cell) > WHOLE_POINTS) break;
    if (cells.length > WHOLE_POINTS) {
      // Points are added to a segment from its start on, so that they are the same either way round.
      const back = (piece: Cell[]) => path(piece.toReversed()).reverse();
      yield isAnticlockwise(inPieces(walk(), path)) === isOuter ? inPieces(walk(), path) : inPieces(walk(true), back);
    } else {
      const ring = path(cells);
      yield [isAnticlockwise([ring]) === isOuter ? ring : ring.reverse()];
    }
  }
}

function* inPieces(cells: Iterable<Cell>, path: Path): Generator<Point[]> {
  let piece: Cell[] = [];
  /** A piece starts where the last one ended, and that point has been given, if it has a position. */
  let given = 0;
  for (const cell of cells) {
    if (piece.push(cell) < PIECE_POINTS) continue;
    yield path(piece).slice(given);
    piece = [cell];
    given = path(piece).length;
  }
  yield path(piece).slice(given);
}

function isAnticlockwise(ring: Iterable<Point[]>): boolean {
  let area = 0;
  let first: Point | undefined;
  let last: Point | undefined;
  for (const piece of ring) {
    for (const point of piece) {
      first ??= point;
      if (last) area += (last[0] - point[0]) * (last[1] + point[1] - 2 * first[1]);
      last = point;
    }
  }
  return area > 0;
}
