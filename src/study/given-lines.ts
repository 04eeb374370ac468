// The lines of --along, as the cells of their vertices.
import { LeastcostError } from "../errors.js";
import type { Point } from "../geo/georeference.js";
import { type Coordinates, emptyShape, type Shape } from "../geo/shape.js";
import { thinned } from "../geo/thin.js";
import type { Cell } from "../grid/layer.js";
import { parsePoint } from "../job/points.js";
import { checkSelectors } from "../job/selection.js";
import { namesOf, openFeatures, sayFeature } from "./features.js";
import { isRaster, select } from "./files.js";
import { findSites } from "./places.js";
import type { Setting } from "./setting.js";
import { andOthers } from "./words.js";

export interface GivenLine {
  name: string;
  cells: Cell[];
  /** Whether it was typed, or drawn, point by point. */
  isTyped?: boolean;
}

/** Each line of each file, and then one through all the typed points. */
export async function openLines(specs: readonly string[], setting: Setting): Promise<GivenLine[]> {
  let lines: Partial<GivenLine>[] = [];
  for (const spec of specs.filter((each) => !parsePoint(each))) lines = lines.concat(await linesIn(spec, setting));
  const points = await findSites(specs.filter(parsePoint), { ...setting, isOpen: () => true });
  if (points.length === 1) throw new LeastcostError("A line needs two points or more: give --along another.");
  if (points.length) lines.push({ cells: points.map(({ cells }) => cells[0]), isTyped: true });
  return lines.map(({ name, cells = [], isTyped }, at) => ({ name: name ?? `line ${at + 1}`, cells, isTyped }));
}

/** As points, vertices are placed on the grid one by one, and none is added between them. */
const verticesOf = ({ lines }: Shape): Shape => ({ ...emptyShape(), points: lines });

async function linesIn(spec: string, setting: Setting): Promise<Partial<GivenLine>[]> {
  const selection = select(spec, setting.files);
  const { name } = selection;
  if (await isRaster(selection, setting.files))
    throw new LeastcostError(`${name} is a raster, and --along needs lines.`);
  checkSelectors(selection, ["layername", "where", "id", "outside"], "lines to price");
  const placed = await openFeatures(selection, setting, ({ shape }) =>
    shape.lines.length ? verticesOf(shape) : shape,
  );
  const features = placed.filter(({ shape }) => shape.lines.length);
  if (!features.length)
    throw new LeastcostError(`${name} holds no lines: --along needs lines or tracks, not points or polygons.`);

  const countOf = (paths: Coordinates[]) => paths.reduce((sum, path) => sum + path.length, 0);
  const off = features.filter(({ shape, onGrid }) => countOf(onGrid.points) < countOf(shape.lines));
  const leaves = off.length ? `${sayFeature(off[0], name)} runs off ${setting.grid.name}${andOthers(off.length)}` : "";
  if (leaves && (!selection.outside || off.length === features.length))
    throw new LeastcostError(
      `${leaves}: cut it at the edge${selection.outside ? "" : ", or add |outside=skip to the file's name"}.`,
    );
  if (leaves) setting.notify(`${leaves}, and is left out.`);

  const names = namesOf(features, selection, "lines", setting.notify);
  return features.flatMap((feature, at) => {
    const parts = off.includes(feature) ? [] : joined(feature.onGrid.points.filter((path) => path.length).map(cellsOf));
    const own = names[at] ?? `line ${feature.number}`;
    return parts.map((cells, part) => ({ name: parts.length > 1 ? `${own}, part ${part + 1}` : own, cells }));
  });
}

function cellsOf(path: Coordinates): Cell[] {
  const points = Array.from({ length: path.length / 2 }, (_, at): Point => [path[2 * at], path[2 * at + 1]]);
  return thinned(points).map(([col, row]) => [Math.floor(Math.abs(row)), Math.floor(Math.abs(col))]);
}

/** A part that starts where the one before it ends goes on from it. */
function joined(parts: Cell[][]): Cell[][] {
  const lines: Cell[][] = [];
  for (const part of parts) {
    if (String(lines.at(-1)?.at(-1)) === String(part[0])) lines.push((lines.pop() as Cell[]).concat(part));
    else lines.push(part.length > 1 ? part : [part[0], part[0]]);
  }
  return lines;
}
