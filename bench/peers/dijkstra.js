// The baseline: Dijkstra's algorithm on typed arrays, with a binary heap and a padded grid that needs no bounds checks.
// Corners are free, as in GRASS and scikit-image. dijkstra.cpp is the same search.

const PAD = 2;
const NEAR = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
const KNIGHT = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

/** Does the padding, and returns the search. That gives a function from a cell to its cost. */
export function prepareDijkstra({ values, width, height }, moves = 8) {
  const stride = width + 2 * PAD;
  const friction = new Float32Array(stride * (height + 2 * PAD)).fill(Number.NaN);
  const indexOf = (row, col) => (row + PAD) * stride + col + PAD;
  for (let row = 0; row < height; row++) friction.set(values.subarray(row * width, (row + 1) * width), indexOf(row, 0));
  const all = [...NEAR, ...KNIGHT].slice(0, moves);
  const offsets = Int32Array.from(all, ([r, c]) => r * stride + c);
  const weights = Float64Array.from(all, ([r, c], move) => Math.hypot(r, c) / (move < 8 ? 2 : 4));
  const firsts = Int32Array.from(all, ([r, c]) => Math.trunc(r / 2) * stride + Math.trunc(c / 2));
  return ([row, col]) => {
    const totals = search(friction, offsets, weights, firsts, indexOf(row, col));
    return (r, c) => totals[indexOf(r, c)];
  };
}

function search(friction, offsets, weights, firsts, source) {
  const totals = new Float64Array(friction.length).fill(Infinity);
  let keys = new Float64Array(1 << 16);
  let cells = new Int32Array(1 << 16);
  let size = 1;
  totals[source] = 0;
  cells[0] = source;
  while (size > 0) {
    const total = keys[0];
    const cell = cells[0];
    const lastKey = keys[--size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= lastKey) break;
      keys[hole] = keys[child];
      cells[hole] = cells[child];
      hole = child;
    }
    keys[hole] = lastKey;
    cells[hole] = cells[size];
    if (total > totals[cell]) continue;

    if (size + 16 > keys.length) [keys, cells] = [grown(keys), grown(cells)];
    const here = friction[cell];
    for (let move = 0; move < offsets.length; move++) {
      const next = cell + offsets[move];
      let sum = here + friction[next];
      if (move >= 8) sum += friction[cell + firsts[move]] + friction[next - firsts[move]];
      const offer = total + sum * weights[move];
      if (!(offer < totals[next])) continue;
      totals[next] = offer;
      for (hole = size++; hole > 0 && keys[(hole - 1) >> 1] > offer; hole = (hole - 1) >> 1) {
        keys[hole] = keys[(hole - 1) >> 1];
        cells[hole] = cells[(hole - 1) >> 1];
      }
      keys[hole] = offer;
      cells[hole] = next;
    }
  }
  return totals;
}

function grown(array) {
  const larger = new array.constructor(2 * array.length);
  larger.set(array);
  return larger;
}
