import type { Cell } from "../grid/layer.js";
import type { Georeference } from "./georeference.js";

/** The open cell whose centre is nearest to a point in grid coordinates, if one lies within `limit` metres. */
export function nearestOpen(
  geo: Georeference,
  isOpen: (cell: Cell) => boolean,
  [row, col]: readonly [number, number],
  limit: number,
): { cell: Cell; metres: number } | undefined {
  const { width, height } = geo.grid;
  const [homeRow, homeCol] = [Math.floor(row), Math.floor(col)];
  const shape = geo.metres(homeRow, homeCol);
  // No cell of a ring is nearer than the ring's sides.
  const ringMetres = (shape.width * shape.across({ dRow: 1, dCol: 0 })) / Math.max(shape.width, shape.height);
  let best: { cell: Cell; metres: number } | undefined;
  let bound = limit * (1 + 1e-9);

  const consider = (r: number, c: number) => {
    if (r < 0 || c < 0 || r >= height || c >= width) return;
    const metres = shape.lengthOf({ dRow: r + 0.5 - row, dCol: c + 0.5 - col });
    if ((best ? metres >= bound : metres > bound) || !isOpen([r, c])) return;
    best = { cell: [r, c], metres };
    bound = metres;
  };
  for (let ring = 0; ring < Math.max(width, height) && (ring - 0.5) * ringMetres <= bound; ring++) {
    for (let r = Math.max(0, homeRow - ring); r <= Math.min(height - 1, homeRow + ring); r++) {
      const step = Math.abs(r - homeRow) === ring ? 1 : 2 * ring;
      for (let c = homeCol - ring; c <= homeCol + ring; c += step) consider(r, c);
    }
  }
  return best;
}
