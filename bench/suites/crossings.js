// What lines to cross, shortcuts and a round world add to a surface. Making the router counts; making the lines does not.

import { createRouter } from "../../dist/index.js";
import { Random } from "../../test/support/random.js";
import { GRIDS, middleOf } from "../lib/grids.js";
import { figure, race } from "../lib/measure.js";

const SIZE = 4000;
const COUNT = 2000;
const ROUNDS = 5;

/** A stream of 50 bends, about 250 cells long. */
function stream(random, grid) {
  let [[row, col], heading] = [random.cell(grid), 2 * Math.PI * random.next()];
  return Array.from({ length: 51 }, () => {
    heading += random.next() - 0.5;
    row += 5 * Math.sin(heading);
    col += 5 * Math.cos(heading);
    return [row, col];
  });
}

export default async function crossings({ seed, table }) {
  const random = new Random(seed);
  const cost = GRIDS.smooth(SIZE, seed);
  const many = (make) => Array.from({ length: COUNT }, make);
  const cases = {
    Nothing: {},
    [`${COUNT} lines to cross`]: { crossings: many(() => ({ line: stream(random, cost), cost: 50 })) },
    [`${COUNT} shortcuts`]: { shortcuts: many(() => ({ from: random.cell(cost), to: random.cell(cost), cost: 500 })) },
    "A round world": { wrap: true },
  };
  const surfaceWith = (options) => () => void createRouter({ cost, ...options }).surface({ from: middleOf(cost) });
  const times = race(Object.values(cases).map(surfaceWith), ROUNDS).map(({ ms }) => ms);
  table(
    `A surface of ${SIZE} x ${SIZE} cells, with more than its costs`,
    ["With", "ms", "Against nothing"],
    Object.keys(cases).map((name, index) => [name, figure(times[index]), `${(times[index] / times[0]).toFixed(2)}x`]),
  );
}
