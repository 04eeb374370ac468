// Text that may be in a code page: tables, .dbf files, GPX and KML. The libraries are large, so only those readers load them.
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What spreadsheets save. A short text tells too little to choose among more. */
const UNDECLARED = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** The library would take a text with one, such as a last Ctrl-Z, for a binary file. */
const withoutControls = (byte: number) => (byte && byte < 32 ? 32 : byte);

export const encodingOf = (bytes: Uint8Array): string =>
  chardet
    .detect(bytes.map(withoutControls), { includeEncodings: UNDECLARED, maxBytes: bytes.length + 1 })
    .encoding?.replace(/-sig$/i, "") ?? "utf-8";

export const decodeIn = (bytes: Uint8Array, encoding = encodingOf(bytes)): string => iconv.decode(bytes, encoding);

/** By a name such as `UTF-8`, `88592`, `ANSI 1251` or `437`. Undefined if it is not known. */
export function encodingNamed(name: string): string | undefined {
  const label = name
    .trim()
    .replace(/^(ansi|oem)\W*(?=\d)/i, "")
    .replace(/^8859/, "iso8859")
    .replace(/^65001$/, "utf-8");
  return iconv.encodingExists(label) ? label : undefined;
}
