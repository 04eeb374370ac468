import { LEVEL_LIGHT, litPixels } from "./colours.js";
import { project } from "./project.js";
import type { Relief } from "./relief.js";
import type { Wash } from "./scene.js";
import type { View } from "./view.js";

/** How much the line between two bands darkens them. */
const LINE = 0.42;
const NO_BAND = -1;

/** Colours `pixels` by the band of each, in the relief's light, and draws a smooth line where bands meet. */
export function paintWash(
  { patch, bands, isCounts, isLit, only = [] }: Wash,
  { light }: Relief,
  view: View,
  smooth: boolean,
  pixels: Uint32Array,
) {
  const rows = project(patch, view, smooth && !isCounts);
  const palette = litPixels([...bands.colours, ...only.map(({ colour }) => colour)]);
  // Values were rounded to float32, and one that meets its limit exactly is inside.
  const edges = Float32Array.from([-Infinity, ...bands.limits, Infinity]);
  const others = only.map(({ value }) => Math.fround(value));
  const above = { values: new Float32Array(view.width), bands: new Int16Array(view.width) };
  for (let y = 0; y < view.height; y++) {
    if (isCounts) paintCounts(rows(y), y * view.width, edges, palette, isLit ? light : undefined, others, pixels);
    else paintRow(rows(y), y * view.width, edges, palette, light, above, pixels);
  }
}

function paintCounts(
  values: Float32Array,
  start: number,
  edges: Float32Array,
  palette: Uint32Array,
  light: Uint8Array | undefined,
  others: number[],
  pixels: Uint32Array,
) {
  for (let x = 0; x < values.length; x++) {
    if (light ? Number.isNaN(values[x]) : !(values[x] > 0)) continue;
    let band = 0;
    while (values[x] > edges[band + 1]) band++;
    if (others.includes(values[x])) band = edges.length - 1 + others.indexOf(values[x]);
    pixels[start + x] = palette[(band << 8) | (light ? light[start + x] : LEVEL_LIGHT)];
  }
}

function paintRow(
  values: Float32Array,
  start: number,
  edges: Float32Array,
  palette: Uint32Array,
  light: Uint8Array,
  { values: valuesAbove, bands: bandsAbove }: { values: Float32Array; bands: Int16Array },
  pixels: Uint32Array,
): void {
  const width = values.length;
  let left = NO_BAND;
  for (let x = 0; x < width; x++) {
    const value = values[x];
    const at = start + x;
    let band = Number.isNaN(value) ? NO_BAND : Math.max(0, left);
    while (value > edges[band + 1]) band++;
    while (band > 0 && value <= edges[band]) band--;
    if (band !== NO_BAND) pixels[at] = palette[(band << 8) | light[at]];
    if (band !== left && x) rule(pixels, at, at - 1, value, values[x - 1], edges[Math.max(band, left)]);
    if (band !== bandsAbove[x] && start)
      rule(pixels, at, at - width, value, valuesAbove[x], edges[Math.max(band, bandsAbove[x])]);
    left = bandsAbove[x] = band;
    // Nearly every pixel is in the same band as those before and above it, and needs only its colour.
    if (band === NO_BAND) {
      while (x + 1 < width && Number.isNaN(values[x + 1]) && bandsAbove[x + 1] === NO_BAND) x++;
      continue;
    }
    const low = edges[band];
    const high = edges[band + 1];
    for (; x + 1 < width && values[x + 1] > low && values[x + 1] <= high && bandsAbove[x + 1] === band; x++)
      pixels[start + x + 1] = palette[(band << 8) | light[start + x + 1]];
  }
  valuesAbove.set(values);
}

/** Shares a line's ink between two pixels, by how near each is to where `level` lies between their values. */
function rule(pixels: Uint32Array, a: number, b: number, valueA: number, valueB: number, level: number): void {
  const share = (level - valueA) / (valueB - valueA);
  const isRim = Number.isNaN(share);
  darken(pixels, a, isRim ? (Number.isNaN(valueA) ? 0 : 0.6) : 1 - share);
  darken(pixels, b, isRim ? (Number.isNaN(valueB) ? 0 : 0.6) : share);
}

function darken(pixels: Uint32Array, at: number, share: number): void {
  const pixel = pixels[at];
  const kept = (256 * (1 - LINE * share)) | 0;
  pixels[at] =
    (pixel & 0xff000000) |
    ((((pixel & 0xff00ff) * kept) >>> 8) & 0xff00ff) |
    ((((pixel & 0xff00) * kept) >>> 8) & 0xff00);
}
