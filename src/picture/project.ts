import type { Patch } from "./patch.js";
import type { View } from "./view.js";

/** Gives the values under one row of a view's pixels, in an array that the next call overwrites. */
export type Rows = (y: number) => Float32Array;

/** The pixels along an axis that lie on the patch; for each, the values on either side and how far between it lies. */
function stops(pixels: number, origin: number, scale: number, count: number, smooth: boolean) {
  const [before, after, share] = [new Int32Array(pixels), new Int32Array(pixels), new Float32Array(pixels)];
  let [first, end] = [pixels, 0];
  for (let pixel = 0; pixel < pixels; pixel++) {
    const at = (pixel + 0.5 - origin) / scale;
    if (!(at >= 0 && at < count)) continue;
    const centred = smooth ? Math.max(0, Math.min(count - 1, at - 0.5)) : Math.floor(at);
    before[pixel] = Math.floor(centred);
    after[pixel] = Math.ceil(centred);
    share[pixel] = centred % 1;
    first = Math.min(first, pixel);
    end = pixel + 1;
  }
  return { first, end, before, after, share };
}

type Stops = ReturnType<typeof stops>;

/** Lays a patch under a view. Smoothing blends the nearest four values, and rounds off the edges of gaps. */
export function project(patch: Patch, view: View, smooth: boolean): Rows {
  const { width, height, step, values } = patch;
  const across = stops(view.width, view.x + patch.col * view.dx, view.dx * step, width, smooth);
  const down = stops(view.height, view.y + patch.row * view.dy, view.dy * step, height, smooth);
  const [row, blend] = [new Float32Array(view.width), new Float32Array(width)];
  const lineAt = (index: number) => values.subarray(index * width, (index + 1) * width);
  return (y) => {
    row.fill(Number.NaN);
    if (y < down.first || y >= down.end || across.first >= across.end) return row;
    const [above, below] = [lineAt(down.before[y]), lineAt(down.after[y])];
    const hasGaps = blendLines(above, below, down.share[y], across, blend);
    blendAcross(blend, across, row);
    if (hasGaps && smooth) fillRims(above, below, down.share[y], across, row);
    return row;
  };
}

/** Says whether the blend has gaps. */
function blendLines(above: Float32Array, below: Float32Array, share: number, across: Stops, blend: Float32Array) {
  let hasGaps = false;
  for (let x = across.before[across.first], last = across.after[across.end - 1]; x <= last; x++) {
    const value = above[x] + (below[x] - above[x]) * share;
    blend[x] = value;
    if (Number.isNaN(value)) hasGaps = true;
  }
  return hasGaps;
}

function blendAcross(blend: Float32Array, { first, end, before, after, share }: Stops, row: Float32Array): void {
  for (let x = first; x < end; x++) {
    const left = blend[before[x]];
    row[x] = left + (blend[after[x]] - left) * share[x];
  }
}

/** Beside a gap, a pixel has a value if those of the four that have one carry half the weight. */
function fillRims(above: Float32Array, below: Float32Array, down: number, across: Stops, row: Float32Array): void {
  const { first, end, before, after, share } = across;
  const part = (value: number, weight: number) => (Number.isNaN(value) ? 0 : weight);
  for (let x = first; x < end; x++) {
    if (!Number.isNaN(row[x])) continue;
    const left = before[x];
    const right = after[x];
    const a = part(above[left], (1 - down) * (1 - share[x]));
    const b = part(above[right], (1 - down) * share[x]);
    const c = part(below[left], down * (1 - share[x]));
    const d = part(below[right], down * share[x]);
    if (a + b + c + d < 0.5) continue;
    const sum = (a && a * above[left]) + (b && b * above[right]) + (c && c * below[left]) + (d && d * below[right]);
    row[x] = sum / (a + b + c + d);
  }
}
