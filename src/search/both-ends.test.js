import { describe, expect, test } from "vitest";
import { Random, seeds } from "../../test/support/random.js";
import { readRules } from "../cost/rules.js";
import { routerOn } from "../router.js";
import { fromBothEnds } from "./both-ends.js";
import { Graph } from "./graph.js";

/** As a study makes one. */
const createRouter = (options) => routerOn(new Graph(readRules(options), fromBothEnds), "cost");

/** Rows as a file would give them: nothing is known of them, but for what `stated` says. It notes the tiles that are read. */
function asFile(rows, stated) {
  return {
    width: rows[0].length,
    height: rows.length,
    ...stated,
    tiles: new Set(),
    read({ row, col, width, height }, into, offset, stride) {
      this.tiles.add(`${(row + 3) >> 5},${(col + 3) >> 5}`);
      for (let r = 0; r < height; r++) into.set(rows[row + r].slice(col, col + width), offset + r * stride);
    },
  };
}

describe("a steered route", () => {
  test.each(seeds(24))("is the very route that an unsteered search traces (seed %i)", (seed) => {
    const random = new Random(900 + seed);
    const options = random.rules(40, 330, random.pick(8, 8, 16, 32));
    if (options.cost) {
      const least = Math.min(...options.cost.flat().filter(Number.isFinite));
      options.cost = asFile(options.cost, seed % 2 ? { least } : {});
    } else if (!options.elevation)
      options.cost = asFile(
        random.rows(40, 330, () => 1),
        { least: 1 },
      );
    const router = createRouter(options);
    const ends = [random.int(0, 20), random.int(310, 329)].map((col) => [random.int(0, 39), col]);
    const [from, to] = seed % 4 < 2 ? ends : ends.reverse();
    const [route, wanted] = [router.route({ from, to }), router.surface({ to }).route(from)];
    expect(route?.cost ?? 0).toBeCloseTo(wanted?.cost ?? 0, 6);
    // Across free cells, a surface takes the fewest steps by a rule of its own.
    if (wanted?.costs.every((cost, at) => cost !== wanted.costs[at - 1])) expect(route.cells).toEqual(wanted.cells);
  });

  test.each([{ turnCost: 3 }, { maxTurn: 45, via: [[20, 290]] }, { via: [[5, 300]] }])("holds with %j", (query) => {
    const random = new Random(7);
    const cost = random.rows(40, 600, () => random.int(1, 9));
    const journey = { from: [3, 2], to: [30, 597], ...query };
    expect(createRouter({ cost: asFile(cost) }).route(journey).cost).toBeCloseTo(
      createRouter({ cost }).route(journey).cost,
      6,
    );
  });

  test("starts from the best of several heights", () => {
    const elevation = new Random(3).rows(40, 200, (row, col) => 40 * Math.sin(row / 9) - col);
    const { route, surface } = createRouter({ elevation, cellSize: 20 });
    const [from, to] = [[0, 14, 39].map((row) => [row, 5]), [20, 190]];
    expect(route({ from, to }).cost).toBe(surface({ from }).at(to));
  });

  test("on a tall lon/lat grid, a short one measures only the rows near it", () => {
    let measured = 0;
    const cellSize = (dRow, dCol) => ++measured && 30 * Math.hypot(dRow, dCol);
    const elevation = { values: new Uint8Array(9000), width: 1, height: 9000 };
    expect(createRouter({ elevation, cellSize, moves: 8 }).route({ from: [50, 0], to: [90, 0] }).length).toBe(1200);
    expect(measured).toBeLessThan(1000);
  });

  test("reads a part of what lies nearer than its end", () => {
    const random = new Random(1);
    const [cost, elevation] = [() => 1 + random.next(), () => 3 * random.next()].map((of) => random.rows(704, 704, of));
    const shareRead = (name, rows, stated) => {
      const [steered, plain] = [asFile(rows, stated), asFile(rows)];
      const { cost: within } = createRouter({ [name]: steered, cellSize: 30 }).route({
        from: [352, 190],
        to: [352, 510],
      });
      createRouter({ [name]: plain, cellSize: 30 }).surface({ to: [352, 510], within });
      return steered.tiles.size / plain.tiles.size;
    };
    expect(shareRead("cost", cost)).toBeLessThan(0.8);
    expect(shareRead("cost", cost, { least: 1 })).toBeLessThan(0.6);
    expect(shareRead("elevation", elevation)).toBeLessThan(0.3);
  });
});
