import { CLOSED, CLOSURES, LEVEL_LIGHT, litPixels, SHUT, WALL } from "./colours.js";
import { type Patch, quantile, spreadOf } from "./patch.js";
import { project } from "./project.js";
import type { Backdrop } from "./scene.js";
import type { View } from "./view.js";

/** The ground under a view: RGBA pixels, clear where there is no data, and the light that falls on each. */
export interface Relief {
  pixels: Uint32Array<ArrayBuffer>;
  light: Uint8Array;
}

/** Cells of a grid with no heights are drawn as squares once they are this many pixels wide. */
export const isSmooth = ({ elevation }: Backdrop, view: View): boolean => Boolean(elevation) || view.dx < 2;

export const wallOf = ({ elevation, transform }: Backdrop): string => (elevation ? CLOSED : transform ? SHUT : WALL);

const lights = new WeakMap<Patch, Patch>();

export function paintRelief(backdrop: Backdrop, view: View): Relief {
  const { elevation, cost, closures, tint, hasWalls } = backdrop;
  const { limits, colours } = tint.bands;
  const rowsOf = (patch?: Patch) => patch && project(patch, view, isSmooth(backdrop, view));
  if (elevation && !lights.has(elevation)) lights.set(elevation, hillshade(elevation, backdrop));
  const [lightRows, heightRows] = [rowsOf(elevation && lights.get(elevation)), rowsOf(elevation)];
  // Blending classes would put a rim of a third class between any two.
  const costRows = cost && project(cost, view, tint.of === "elevation" || view.dx * cost.step < 1);
  const extent =
    cost && !elevation ? project({ ...cost, values: new Float32Array(cost.values.length) }, view, false) : undefined;
  const palette = litPixels([...colours, wallOf(backdrop), ...CLOSURES.map(({ colour }) => colour)]);
  const closureRows = closures && project(closures, view, false);
  // A smooth result rounds its corners beside a barrier, which has to fill them.
  const cornerRows = closures && rowsOf({ ...closures, values: closures.values.map((kind) => kind || Number.NaN) });
  const relief = { pixels: new Uint32Array(view.width * view.height), light: new Uint8Array(view.width * view.height) };

  for (let y = 0, at = 0, band = 0; y < view.height; y++) {
    const [lightRow, heights, costs] = [lightRows?.(y), heightRows?.(y), costRows?.(y)];
    const [closed, corners] = [closureRows?.(y), cornerRows?.(y)];
    const ground = (heights ?? extent?.(y)) as Float32Array;
    const values = (tint.of === "cost" ? costs : heights) as Float32Array;
    for (let x = 0; x < view.width; x++, at++) {
      if (Number.isNaN(ground[x])) continue;
      while (band < limits.length && values[x] > limits[band]) band++;
      while (band > 0 && values[x] <= limits[band - 1]) band--;
      const light = lightRow ? lightRow[x] | 0 : LEVEL_LIGHT;
      // With no relief to show through a result, dearer ground shows as darker.
      relief.light[at] = lightRow ? light : LEVEL_LIGHT - (40 * band) / colours.length;
      const kind = closed?.[x] || corners?.[x];
      if (kind) relief.pixels[at] = palette[(colours.length + Math.round(kind)) * 256 + light];
      else if (!costs || !Number.isNaN(costs[x])) relief.pixels[at] = palette[band * 256 + light];
      else if (hasWalls) relief.pixels[at] = palette[colours.length * 256 + light];
    }
  }
  return relief;
}

/** Light from the upper left. Gentle land is steepened and steep land eased, so that both show their shape. */
function hillshade(patch: Patch, { sheet }: Backdrop): Patch {
  const { width, height, values } = patch;
  const [east, south, steepness] = [0, 1, 2].map(() => new Float32Array(values.length));
  const rise = (before: number, here: number, after: number) =>
    Number.isNaN(after - before) ? after - here || here - before || 0 : (after - before) / 2;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const here = values[at];
      east[at] = rise(x ? values[at - 1] : Number.NaN, here, x < width - 1 ? values[at + 1] : Number.NaN);
      south[at] =
        rise(y ? values[at - width] : Number.NaN, here, y < height - 1 ? values[at + width] : Number.NaN) /
        sheet.aspect;
      steepness[at] = Math.sqrt(east[at] ** 2 + south[at] ** 2) + here * 0 || Number.NaN;
    }
  }
  const run = patch.step * sheet.cellWidths[sheet.cellWidths.length >> 1];
  const scale = Math.min(12 / run, 0.72 / (quantile(spreadOf({ ...patch, values: steepness }), 0.9) || 1));
  const light = steepness;
  for (let at = 0; at < values.length; at++) {
    const [dx, dy] = [east[at] * scale, south[at] * scale];
    const facing = (1 + 0.8 * dx + 0.6 * dy) / Math.sqrt(1 + dx * dx + dy * dy);
    light[at] = Math.max(70, Math.min(255, LEVEL_LIGHT + 122 * (facing - 1))) + values[at] * 0;
  }
  return { ...patch, values: light };
}
