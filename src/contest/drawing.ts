import type { ArrayLayer, Route } from "../index.js";

/** The grid's cells, with arrows between those that a route of straight steps joins. */
export function draw(
  { values, width, height }: ArrayLayer,
  route: Route | undefined,
  label: (value: number) => string,
): string {
  const labels = Array.from(values, label);
  const size = labels.reduce((most, text) => Math.max(most, text.length), 1);
  const lines = Array.from({ length: 2 * height - 1 }, (_, y) =>
    Array.from({ length: 2 * width - 1 }, (_, x) => (x % 2 || y % 2 ? " " : labels[(y / 2) * width + x / 2])),
  );
  route?.cells.slice(1).forEach(([row, col], index) => {
    const [lastRow, lastCol] = route.cells[index];
    lines[row + lastRow][col + lastCol] = row > lastRow ? "↓" : row < lastRow ? "↑" : col > lastCol ? "→" : "←";
  });
  const joined = lines.map((line) => line.map((text, x) => (x % 2 ? text : text.padStart(size))).join(""));
  return joined.map((line) => `${line.trimEnd()}\n`).join("");
}
