import { type ArrayLayer, createRouter, type Reach } from "../index.js";
import { draw } from "./drawing.js";
import type { ContestProblem } from "./problem.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export interface Hike {
  heights: ArrayLayer;
  steepest: number;
  daylight: number;
}

export const hiking: ContestProblem<Hike> = {
  parse(reader) {
    const height = reader.integer("the number of rows", 1);
    const width = reader.integer("the number of columns", 1);
    const steepest = reader.integer("the greatest change of height", 0);
    const daylight = reader.integer("the time until dark", 0, Number.MAX_SAFE_INTEGER);
    reader.expectRoomFor(width * height, "letters");
    const values = new Float32Array(width * height);
    for (let row = 0; row < height; row++) {
      const letters = [...reader.word(`row ${row + 1} of ${height}`)];
      if (letters.length !== width) reader.fail(`a row must have ${width} letters, not ${letters.length}`);
      letters.forEach((letter, col) => {
        if (!LETTERS.includes(letter)) reader.fail(`a height must be a letter from A to Z or a to z, not "${letter}"`);
        values[row * width + col] = LETTERS.indexOf(letter);
      });
    }
    return [{ heights: { values, width, height }, steepest, daylight }];
  },

  solve({ heights, steepest, daylight }) {
    const model = (_length: number, rise: number) => (rise > 0 ? rise ** 2 : 1);
    const router = createRouter({ elevation: heights, moves: 4, maxSlope: steepest, model });
    const { value, cost, out, back } = router.reach({ from: [0, 0], within: daylight }).best as Reach["best"] & {};

    const letter = (height: number) => LETTERS[height];
    const drawing = () =>
      `Height ${value}, back after ${cost} of ${daylight}\n` +
      `Out, ${out.cost}:\n${draw(heights, out, letter)}Back, ${back.cost}:\n${draw(heights, back, letter)}`;
    return { answer: String(value), grid: heights, routes: [out, back], drawing };
  },
};
