import type { Area, Layer } from "../grid/layer.js";

/** Part of a layer, perhaps reduced: each value stands for `step` by `step` cells. NaN means none. */
export interface Patch {
  row: number;
  col: number;
  step: number;
  width: number;
  height: number;
  values: Float32Array<ArrayBuffer>;
}

/** About as many values as a screen has pixels. */
export const MAX_VALUES = 1_500_000;
const STRIP_CELLS = 2 ** 16;

export const stepFor = ({ width, height }: Area, most = MAX_VALUES): number =>
  Math.ceil(Math.max(Math.sqrt((width * height) / most), Math.max(width, height) / 8192));

/** Reads `area` a strip at a time. A reduced value is the mean of those cells under it that have one. */
export function sample(layer: Layer, area: Area, step = stepFor(area)): Patch {
  const [width, height] = [Math.ceil(area.width / step), Math.ceil(area.height / step)];
  const values = new Float32Array(width * height);
  const stripRows = Math.max(1, Math.min(32, Math.floor(STRIP_CELLS / area.width)));
  const strip = new Float64Array(area.width * stripRows);
  const [sums, counts] = [new Float64Array(width), new Uint32Array(width)];
  for (let first = 0; first < area.height; first += stripRows) {
    const rows = Math.min(stripRows, area.height - first);
    layer.read({ ...area, row: area.row + first, height: rows }, strip, 0, area.width);
    if (step === 1) {
      copyFinite(strip, rows * width, values, first * width);
      continue;
    }
    for (let row = first; row < first + rows; row++) {
      addRow(strip, (row - first) * area.width, area.width, step, sums, counts);
      if ((row + 1) % step && row + 1 < area.height) continue;
      for (let x = 0; x < width; x++) values[Math.floor(row / step) * width + x] = sums[x] / counts[x];
      sums.fill(0);
      counts.fill(0);
    }
  }
  return { row: area.row, col: area.col, step, width, height, values };
}

/** Reads one cell for each value: for a picture that is soon replaced, or for values that have no mean. */
export function skim(layer: Layer, area: Area, step = stepFor(area, MAX_VALUES / 5)): Patch {
  const [width, height] = [Math.ceil(area.width / step), Math.ceil(area.height / step)];
  const values = new Float32Array(width * height);
  const line = new Float64Array(area.width);
  for (let y = 0; y < height; y++) {
    const row = area.row + Math.min(area.height - 1, y * step + (step >> 1));
    layer.read({ row, col: area.col, width: area.width, height: 1 }, line, 0, area.width);
    pickFinite(line, step, values.subarray(y * width, (y + 1) * width));
  }
  return { row: area.row, col: area.col, step, width, height, values };
}

/** Infinity times 0 is NaN. */
const orGap = (value: number) => value + value * 0;

function pickFinite(line: Float64Array, step: number, into: Float32Array): void {
  for (let x = 0, at = step >> 1; x < into.length; x++, at += step | 0)
    into[x] = orGap(line[Math.min(at, line.length - 1)]);
}

function copyFinite(from: Float64Array, count: number, into: Float32Array, offset: number): void {
  for (let at = 0; at < count; at++) into[offset + at] = orGap(from[at]);
}

function addRow(
  from: Float64Array,
  start: number,
  width: number,
  step: number,
  sums: Float64Array,
  counts: Uint32Array,
) {
  for (let x = 0, col = 0; col < width; x++) {
    for (const end = Math.min(width, col + step); col < end; col++) {
      if (!Number.isFinite(from[start + col])) continue;
      sums[x] += from[start + col];
      counts[x]++;
    }
  }
}

export const covers = ({ row: top, col: left, step, width, height }: Patch, row: number, col: number): boolean =>
  row >= top && col >= left && row < top + height * step && col < left + width * step;

export function valueIn(patch: Patch | undefined, row: number, col: number): number {
  if (!patch || !covers(patch, row, col)) return Number.NaN;
  const [y, x] = [Math.floor((row - patch.row) / patch.step), Math.floor((col - patch.col) / patch.step)];
  return patch.values[y * patch.width + x];
}

/** A few thousand of a patch's values, from the lowest up: enough to choose colours by. */
export function spreadOf({ values }: Patch): Float32Array {
  for (const stride of [1 + 2 * Math.floor(values.length / 6000), 1]) {
    const picked = [];
    for (let at = 0; at < values.length; at += stride) if (!Number.isNaN(values[at])) picked.push(values[at]);
    if (picked.length >= 100 || stride === 1) return Float32Array.from(picked).sort();
  }
  return new Float32Array();
}

export const quantile = (sorted: Float32Array, share: number): number =>
  sorted[Math.round(share * (sorted.length - 1))] ?? 0;
