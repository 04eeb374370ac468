import { unzipSync } from "fflate";
import { LeastcostError } from "../../errors.js";

const MAX_BYTES = 2 ** 31;
/** Deflate cannot shrink anything by more than this. */
const MAX_RATIO = 1100;

/** The members whose names match, without the copies that macOS adds. */
export function unzip(bytes: Uint8Array, name: string, wanted: RegExp): Map<string, Uint8Array> {
  let total = 0;
  const filter = (member: { name: string; originalSize: number }) => {
    if (!wanted.test(member.name) || /(^|\/)(__MACOSX\/|\._)/.test(member.name)) return false;
    total += member.originalSize;
    if (total > bytes.length * MAX_RATIO) throw new RangeError("The sizes are impossible.");
    if (total > MAX_BYTES)
      throw new LeastcostError(`${name} unpacks to over 2 GB: clip its features to the study area.`, "too-large");
    return true;
  };
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })));
  } catch (error) {
    if (error instanceof LeastcostError) throw error;
    throw new LeastcostError(
      `${name} is damaged or cut short (it does not unzip): copy it again, or unzip it yourself.`,
    );
  }
}
