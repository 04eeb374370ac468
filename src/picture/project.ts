import type { Patch } from "./patch.js";
import type { View } from "./view.js";

/** Gives the values under one row of a view's pixels, in an array that the next call overwrites. */
export type Rows = (y: number) => Float32Array;

/** For each pixel along an axis, the value before it and how far it lies toward the next. -1 is off the patch. */
function stops(pixels: number, origin: number, scale: number, count: number, smooth: boolean) {
  const [before, share] = [new Int32Array(pixels), new Float32Array(pixels)];
  for (let pixel = 0; pixel < pixels; pixel++) {
    const at = (pixel + 0.5 - origin) / scale;
    const centred = smooth ? Math.max(0, Math.min(count - 1, at - 0.5)) : Math.floor(at);
    before[pixel] = at >= 0 && at < count ? Math.floor(centred) : -1;
    share[pixel] = centred - Math.floor(centred);
  }
  return { before, share };
}

/** Lays a patch under a view. Smoothing blends the nearest four values, and rounds off the edges of gaps. */
export function project(patch: Patch, view: View, smooth: boolean): Rows {
  const { width, height, step, values } = patch;
  const across = stops(view.width, view.x + patch.col * view.dx, view.dx * step, width, smooth);
  const down = stops(view.height, view.y + patch.row * view.dy, view.dy * step, height, smooth);
  const seen = across.before.filter((index) => index >= 0);
  const [first, last] = [seen[0] ?? 0, Math.min(width - 1, (seen.at(-1) ?? -2) + 1)];
  // One spare value at each end, of no weight, saves a test for every pixel.
  const [sums, weights] = [new Float32Array(width + 2), new Float32Array(width + 2)];
  const row = new Float32Array(view.width);
  for (let x = 0; x < view.width; x++) if (across.before[x]++ < 0) across.share[x] = 0;
  return (y) => {
    const upper = down.before[y];
    if (upper < 0) return row.fill(Number.NaN);
    const lower = Math.min(height - 1, upper + 1);
    blendRows(values, upper * width, lower * width, down.share[y], first, last, sums, weights);
    blendColumns(sums, weights, across.before, across.share, row);
    return row;
  };
}

function blendRows(
  values: Float32Array,
  upper: number,
  lower: number,
  share: number,
  first: number,
  last: number,
  sums: Float32Array,
  weights: Float32Array,
): void {
  for (let x = first; x <= last; x++) {
    const above = values[upper + x];
    const below = values[lower + x];
    const sum = above + (below - above) * share;
    if (Number.isNaN(sum)) {
      const weight = Number.isNaN(above) ? (Number.isNaN(below) ? 0 : share) : 1 - share;
      sums[x + 1] = weight && weight * (Number.isNaN(above) ? below : above);
      weights[x + 1] = weight;
    } else {
      sums[x + 1] = sum;
      weights[x + 1] = 1;
    }
  }
}

function blendColumns(
  sums: Float32Array,
  weights: Float32Array,
  before: Int32Array,
  shares: Float32Array,
  row: Float32Array,
): void {
  for (let x = 0; x < row.length; x++) {
    const at = before[x];
    const share = shares[x];
    const weight = weights[at] + (weights[at + 1] - weights[at]) * share;
    row[x] = weight < 0.5 ? Number.NaN : (sums[at] + (sums[at + 1] - sums[at]) * share) / weight;
  }
}
