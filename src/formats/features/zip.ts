import { unzipSync } from "fflate";
import { LeastcostError } from "../../errors.js";
import { viewOf } from "../bytes.js";
import { crc32 } from "../crc32.js";

const DIRECTORY_ENTRY = 0x02014b50;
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
    const members = new Map(Object.entries(unzipSync(bytes, { filter })));
    const listed = checksumsOf(bytes);
    if ([...members.values()].some((member) => !listed.has(crc32(member))))
      throw new RangeError("A checksum is wrong.");
    return members;
  } catch (error) {
    if (error instanceof LeastcostError) throw error;
    throw new LeastcostError(
      `${name} is damaged or cut short (it does not unzip): copy it again, or unzip it yourself.`,
    );
  }
}

/** The checksums in the zip file's directory, which fflate neither checks nor gives. */
function checksumsOf(bytes: Uint8Array): Set<number> {
  const view = viewOf(bytes);
  const found = new Set<number>();
  for (let at = bytes.indexOf(0x50); at >= 0 && at + 20 <= bytes.length; at = bytes.indexOf(0x50, at + 1)) {
    if (view.getUint32(at, true) === DIRECTORY_ENTRY) found.add(view.getInt32(at + 16, true));
  }
  return found;
}
