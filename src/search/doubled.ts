/** A copy with twice the room. */
export function doubled<T extends Float64Array | Int32Array | Uint8Array>(values: T): T {
  const larger = new (values.constructor as new (length: number) => T)(2 * values.length);
  larger.set(values);
  return larger;
}
