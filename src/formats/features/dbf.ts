import { excerpt } from "../../excerpt.js";
import type { Cursor } from "../cursor.js";
import { decodeIn, encodingNamed, encodingOf } from "../encodings.js";
import { decodeText } from "../text.js";

const LANGUAGE_BYTE = 29;
/**
 * The language bytes of each code page. Those of Windows-1252 are left out: programs write them by default, over
 * UTF-8 too, and text that declares nothing is read as either.
 */
const LANGUAGES: Record<string, number[]> = {
  437: [1, 11, 13, 15, 17, 21, 24, 25, 27],
  620: [105],
  737: [106, 134],
  850: [2, 10, 14, 16, 18, 20, 22, 26, 29, 37, 55],
  852: [31, 34, 35, 64, 100, 135],
  857: [107, 136],
  860: [36],
  861: [103],
  863: [28, 108],
  865: [8, 23, 102],
  866: [38, 101],
  874: [80, 124],
  895: [104],
  932: [19, 123],
  936: [77, 122],
  949: [78, 121],
  950: [79, 120],
  1250: [200],
  1251: [201],
  1253: [203],
  1254: [202],
  1257: [204],
  10000: [4],
  10007: [150],
  10029: [151],
};

/** By the .cpg file, else by the language byte, else as tables are read. */
export function encodingIn(file: Cursor, cpg: Uint8Array | undefined, notify: (notice: string) => void): string {
  const language = file.seek(LANGUAGE_BYTE).uint8();
  const declared =
    (cpg && decodeText(cpg).trim()) || Object.keys(LANGUAGES).find((page) => LANGUAGES[page].includes(language));
  const known = declared && encodingNamed(declared);
  if (known) return known;
  const rows = file.seek(file.seek(8).uint16()).bytes(file.left);
  if (declared && rows.some((byte) => byte > 127))
    notify(
      `${file.name} is in the encoding ${excerpt(declared)}, which is not known, so its text may be garbled: save it as UTF-8.`,
    );
  return encodingOf(rows.filter(Boolean));
}

/** Each row's fields, or undefined for a row that is marked as deleted. */
export function readDbf(file: Cursor, encoding: string): (Record<string, string | number> | undefined)[] {
  const [count, headerBytes, rowBytes] = [file.seek(4).uint32(), file.uint16(), file.uint16()];
  const textOf = (bytes: Uint8Array) =>
    decodeIn(bytes.includes(0) ? bytes.subarray(0, bytes.indexOf(0)) : bytes, encoding).trim();
  const fields: { name: string; size: number; numeric: boolean }[] = [];
  for (let at = 32; at + 32 < headerBytes && file.seek(at).uint8() !== 0x0d; at += 32) {
    const field = file.seek(at).bytes(32);
    fields.push({
      name: textOf(field.subarray(0, 11)),
      size: field[16],
      numeric: "NF".includes(String.fromCharCode(field[11])),
    });
  }
  if (fields.reduce((sum, { size }) => sum + size, 1) > rowBytes) throw file.damaged("its fields do not fit its rows");
  file.seek(headerBytes).skip(count * rowBytes);
  return Array.from({ length: count }, (_, i) => {
    if (file.seek(headerBytes + i * rowBytes).uint8() === 0x2a) return undefined;
    const entries = fields.map(({ name, size, numeric }) => {
      const text = textOf(file.bytes(size));
      const value = numeric ? text.replace(/^\*+$|\.0*$/, "") : text;
      // A whole number stays text, since it may be a long code. A fraction as text could be taken for thousands.
      return [name, numeric && /^-?\d*\.\d+$/.test(value) ? Number(value) : value];
    });
    return Object.fromEntries(entries);
  });
}
