// The package ships no types.
declare module "lerc" {
  const Lerc: {
    decode(
      blob: ArrayBuffer,
      options: { returnPixelInterleavedDims: boolean },
    ): { pixels: ArrayLike<number>[]; mask?: Uint8Array | null };
  };
  export default Lerc;
}
