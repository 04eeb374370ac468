import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import { decodeIn, encodingNamed } from "../encodings.js";

/** XML in the encoding that it declares. Programs declare UTF-8 and UTF-16 by habit, whatever they write. */
export function decodeXml(bytes: Uint8Array, name: string): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([^"']+)/i.exec(start)?.[1];
  const encoding = declared && encodingNamed(declared);
  if (declared && !encoding)
    throw new LeastcostError(
      `${name} is in the encoding ${excerpt(declared)}, which cannot be read: save it as UTF-8.`,
    );
  return decodeIn(bytes, encoding);
}
