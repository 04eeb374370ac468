import { createRouter } from "../index.js";
import { draw } from "./drawing.js";
import { type ContestProblem, MAX_STEP } from "./problem.js";

export interface Drive {
  height: number;
  width: number;
  pace: number;
  tank: number;
  east: Float32Array;
  south: Float32Array;
}

export const driving: ContestProblem<Drive> = {
  parse(reader) {
    const drives = [];
    for (let left = reader.integer("the number of cases", 0); left > 0; left--) {
      const height = reader.integer("the number of rows", 1);
      const width = reader.integer("the number of columns", 1);
      const pace = reader.integer("the time of an edge", 0, MAX_STEP);
      const tank = reader.integer("the tank's size", 0, Number.MAX_SAFE_INTEGER);
      const east = reader.rows(height, width - 1, "an edge's fuel", 0, MAX_STEP);
      const south = reader.rows(height - 1, width, "an edge's fuel", 0, MAX_STEP);
      drives.push({ height, width, pace, tank, east, south });
    }
    return drives;
  },

  solve({ height, width, pace, tank, east, south }, index) {
    const fuel = (row: number, col: number, toRow: number) =>
      toRow > row ? south[row * width + col] : east[row * (width - 1) + col];
    const route = createRouter({ width, height, moves: ["E", "S"], edgeCost: () => pace }).route({
      from: [0, 0],
      to: [height - 1, width - 1],
      turnCost: 1,
      budget: { measure: { edgeCost: fuel }, limit: tank },
      // Times are whole numbers, so a route within less than 1 of the lower bound is the best.
      gap: 0.999 / ((height + width) * (pace + 1)),
    });

    const answer = String(route?.cost ?? -1);
    const summary = route
      ? `time ${answer}, turns ${route.turns}, fuel ${route.used} of ${tank}`
      : `no route on ${tank} fuel`;
    return {
      answer,
      routes: route ? [route] : [],
      get grid() {
        const values = Float32Array.from({ length: width * height }, (_, at) => {
          const [row, col] = [Math.floor(at / width), at % width];
          const edges = [
            col < width - 1 ? fuel(row, col, row) : Infinity,
            row < height - 1 ? fuel(row, col, row + 1) : Infinity,
          ];
          return at < width * height - 1 ? Math.min(...edges) : 0;
        });
        return { values, width, height };
      },
      drawing() {
        return `Case ${index + 1}: ${summary}\n${draw(this.grid, route, () => "·")}`;
      },
    };
  },
};
