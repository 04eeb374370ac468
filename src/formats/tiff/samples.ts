import { LeastcostError } from "../../errors.js";

/** The array that holds each type's cells. */
export const ARRAYS = {
  Byte: Uint8Array,
  Int8: Int8Array,
  UInt16: Uint16Array,
  Int16: Int16Array,
  UInt32: Uint32Array,
  Int32: Int32Array,
  UInt64: Float64Array,
  Int64: Float64Array,
  Float16: Float32Array,
  Float32: Float32Array,
  Float64: Float64Array,
};

export type SampleType = keyof typeof ARRAYS;
export type Samples =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

export function samplesOn(type: SampleType, buffer: ArrayBufferLike, offset = 0, length?: number): Samples {
  return new ARRAYS[type](buffer as ArrayBuffer, offset, length);
}

/** From TIFF's sample format: 1 is unsigned, 2 signed, 3 float, 4 unstated, and 5 and 6 are complex. */
export function sampleTypeOf(format: number, bits: number, name: string): SampleType {
  const isUnsigned = format === 1 || format === 4;
  if (isUnsigned && bits <= 32) return bits <= 8 ? "Byte" : bits <= 16 ? "UInt16" : "UInt32";
  const kind = isUnsigned ? "UInt" : format === 2 ? "Int" : format === 3 ? "Float" : "Complex";
  if (`${kind}${bits}` in ARRAYS) return `${kind}${bits}` as SampleType;
  throw new LeastcostError(
    `${name} has cells of the type ${kind}${bits}, which cannot be read: convert it to Float32.`,
  );
}

/** Whether samples of `bits` bits are stored just as their array holds them. */
export function isNative(type: SampleType, bits: number): boolean {
  return bits === 8 * ARRAYS[type].BYTES_PER_ELEMENT && !type.endsWith("Int64");
}

/** How to read the samples that no array holds, from a row that starts at `start`. Whole words are little-endian. */
export function sampleReader(type: SampleType, bits: number, view: DataView): (start: number, index: number) => number {
  if (type === "UInt64") return (start, index) => Number(view.getBigUint64(start + 8 * index, true));
  if (type === "Int64") return (start, index) => Number(view.getBigInt64(start + 8 * index, true));
  if (type === "Float16") return (start, index) => fromHalf(view.getUint16(start + 2 * index, true));
  if (bits === 1) return (start, index) => (view.getUint8(start + (index >>> 3)) >> (7 - (index & 7))) & 1;
  return (start, index) => {
    const at = start + Math.floor((index * bits) / 8);
    const skipped = (index * bits) % 8;
    return ((view.getUint32(at) << skipped) | (view.getUint8(at + 4) >> (8 - skipped))) >>> (32 - bits);
  };
}

function fromHalf(half: number): number {
  const sign = half & 0x8000 ? -1 : 1;
  const exponent = (half >> 10) & 31;
  const fraction = half & 1023;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return exponent ? sign * (1024 + fraction) * 2 ** (exponent - 25) : sign * fraction * 2 ** -24;
}
