import fc from "fast-check";

/** Copies of `bytes` with a few of them changed, and sometimes with the end cut off. */
export function damaged(bytes) {
  const value = fc.oneof(fc.nat(255), fc.constantFrom(0, 255, ...Buffer.from(',;"\n-.9')));
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), value), { minLength: 1, maxLength: 6 });
  return fc.tuple(changes, fc.option(fc.nat(bytes.length), { freq: 2 })).map(([edits, size]) => {
    const copy = Uint8Array.from(bytes);
    for (const [at, byte] of edits) copy[at] = byte;
    return copy.subarray(0, size ?? bytes.length);
  });
}
