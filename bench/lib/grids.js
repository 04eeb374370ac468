// Seeded grids of friction. NaN is a wall.
import { Random } from "../../test/support/random.js";

function fill(size, value) {
  const values = new Float32Array(size * size);
  for (let row = 0, at = 0; row < size; row++) for (let col = 0; col < size; col++) values[at++] = value(row, col);
  return { values, width: size, height: size };
}

/** Value noise from 0 to 1: octaves with these wavelengths in cells, each weighted by its wavelength. */
export function noise(seed, wavelengths) {
  const random = new Random(seed);
  const lattice = Float64Array.from({ length: 2 ** 16 }, () => random.next());
  const corner = (y, x, octave) => lattice[(((y + 61 * octave) & 255) << 8) | ((x + 17 * octave) & 255)];
  const ease = (t) => t * t * (3 - 2 * t);
  const total = wavelengths.reduce((a, b) => a + b);
  return (row, col) => {
    let sum = 0;
    for (let octave = 0; octave < wavelengths.length; octave++) {
      const length = wavelengths[octave];
      const y = Math.floor(row / length);
      const x = Math.floor(col / length);
      const down = ease(row / length - y);
      const across = ease(col / length - x);
      const top = corner(y, x, octave) * (1 - across) + corner(y, x + 1, octave) * across;
      const bottom = corner(y + 1, x, octave) * (1 - across) + corner(y + 1, x + 1, octave) * across;
      sum += length * (top * (1 - down) + bottom * down);
    }
    return sum / total;
  };
}

/** A perfect maze with corridors one cell wide, dug depth first. */
function maze(size, seed) {
  const random = new Random(seed);
  const grid = fill(size, () => Number.NaN);
  const stack = [0];
  grid.values[0] = 1;
  while (stack.length) {
    const at = stack.at(-1);
    const col = at % size;
    const ways = [col >= 2 && -1, col < size - 2 && 1, at >= 2 * size && -size, at < size * (size - 2) && size];
    const way = random.pick(...ways.filter((step) => step && Number.isNaN(grid.values[at + 2 * step])));
    if (!way) stack.pop();
    else {
      grid.values[at + way] = grid.values[at + 2 * way] = 1;
      stack.push(at + 2 * way);
    }
  }
  return grid;
}

const CLASSES = [1, 2, 5, 1.5, 10, 3, 50];

export const GRIDS = {
  smooth(size, seed) {
    const height = noise(seed, [256, 128, 64, 32]);
    return fill(size, (row, col) => 1 + 9 * height(row, col));
  },
  "land cover"(size, seed) {
    const height = noise(seed, [128, 64, 32, 16, 8]);
    return fill(size, (row, col) => CLASSES[Math.floor(height(row, col) * 10) % CLASSES.length]);
  },
  random(size, seed) {
    const random = new Random(seed);
    return fill(size, () => random.int(1, 9));
  },
  maze,
  spiral(size) {
    const turns = (y, x) => Math.hypot(y, x) / 6 - Math.atan2(y, x) / (2 * Math.PI) + 1;
    return fill(size, (row, col) => (turns(row - size / 2, col - size / 2) % 1 < 0.45 ? 1e5 : 0.37));
  },
  "huge contrasts"(size, seed) {
    const random = new Random(seed);
    return fill(size, () => 10 ** (12 * random.next() - 6));
  },
  "zero plateaus"(size, seed) {
    const random = new Random(seed);
    return fill(size, () => random.int(0, 1) * random.int(0, 3));
  },
};

/** The first open cell from the middle on. */
export function middleOf({ values, width, height }) {
  let at = (height >> 1) * width + (width >> 1);
  while (!Number.isFinite(values[at])) at = (at + 1) % values.length;
  return [Math.floor(at / width), at % width];
}

/** Heights in metres, for cells of 30 m. */
export function hills(size, seed) {
  const height = noise(seed, [256, 128, 64, 32, 16, 8, 4]);
  return fill(size, (row, col) => 2500 * height(row, col));
}
