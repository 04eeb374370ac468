// A raster that has lost its nodata tag still holds the value, which would be taken for a height or a cost.
import { LeastcostError } from "../errors.js";
import type { Area } from "../grid/layer.js";

const CUSTOMARY = [-9999, -32767, -32768, -99999, -999999, -(2 ** 31), 1 - 2 ** 31];
const TOPS = [15, 16, 31, 32].map((bits) => 2 ** bits - 1);
const HUGE = 1e38;

/** Whether a value for --nodata can do no raster harm: none, or one that no height or cost has. */
export const isVoidLike = (value = 0): boolean =>
  Number.isNaN(value) || CUSTOMARY.includes(value) || Math.abs(value) > HUGE;

export type VoidCheck = (area: Area, values: Float64Array, offset: number, stride: number) => void;

/** Refuses stored values that usually mark a void. `flag` says that --nodata reaches this raster. */
export function voidCheck(name: string, dataType: string, flag = false): VoidCheck | undefined {
  if (dataType === "Byte" || dataType === "Int8") return undefined;
  // A wider type, or text, may have been made from any other.
  const voids = new Set([...CUSTOMARY, ...(dataType === "UInt16" ? [2 ** 16 - 1] : TOPS)]);
  const isVoid = (value: number) => voids.has(value) || (Math.abs(value) > HUGE && Number.isFinite(value));
  return ({ row, col, width, height }, values, offset, stride) => {
    for (let r = 0; r < height; r++) {
      for (let start = offset + r * stride, at = start; at < start + width; at++) {
        if (!(Math.abs(values[at]) >= 9999 && isVoid(values[at]))) continue;
        const value = Math.abs(values[at]) > HUGE ? Number(values[at].toPrecision(8)) : values[at];
        const saying = (word: number | string) => (flag ? `--nodata ${word}` : `|nodata=${word}`);
        throw new LeastcostError(
          `${name} holds ${value} at cell:${row + r},${col + at - start}, which is not its nodata value: add ${saying(value)}${flag ? "" : " to its name"} if that marks a void, or ${saying("none")} if it does not.`,
          "input",
          flag ? "nodata" : undefined,
        );
      }
    }
  };
}
