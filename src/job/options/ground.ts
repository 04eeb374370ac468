import { LeastcostError } from "../../errors.js";
import { choice, count, file, numeric, raster, table, text } from "../kinds.js";
import type { Options } from "../option.js";

/** What there is to cross. */
export const GROUND = {
  elevation: { kind: raster, help: "heights; steps then cost by their slope" },
  cost: { kind: raster, help: "friction: the cost of a metre, or a factor on the slope model" },
  classes: { kind: table, help: "a CSV of the cost or speed of each class in --cost", needs: ["cost"] },
  barrier: { kind: file, help: "block every cell that a feature touches", repeats: true },
  burn: {
    kind: { ...file, name: "file=value" },
    help: "set the friction under features: 0.5, 80km/h or @FIELD",
    repeats: true,
  },
  surcharge: { kind: raster, help: "a cost a metre that is added, whatever the slope" },
} as const satisfies Options;

/** As text, since JSON has no NaN and no infinities. */
function parseNodata(value: string, flag: string): string {
  const spelt = value.trim().replace(/^(-?)inf$/i, "$1Infinity");
  if (/^nan$/i.test(spelt) || !Number.isNaN(Number(spelt))) return spelt;
  throw new LeastcostError(`${flag} ${value} needs to be a number.`);
}

export const isCrsFile = (value: string) => /\.(prj|wkt)$/i.test(value);

/** What a raster may leave unsaid. */
export const SUPPLIED = {
  band: { kind: count, help: "the band to read, from 1" },
  nodata: { kind: numeric("value", parseNodata), help: "a value that means no data" },
  crs: { kind: text("crs", isCrsFile), help: "the CRS, as EPSG:32611, WKT or a .prj file" },
} as const satisfies Options;

export const HEIGHTS = {
  elevationUnit: { kind: choice("m", "ft", "us-ft"), help: "m, ft or us-ft", needs: ["elevation"] },
} as const satisfies Options;
