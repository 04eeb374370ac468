// What newly opened files hold.
import { LeastcostError } from "../../src/errors.js";
import type { Raster } from "../../src/formats/raster.js";
import { readArea } from "../../src/grid/layer.js";
import { hasTellingName, likelyClassField, likelyRole } from "../../src/study/role.js";
import { kindOf } from "../state/slots.js";
import { filesOf } from "./files.js";
import { MAX_CELLS } from "./ground.js";
import type { Found, Input, Output } from "./messages.js";

const CELLS_AT_ONCE = 2 ** 22;

export async function inspect({ names, ...input }: Input<"inspect">): Promise<Output<"inspect">> {
  const files = await filesOf(input.files);
  const [found, faults]: [Found[], Map<string, string>] = [[], new Map()];
  for (const name of names) {
    try {
      const role = await likelyRole(name, files);
      const [holds = "features"] = kindOf(role).reads ?? [];
      const isRaster = holds === "raster";
      if (isRaster) readThrough(await files.raster(name, { nodata: Number.NaN }));
      found.push({ name, role, holds, isNamed: isRaster && hasTellingName(name) });
    } catch (error) {
      if (!(error instanceof LeastcostError)) throw error;
      faults.set(name, error.message);
    }
  }
  return { found, faults };
}

/** Damage shows only where it is read. Of a raster that is too large for the page, only an extent will be. */
function readThrough(raster: Raster): void {
  const { width, height } = raster;
  const rows = Math.ceil(CELLS_AT_ONCE / width);
  for (let row = width * height > MAX_CELLS ? height - 1 : 0; row < height; row += rows)
    readArea(raster, { row, col: 0, width, height: Math.min(rows, height - row) });
}

export async function fields({ names, table, ...input }: Input<"fields">): Promise<Output<"fields">> {
  const files = await filesOf(input.files);
  const found = new Map<string, string>();
  for (const name of names) {
    // The study itself will say what is wrong with either.
    const field = await likelyClassField(name, table, files).catch(() => undefined);
    if (field) found.set(name, field);
  }
  return found;
}
