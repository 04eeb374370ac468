interface ArrayType<T> {
  new (buffer: SharedArrayBuffer): T;
  BYTES_PER_ELEMENT: number;
}

/** An array of zeros that threads can share. The system gives it memory only where it is written. */
export const shared = <T>(Type: ArrayType<T>, length: number): T =>
  new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));

export const MIB = 2 ** 20;
