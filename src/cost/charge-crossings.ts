// Adds the charges for crossing lines to a tile's planes.
//
// The steps of one edge join up into parallel tracks, so a segment crosses one step on each track between its ends:
//
//     o---o---\---o     track 1      Each centre is a whole number of steps along a track,
//     o---o---o\--o     track 0      and a whole number of tracks across.
import { entersAt, leavesAt, sideOf } from "../grid/segments.js";
import { STRIDE } from "../grid/tile-layout.js";
import type { Crossings, PricedSegment } from "./crossings.js";
import type { Edge } from "./edges.js";
import type { Steps } from "./steps.js";

/** Nearer than this to a centre, rounding could put a crossing on the wrong step. */
const DOUBT = 1e-4;

export function chargeCrossings(steps: Steps, crossings: Crossings, tile: number, planes: number): void {
  const { tiling } = steps.rules;
  const top = tiling.top(tile);
  const segments = crossings.near(top, tiling.left(tile));
  if (!segments) return;
  steps.edges.forEach((edge, index) => {
    const [plane, reverse] = [steps.planeOf(planes, index, false) / 4, steps.planeOf(planes, index, true) / 4];
    chargeEdge(steps.f32, segments, edge, top, crossings.left + tiling.left(tile), plane, reverse);
  });
}

function chargeEdge(
  f32: Float32Array,
  segments: readonly PricedSegment[],
  edge: Edge,
  top: number,
  left: number,
  plane: number,
  reverse: number,
): void {
  const { dRow, dCol } = edge.move;
  // From a centre to one on the next track: dRow x nextCol - dCol x nextRow = 1.
  const nextRow = [-1, 0, 1].find((row) => (dRow ? (1 + dCol * row) % dRow === 0 : row < 0)) as number;
  const nextCol = dRow && (1 + dCol * nextRow) / dRow;
  const [firstRow, firstCol] = [top - dRow, left - Math.max(dCol, 0)];
  for (const segment of segments) {
    const row = segment[0] - firstRow;
    const col = segment[1] - firstCol;
    const rows = segment[2] - segment[0];
    const cols = segment[3] - segment[1];
    const start = dRow * col - dCol * row;
    const tracks = dRow * cols - dCol * rows;
    let low = Math.min(start, start + tracks);
    let high = Math.max(start, start + tracks);
    // An end that lies on a track is moved to one side of it, as grid/segments.ts says.
    low = dRow ? Math.floor(low) + 1 : Math.ceil(low);
    high = dRow ? Math.floor(high) : Math.ceil(high) - 1;
    if (high - low > 8) {
      const a =
        start + tracks * Math.max(entersAt(segment[0], segment[2], top), entersAt(segment[1], segment[3], left));
      const b =
        start + tracks * Math.min(leavesAt(segment[0], segment[2], top), leavesAt(segment[1], segment[3], left));
      low = Math.max(low, Math.floor(Math.min(a, b)));
      high = Math.min(high, Math.max(a, b));
    }
    const along = nextCol * row - nextRow * col;
    const alongPerTrack = (nextCol * rows - nextRow * cols) / tracks;
    for (let track = low; track <= high; track++) {
      const meeting = along + (track - start) * alongPerTrack;
      const step = Math.floor(meeting + DOUBT);
      let r = step * dRow + track * nextRow;
      let c = step * dCol + track * nextCol;
      if (meeting - step < DOUBT && sideOf(segment, firstRow + r, firstCol + c, -1) !== Math.sign(tracks)) {
        r -= dRow;
        c -= dCol;
      }
      if (r < 0 || c < 0 || r >= edge.rows || c >= edge.cols) continue;
      const at = edge.first + r * STRIDE + c;
      f32[plane + at] += segment[4];
      if (reverse !== plane) f32[reverse + at] += segment[4];
    }
  }
}
