// A burn opens a barrier's cells, but it bridges the barrier only where the two features meet.
//
//     +-----+--|--+-----+     A cell that both pass is taken to lie at the burn's own points in it. It is joined to a
//     |  o  | :|  #  o  |     neighbour only if one of those has a clear line to one of the neighbour's, which for a
//     +-----+-:|--+-----+     plain cell is its centre. So a road (:) that crosses the river (|) has both banks.
//
// Between cells that are not joined goes a fence (#), which the engine keeps to as to any line that cannot be crossed.
import { type Paint, paintTouched } from "../../geo/rasterise.js";
import { type Coordinates, emptyShape, type Shape } from "../../geo/shape.js";
import { type Size, wholeOf } from "../../grid/layer.js";
import { crosses, type Segment, snapped } from "../../grid/segments.js";
import type { CrossingLine } from "../../types/core.js";
import type { Burns } from "./burns.js";
import type { Drawing } from "./cover.js";
import { Overlay } from "./overlay.js";

/** Whole at cell centres. */
type Position = readonly [row: number, col: number];

/** A stretch of a burn within one cell. */
interface Pass {
  points: Position[];
  mark: number;
}

/** A fence stops this short of a corner, so that the steps through the corner itself can be told apart. */
const HAIR = 2 ** -16;
const AROUND = [-1, 0, 1].flatMap((dRow) => [-1, 0, 1].map((dCol) => [dRow, dCol]));
const BESIDE = AROUND.filter(([dRow, dCol]) => !dRow !== !dCol);

const contains = ({ width, height }: Size, [row, col]: Position) => row >= 0 && col >= 0 && row < height && col < width;

/** `barred` has the cells of `barriers`. It may burn further cells. `banks` has those that are fenced, and by no bridge. */
export function fencesOf(
  grid: Size,
  barriers: Drawing[],
  barred: Overlay,
  burns: Burns,
): { fences: CrossingLine[]; banks?: Overlay } {
  // With a margin, so that a neighbour off the grid is no other cell.
  const keyOf = (row: number, col: number) => row * (grid.width + 2) + col;
  const shared = new Map<number, Position>();
  barred.eachRun(wholeOf(grid), (row, col, right) =>
    burns.overlay.eachRun({ row, col, width: right - col, height: 1 }, (_, first, end) => {
      for (let at = first; at < end; at++) shared.set(keyOf(row, at), [row, at]);
    }),
  );
  if (!shared.size) return { fences: [] };

  const walls = new Map<number, Segment[]>();
  for (const path of barriers.flatMap(({ shape }) => (shape ? pathsOf(shape) : []))) {
    eachTouch(path, grid, (segment, row, col) => {
      for (const [dRow, dCol] of AROUND)
        if (shared.has(keyOf(row + dRow, col + dCol))) add(walls, keyOf(row + dRow, col + dCol), segment);
    });
  }
  const sees = (key: number, some: Position[], others: Position[]) =>
    some.some((from) => others.some((to) => !walls.get(key)?.some((wall) => crosses([...from, ...to], wall))));

  const { visits, areas } = surveyBurns(grid, burns, keyOf, (key) => walls.has(key));
  const hasBridge = (key: number) =>
    visits.get(key)?.some(({ points }) => points.some((point, at) => at && !sees(key, [points[at - 1]], [point])));
  const hasBridgeBy = (row: number, col: number) =>
    AROUND.some(([dRow, dCol]) => hasBridge(keyOf(row + dRow, col + dCol)));
  const pointsOf = new Map<number, Position[]>();
  for (const [key, passes] of visits) {
    const [row, col] = shared.get(key) as Position;
    const isByBridge = hasBridgeBy(row, col);
    const { own, others } = parted(passes, (a, b) => isByBridge || sees(key, a, b));
    pointsOf.set(key, own);
    // A road on the other bank moves over into that bank's cells.
    for (const { points, mark } of others) {
      for (const beside of BESIDE.map(([dRow, dCol]): Position => [row + dRow, col + dCol])) {
        const isLand = contains(grid, beside) && !barred.markAt(...beside);
        if (isLand && sees(key, points, [beside])) burns.overlay.paint(beside[0], beside[1], beside[1], mark);
      }
    }
  }
  const fences: CrossingLine[] = [];
  let banks: Overlay | undefined;
  for (const key of walls.keys()) {
    const [row, col] = shared.get(key) as Position;
    for (const [dRow, dCol] of AROUND) {
      const other = keyOf(row + dRow, col + dCol);
      const isBlocked = !shared.has(other) && barred.markAt(row + dRow, col + dCol);
      if (isBlocked || (other <= key && walls.has(other))) continue;
      const inOneArea = areas.get(key)?.some((area) => areas.get(other)?.includes(area));
      const [here, there]: Position[][] = [
        pointsOf.get(key) ?? [[row, col]],
        pointsOf.get(other) ?? [[row + dRow, col + dCol]],
      ];
      if (inOneArea || sees(key, here, there)) continue;
      fences.push({ line: fenceOn(row, col, dRow, dCol), cost: Infinity });
      if (hasBridgeBy(row, col)) continue;
      banks ??= new Overlay();
      banks.paint(row, col, col);
    }
  }
  return { fences, banks };
}

function add<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

const pathsOf = ({ lines, polygons }: Shape): Coordinates[] => [...lines, ...polygons.flat()];

/** The one that ends at `path[at]`. */
function segmentAt(path: Coordinates, at: number): Segment {
  const [col, row, toCol, toRow] = [-2, -1, 0, 1].map((i) => snapped(path[at + i] - 0.5));
  return [row, col, toRow, toCol];
}

/** Visits each segment of a path with each cell that it touches. */
function eachTouch(path: Coordinates, grid: Size, visit: (segment: Segment, row: number, col: number) => void): void {
  const shape = emptyShape();
  for (let at = 2; at < path.length; at += 2) {
    const segment = segmentAt(path, at);
    shape.lines = [path.subarray(at - 2, at + 2)];
    paintTouched(shape, grid, (inRow, first, last) => {
      for (let inCol = first; inCol <= last; inCol++) visit(segment, inRow, inCol);
    });
  }
}

/** For each cell that `matters`: each pass of a burn through it, the cheapest burn's first, and the areas that hold its centre. */
function surveyBurns(
  grid: Size,
  { kinds }: Burns,
  keyOf: (row: number, col: number) => number,
  matters: (key: number) => boolean,
) {
  const visits = new Map<number, Pass[]>();
  const areas = new Map<number, Drawing[]>();
  const marked = kinds.flatMap(({ drawings }, index) => drawings.map((drawing) => ({ drawing, mark: index + 1 })));
  for (const { drawing, mark } of marked.sort((a, b) => b.mark - a.mark)) {
    for (const path of drawing.shape ? pathsOf(drawing.shape) : []) {
      eachTouch(path, grid, (segment, row, col) => {
        const key = keyOf(row, col);
        if (!matters(key)) return;
        const [from, to] = clipped(segment, row, col);
        const last = visits.get(key)?.at(-1)?.points;
        if (last && String(last.at(-1)) === String(from)) last.push(to);
        else add(visits, key, { points: [from, to], mark });
      });
    }
    const hold: Paint = (row, first, last) => {
      for (let col = first; col <= last; col++) {
        const key = keyOf(row, col);
        // The neighbours of those that matter are asked about too.
        if (areas.get(key)?.at(-1) === drawing || !AROUND.some(([r, c]) => matters(keyOf(row + r, col + c)))) continue;
        add(areas, key, drawing);
        if (matters(key)) add(visits, key, { points: [[row, col]], mark });
      }
    };
    drawing.fill(hold);
  }
  return { visits, areas };
}

/** A cell goes to its first pass, and to those that can be reached from that. */
function parted([first, ...others]: Pass[], sees: (a: Position[], b: Position[]) => boolean) {
  const own = [...first.points];
  for (let joined = 0; joined >= 0; ) {
    joined = others.findIndex(({ points }) => sees(own, points));
    if (joined >= 0) own.push(...others.splice(joined, 1)[0].points);
  }
  return { own, others };
}

/** The ends of the part of a segment that is in a cell. */
function clipped([row, col, toRow, toCol]: Segment, inRow: number, inCol: number): [Position, Position] {
  let [enters, leaves] = [0, 1];
  for (const [from, by] of [
    [row - inRow, toRow - row],
    [col - inCol, toCol - col],
  ]) {
    if (!by) continue;
    enters = Math.max(enters, (-Math.sign(by) / 2 - from) / by);
    leaves = Math.min(leaves, (Math.sign(by) / 2 - from) / by);
  }
  const at = (share: number): Position => [snapped(row + share * (toRow - row)), snapped(col + share * (toCol - col))];
  return [at(enters), at(leaves)];
}

/** Along the side between two cells, or just within the first cell's corner. */
function fenceOn(row: number, col: number, dRow: number, dCol: number): Position[] {
  const [edgeRow, edgeCol] = [row + dRow / 2, col + dCol / 2];
  if (dRow && dCol)
    return [
      [edgeRow - dRow * HAIR, edgeCol + (dCol * HAIR) / 16],
      [edgeRow + (dRow * HAIR) / 16, edgeCol - dCol * HAIR],
    ];
  return [-1, 1].map((way) => [edgeRow + way * dCol * (0.5 - HAIR), edgeCol + way * dRow * (0.5 - HAIR)]);
}

/** For a point in grid coordinates: whether a cell within `reach` cells of it is on its own side of the barriers' lines. */
export function sideOf(barriers: Shape[], [row, col]: Position, reach: number): (cell: Position) => boolean {
  const from = [snapped(row - 0.5), snapped(col - 0.5)] as const;
  const near: Segment[] = [];
  for (const path of barriers.flatMap(({ lines }) => lines)) {
    for (let at = 2; at < path.length; at += 2) {
      const isFar = (axis: number, value: number) =>
        Math.min(path[at - 2 + axis], path[at + axis]) > value + reach ||
        Math.max(path[at - 2 + axis], path[at + axis]) < value - reach;
      if (!isFar(0, col) && !isFar(1, row)) near.push(segmentAt(path, at));
    }
  }
  return (cell) => !near.some((wall) => crosses([...from, ...cell], wall));
}
