import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { CODE_PAGES } from "../generated/code-pages.js";
import { decode, decodeText } from "./text.js";

export type Decoder = (bytes: Uint8Array) => string;

/** What TextDecoder calls the code pages whose names are not `windows-` and their number. */
const LABELS: Record<string, string | undefined> = {
  866: "ibm866",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  10000: "macintosh",
  10007: "x-mac-cyrillic",
  20866: "koi8-r",
  54936: "gb18030",
  65001: "utf-8",
};

/** By a name such as `UTF-8`, `ISO-8859-2`, `88592`, `ANSI 1251`, `CP850` or `437`. Undefined if it is not known. */
export function decoderOf(name: string): Decoder | undefined {
  const plain = name.trim().replace(/^(iso[ _-]?)?8859[_-]?/i, "iso-8859-");
  const page = /^(?:(?:ansi|oem|cp|ibm|windows)[ _-]?)?(\d+)$/i.exec(plain)?.[1];
  const upper = page && CODE_PAGES[page];
  if (upper)
    return (bytes) =>
      Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : upper[byte - 128])).join("");
  try {
    const { encoding } = new TextDecoder(page ? (LABELS[page] ?? `windows-${page}`) : plain);
    return (bytes) => decode(encoding, bytes);
  } catch {
    return undefined;
  }
}

/** XML in the encoding that it declares. What is not ASCII at its start has a byte order mark or is UTF-16, and that tells. */
export function decodeXml(bytes: Uint8Array, name: string): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(start)?.[1];
  // Programs declare UTF-8 and UTF-16 by habit, whatever they write.
  if (!declared || /^utf/i.test(declared)) return decodeText(bytes);
  const decoder = decoderOf(declared);
  if (!decoder)
    throw new LeastcostError(
      `${name} is in the encoding ${excerpt(declared)}, which cannot be read: save it as UTF-8.`,
    );
  return decoder(bytes);
}
