// Reads a tile's layers into the kernel's frames.
import type { Area, Layer } from "../grid/layer.js";
import { FRAME, ORIGIN, STRIDE, TILE } from "../grid/tile-layout.js";
import { CYCLING, FRICTION, f32, f64, HEIGHTS, kernel, SURCHARGE, VALUES } from "../kernel/kernel.js";
import { negativeValue, type Rules } from "./rules.js";

/** The cells that pricing a tile reads: its own and those a move away, widened to whole vectors. */
export function windowOf({ tiling, halo }: Rules, tile: number): Area {
  const size = TILE + 2 * halo;
  return tiling.clip(tiling.top(tile) - halo, tiling.left(tile) - halo, size, (size + 3) & ~3);
}

/** The same cells in a frame, as the kernel's passes take them. */
export function passOver(halo: number): [first: number, rows: number, cols: number] {
  const rows = TILE + 2 * halo;
  return [ORIGIN - halo * STRIDE - halo, rows, (rows + 3) & ~3];
}

/** Leaves NaN in the friction of every cell that is blocked or off the grid. Returns whether there is one. */
export function readFrames(rules: Rules, tile: number): boolean {
  const { tiling, halo, cost, elevation, surcharge, cycling, blocked } = rules;
  const [first, rows, cols] = passOver(halo);
  const area = windowOf(rules, tile);
  const corner = ORIGIN + (area.row - tiling.top(tile)) * STRIDE + area.col - tiling.left(tile);
  const clipped = area.width < cols || area.height < rows;

  const read = (layer: Layer, frame: number) => {
    if (clipped) f64.fill(Number.NaN, frame / 8, frame / 8 + FRAME);
    layer.read(area, f64, frame / 8 + corner, STRIDE);
  };
  const readCosts = (layer: Layer, frame: number) => {
    read(layer, VALUES);
    if (kernel.narrow(frame, first, rows, cols)) refuseNegative(layer, area, frame / 4 + corner);
  };

  if (cost) readCosts(cost, FRICTION);
  else if (clipped) {
    f32.fill(Number.NaN, FRICTION / 4, FRICTION / 4 + FRAME);
    for (let r = 0, at = FRICTION / 4 + corner; r < area.height; r++, at += STRIDE) f32.fill(1, at, at + area.width);
  } else f32.fill(1, FRICTION / 4, FRICTION / 4 + FRAME);

  const readAdded = (layer: Layer, frame: number) => {
    readCosts(layer, frame);
    kernel.blockMissing(VALUES, first, rows, cols);
  };
  if (surcharge) readAdded(surcharge, SURCHARGE);
  if (cycling) readAdded(cycling, CYCLING);
  if (elevation) {
    read(elevation, HEIGHTS);
    kernel.blockMissing(HEIGHTS, first, rows, cols);
  }
  if (blocked) {
    read(blocked, VALUES);
    kernel.blockWalls(first, rows, cols);
  }
  return kernel.hasBlocked(first, rows, cols) !== 0;
}

function refuseNegative(layer: Layer, area: Area, corner: number): void {
  for (let r = 0; r < area.height; r++) {
    for (let c = 0; c < area.width; c++) {
      const value = f32[corner + r * STRIDE + c];
      if (value < 0) throw negativeValue(layer, area.row + r, area.col + c, value);
    }
  }
}
