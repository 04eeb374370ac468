const touched = new Float64Array(1);

/** Copies `rows` rows of `width` values. Most of a raster passes through here twice, on its way in and out. */
export function copyRows(
  values: ArrayLike<number>,
  from: number,
  fromStride: number,
  into: Float64Array,
  to: number,
  toStride: number,
  width: number,
  rows: number,
): void {
  const end = from + rows * fromStride;
  if (rows > 1 && fromStride > 2 * width) {
    // Rows that lie far apart are touched first, so that their cache misses overlap instead of queueing.
    let sum = 0;
    for (let i = from; i < end; i += fromStride) sum += values[i] + values[i + (width >> 1)] + values[i + width - 1];
    touched[0] = sum;
  }
  for (let i = from, j = to; i < end; i += fromStride, j += toStride) {
    // The commonest types have loops of their own, which stay fast however many other types a program reads.
    if (values instanceof Float32Array) for (let c = 0; c < width; c++) into[j + c] = values[i + c];
    else if (values instanceof Float64Array) for (let c = 0; c < width; c++) into[j + c] = values[i + c];
    else if (values instanceof Int16Array) for (let c = 0; c < width; c++) into[j + c] = values[i + c];
    else for (let c = 0; c < width; c++) into[j + c] = values[i + c];
  }
}
