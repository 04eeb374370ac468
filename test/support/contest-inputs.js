// Random inputs in the judges' formats.

const lines = (rows) => rows.map((row) => `${row.join(" ")}\n`).join("");

export const caveInput = (random, size, most = 9) =>
  `${size}\n${lines(random.rows(size, size, () => random.int(0, most)))}0\n`;

/** `tight` is the tank as a share of what an average route burns. */
export function drivingInput(random, height, width, most, tight) {
  const edges = (rows, cols) => lines(random.rows(rows, cols, () => random.int(1, most)));
  const tank = Math.round((tight * (height + width - 2) * (most + 1)) / 2);
  return `1\n${height} ${width} ${random.int(1, 10)} ${tank}\n${edges(height, width - 1)}${edges(height - 1, width)}`;
}

export function hikingInput(random, height, width, daylight) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const rows = random.rows(
    height,
    width,
    (row, col) => letters[Math.min(Math.max(row + col + random.int(-3, 3), 0), 51)],
  );
  return `${height} ${width} ${random.int(3, 7)} ${daylight}\n${rows.map((row) => row.join("")).join("\n")}\n`;
}
