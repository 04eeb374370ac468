import type { Field } from "./geo-tags.js";
import { FIELD_TYPES, TYPE } from "./tags.js";

/** The start of a little-endian TIFF or BigTIFF file: its mark, one directory, and the values too long for that. */
export function encodeHeader(fields: Field[], isBig: boolean): Uint8Array {
  const word = isBig ? 8 : 4;
  const wordType = isBig ? TYPE.uint64 : TYPE.uint32;
  const sizeOf = (type: number) => FIELD_TYPES[type]?.[0] ?? 0;
  const padded = (size: number) => 8 * Math.ceil(size / 8);
  let entry = 2 * word + (isBig ? 8 : 2);
  let end = padded(entry + fields.length * (4 + 2 * word) + word);
  const most = fields.reduce((sum, [, type, values]) => sum + padded(values.length * sizeOf(type)), end);
  const view = new DataView(new ArrayBuffer(most));
  const put = (at: number, type: number, value: number) => {
    if (type === TYPE.text) view.setUint8(at, value);
    else if (type === TYPE.uint16) view.setUint16(at, value, true);
    else if (type === TYPE.uint32) view.setUint32(at, value, true);
    else if (type === TYPE.uint64) view.setBigUint64(at, BigInt(value), true);
    else view.setFloat64(at, value, true);
  };

  put(0, TYPE.uint16, 0x4949);
  put(2, TYPE.uint16, isBig ? 43 : 42);
  if (isBig) put(4, TYPE.uint16, word);
  put(word, wordType, 2 * word);
  put(2 * word, TYPE.uint16, fields.length);
  for (const [tag, type, values] of fields.toSorted((a, b) => a[0] - b[0])) {
    put(entry, TYPE.uint16, tag);
    put(entry + 2, TYPE.uint16, type);
    put(entry + 4, wordType, values.length);
    let at = entry + 4 + word;
    if (values.length * sizeOf(type) > word) {
      put(at, wordType, end);
      at = end;
      end += padded(values.length * sizeOf(type));
    }
    for (let i = 0; i < values.length; i++) put(at + i * sizeOf(type), type, values[i]);
    entry += 4 + 2 * word;
  }
  return new Uint8Array(view.buffer, 0, end);
}
