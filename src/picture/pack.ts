import { deflateSync, inflateSync } from "fflate";
import type { Scene } from "./scene.js";

// A packed scene is JSON, a line break, and the bytes of its arrays. It is read only by the script that ships with it.

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** Neighbours are alike, so their differences, with the bytes of each rank kept together, deflate well. */
export function pack(scene: Scene): string {
  const arrays: Float32Array[] = [];
  const json = JSON.stringify(scene, (_, value) => {
    if (!(value instanceof Float32Array)) return value;
    arrays.push(value);
    return { floats: value.length };
  });
  const head = new TextEncoder().encode(`${json}\n`);
  const count = arrays.reduce((sum, { length }) => sum + length, 0);
  const bytes = new Uint8Array(head.length + 4 * count);
  bytes.set(head);
  let [at, last] = [head.length, 0];
  for (const array of arrays) {
    for (const bits of new Int32Array(array.buffer, array.byteOffset, array.length)) {
      for (let rank = 0; rank < 4; rank++) bytes[at + rank * count] = (bits - last) >> (8 * rank);
      last = bits;
      at++;
    }
  }
  return toBase64(deflateSync(bytes, { level: 4 }));
}

export function unpack(text: string): Scene {
  const bytes = inflateSync(fromBase64(text));
  let [at, last] = [bytes.indexOf(10) + 1, 0];
  const count = (bytes.length - at) / 4;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)), (_, value) => {
    if (typeof value?.floats !== "number") return value;
    const bits = new Int32Array(value.floats);
    for (let i = 0; i < bits.length; i++, at++) {
      for (let rank = 0; rank < 4; rank++) last = (last + (bytes[at + rank * count] << (8 * rank))) | 0;
      bits[i] = last;
    }
    return new Float32Array(bits.buffer);
  });
}
