import { type ArrayLayer, createRouter, type Route } from "../index.js";
import { draw } from "./drawing.js";
import { type ContestProblem, MAX_STEP } from "./problem.js";

export const cave: ContestProblem<ArrayLayer> = {
  parse(reader) {
    const caves = [];
    do {
      const size = reader.integer("the cave's size", 0);
      if (size === 0) return caves;
      caves.push({ values: reader.rows(size, size, "a toll", 0, MAX_STEP), width: size, height: size });
    } while (!reader.atEnd);
    if (!reader.hasRows && caves.at(-1)?.values.at(-1) === 0) reader.fail("either a toll or the closing 0 is missing");
    reader.note("the input ends with no closing 0");
    return caves;
  },

  solve(tolls, index) {
    const router = createRouter({ cost: tolls, moves: 4, charge: "visit" });
    const route = router.route({ from: [0, 0], to: [tolls.height - 1, tolls.width - 1] }) as Route;
    const answer = `Problem ${index + 1}: ${route.cost}`;
    return { answer, grid: tolls, routes: [route], drawing: () => `${answer}\n${draw(tolls, route, String)}` };
  },
};
