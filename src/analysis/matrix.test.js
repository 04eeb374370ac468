import { describe, expect, test } from "vitest";
import { drawn, expectAllClose, expectClose, expectHonest } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random, seeds } from "../../test/support/random.js";
import { readRules } from "../cost/rules.js";
import { createRouter } from "../index.js";
import { Graph } from "../search/graph.js";
import { runNow } from "../search/task.js";
import { checkPairs } from "./cost-table.js";
import { planOf, SiteSearch } from "./site-search.js";

const NONE = Infinity;
const along = (...cols) => cols.map((col) => [0, col]);

/** Random rules on a grid of several tiles, with sites of one to three cells, which may be blocked. */
function scene(seed) {
  const random = new Random(seed);
  const options = random.rules(random.int(3, 40), random.int(3, 70));
  const oracle = new Oracle(options);
  const site = () => ({ cells: Array.from({ length: random.pick(1, 1, 3) }, () => random.cell(oracle)) });
  const sites = (most) => Array.from({ length: random.int(1, most) }, site);
  const costs = (from, to) =>
    from.map(({ cells }) => {
      const totals = oracle.surface(cells);
      return to.map((end) => Math.min(...end.cells.map((cell) => totals[oracle.indexOf(cell)])));
    });
  return { random, options, oracle, router: createRouter(options), sites, costs };
}

describe("matrix", () => {
  test("keeps direction, from whichever side it searches", () => {
    const router = createRouter({ cost: drawn("1234#5"), charge: "enter" });
    expect([...router.matrix({ from: along(0, 3, 5) })]).toEqual([0, 9, NONE, 6, 0, NONE, NONE, NONE, 0]);
    expect([...router.matrix({ from: along(0, 3, 5), to: along(1) })]).toEqual([2, 5, NONE]);
    expect([...router.matrix({ from: along(1), to: along(0, 3, 5) })]).toEqual([1, 7, NONE]);
  });

  test("keeps the closest of each start, the first on a tie, from either side", () => {
    const router = createRouter({ cost: drawn(".......") });
    const to = along(6, 0);
    expect([...router.matrix({ from: along(3), to, closest: 1 })]).toEqual([3, NONE]);
    expect([...router.matrix({ from: along(3, 1, 2), to, closest: 1 })]).toEqual([3, NONE, NONE, 1, NONE, 2]);
    expect([...router.matrix({ from: along(3, 1, 2), to, closest: 1, within: 2 })]).toEqual([
      NONE,
      NONE,
      NONE,
      1,
      NONE,
      2,
    ]);
  });

  test("searches from the smaller side, unless the closest few are nearer at hand", () => {
    const isBackward = (from, to, closest) => planOf(new Array(from), new Array(to), { closest }).backward;
    expect([isBackward(100, 99), isBackward(99, 99), isBackward(99, 100)]).toEqual([true, false, false]);
    expect([isBackward(100, 99, 1), isBackward(5000, 10, 1)]).toEqual([false, true]);
    expect(() => checkPairs(planOf(new Array(40_000), new Array(40_000)))).toThrow("split them");
  });

  test.each([{ to: along(20) }, { to: along(20, 3000), within: 50 }, { to: along(20, 3000), closest: 1 }])(
    "reads only as far as it must: %j",
    (query) => {
      let farthest = 0;
      const read = ({ col, width, height }, into, offset, stride) => {
        if (height > 1) farthest = Math.max(farthest, col + width);
        for (let r = 0; r < height; r++) into.fill(1, offset + r * stride, offset + r * stride + width);
      };
      expect(createRouter({ cost: { width: 4000, height: 4, read } }).matrix({ from: along(0), ...query })[0]).toBe(20);
      expect(farthest).toBeLessThan(150);
    },
  );

  test.each(seeds(60))("agrees with the oracle, seed %i", (seed) => {
    const { random, router, sites, costs } = scene(seed);
    const [from, to] = [sites(6), sites(6)];
    const wanted = costs(from, to);
    const all = router.matrix({ from, to });
    expectAllClose(all, wanted.flat());

    const closest = random.int(1, 3);
    const within = random.pick(NONE, 1.01 * random.pick(...all));
    const few = router.matrix({ from, to, closest, within });
    wanted.forEach((row, i) => {
      const kept = few.slice(i * to.length, (i + 1) * to.length);
      const least = row.filter((cost) => cost <= within && cost < NONE).sort((a, b) => a - b);
      expectAllClose(kept.filter(Number.isFinite).sort(), least.slice(0, closest));
      for (const [j, cost] of kept.entries()) if (cost < NONE) expectClose(cost, row[j]);
    });
  });

  test.each(seeds(40))("has a route for each cost, seed %i", (seed) => {
    const { options, oracle, sites, costs } = scene(seed);
    const [from, to] = [sites(4), sites(4)];
    const open = (list) => list.map(({ cells }) => cells.filter((cell) => oracle.isOpen(...cell)));
    const plan = planOf(open(from), open(to));
    const ground = new Graph(readRules(options));
    const search = new SiteSearch(ground, plan);
    const wanted = costs(from, to);
    for (const source of plan.sources.keys()) {
      const pairOf = (target) => (plan.backward ? [target, source] : [source, target]);
      const reached = runNow(search.costs(source), {}).filter((_, at) => at % 2 === 0);
      const joined = [...plan.targets.keys()].filter((target) => {
        const [i, j] = pairOf(target);
        return wanted[i][j] < NONE;
      });
      expect(reached.toSorted()).toEqual(joined);
      const paths = runNow(search.paths(source, reached), {});
      expect(paths).toHaveLength(reached.length);
      paths.forEach((path, at) => {
        const [route, [i, j]] = [runNow(ground.walk(path), {}), pairOf(reached[at])];
        expectHonest(oracle, route);
        expectClose(route.cost, wanted[i][j]);
        expect(from[i].cells).toContainEqual(route.cells[0]);
        expect(to[j].cells).toContainEqual(route.cells.at(-1));
      });
    }
  });
});

describe("network", () => {
  test("prices a link at the mean of its directions, and leaves apart what nothing joins", () => {
    const { cost, links } = createRouter({ cost: drawn("1234#5"), charge: "enter" }).network({
      sites: along(0, 3, 1, 5),
    });
    expect(links.map(({ from, to, cost, route }) => [from, to, cost, route.cost])).toEqual([
      [0, 2, 1.5, 2],
      [2, 1, 6, 7],
    ]);
    expect(cost).toBe(7.5);
  });

  test.each(seeds(40))("costs what Kruskal's tree does, seed %i", (seed) => {
    const { router, oracle, ...rest } = scene(seed);
    const sites = rest.sites(7);
    const costs = rest.costs(sites, sites);
    const edges = costs.flatMap((row, i) => row.slice(0, i).map((cost, j) => [(cost + costs[j][i]) / 2, i, j]));
    let group = [...sites.keys()];
    const tree = [];
    for (const [cost, i, j] of edges.filter(([cost]) => cost < NONE).sort((a, b) => a[0] - b[0])) {
      if (group[i] !== group[j]) tree.push(cost);
      group = group.map((each) => (each === group[i] ? group[j] : each));
    }
    const { cost, links } = router.network({ sites });
    expectAllClose(
      links.map((link) => link.cost).sort((a, b) => a - b),
      tree,
    );
    expectClose(
      cost,
      tree.reduce((a, b) => a + b, 0),
    );
    for (const { from, to, route } of links) {
      expectHonest(oracle, route);
      expectClose(route.cost, costs[from][to]);
    }
  });
});
