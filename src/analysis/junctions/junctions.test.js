import { expect, test } from "vitest";
import { drawn, expectClose } from "../../../test/support/expect.js";
import { LineOracle } from "../../../test/support/line-oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { withLines } from "../../entries/lines.js";
import { createRouter } from "../../index.js";

/** All pairs' costs where each step costs the mean of its directions, and a site's own cells are joined for nothing. */
function distancesOf(oracle, sites) {
  const least = (from, to, isShortcut) =>
    Math.min(
      ...oracle.steps[from].map((step, k) =>
        step?.to === to && oracle.isShortcut(k) === isShortcut ? step.cost : Infinity,
      ),
    );
  const between = oracle.steps.map((_, from) =>
    oracle.steps.map((_, to) =>
      from === to ? 0 : Math.min(...[false, true].map((kind) => (least(from, to, kind) + least(to, from, kind)) / 2)),
    ),
  );
  for (const cells of sites)
    for (const a of cells) for (const b of cells) between[oracle.indexOf(a)][oracle.indexOf(b)] = 0;
  for (const [via, onward] of between.entries())
    for (const row of between)
      for (let to = 0; to < row.length; to++) row[to] = Math.min(row[to], row[via] + onward[to]);
  return between;
}

/** Dreyfus and Wagner's recurrence, with nothing left out. */
function steinerCost(between, [root, ...others]) {
  const best = [];
  for (let subset = 1; subset < 2 ** others.length; subset++) {
    const met = between.map(() => Infinity);
    if (!(subset & (subset - 1))) met[others[Math.log2(subset)]] = 0;
    for (let half = (subset - 1) & subset; half; half = (half - 1) & subset)
      for (const at of met.keys()) met[at] = Math.min(met[at], best[half][at] + best[subset ^ half][at]);
    best[subset] = between.map((row) => Math.min(...row.map((cost, at) => cost + met[at])));
  }
  return best.at(-1)?.[root] ?? 0;
}

function problem(seed, count, height = 10, width = 12) {
  const random = new Random(seed);
  let options = random.rules(height, width, random.pick(4, 8, 16, 32));
  if (random.next() < 0.3) options = random.withBearings(options);
  if (options.charge === "visit") options.charge = "enter";
  const [router, oracle] = [withLines(createRouter(options)), new LineOracle(options)];
  const sites = Array.from({ length: count }, () =>
    Array.from({ length: random.pick(1, 1, 1, 3) }, () => random.cell(router)).filter((cell) => oracle.isOpen(...cell)),
  ).filter((cells) => cells.length);
  const between = distancesOf(oracle, sites);
  const nodes = sites.map(([cell]) => oracle.indexOf(cell));
  const groups = nodes.reduce((all, node) => {
    const own = all.find(([first]) => between[first][node] < Infinity) ?? all[all.push([]) - 1];
    own.push(node);
    return all;
  }, []);
  const network = router.network({ sites: sites.map((cells) => ({ cells })), junctions: true });
  return { oracle, sites, between, groups, network };
}

/** Each link joins its two nodes, by steps that cost what it says. */
function expectWhole({ oracle, sites, groups, network: { links, junctions, cost } }) {
  const nodes = [...sites, ...junctions.map((cell) => [cell])];
  expect(links).toHaveLength(nodes.length - groups.length);
  for (const { from, to, cost: own, route } of links) {
    expect([nodes[from].map(String), nodes[to].map(String)]).toEqual(
      [route.cells[0], route.cells.at(-1)].map((cell) => expect.arrayContaining([String(cell)])),
    );
    const back = route.shortcuts?.map((at) => route.cells.length - 2 - at);
    const costs = [oracle.walk(route.cells, {}, route.shortcuts), oracle.walk(route.cells.toReversed(), {}, back)];
    expect(own).toBeCloseTo((costs[0].cost + costs[1].cost) / 2, -Math.log10(1e-4 * own + 1e-6));
  }
  for (const at of junctions.keys())
    expect(links.filter(({ from, to }) => [from, to].includes(sites.length + at)).length).toBeGreaterThan(2);
  expectClose(
    cost,
    links.reduce((sum, link) => sum + link.cost, 0),
  );
}

test.each(seeds(60))("up to 8 sites are joined at the least cost (seed %i)", (seed) => {
  const solved = problem(seed, 2 + (seed % 7));
  const least = solved.groups.reduce((sum, group) => sum + steinerCost(solved.between, group), 0);
  expect(solved.network.exact).toBe(true);
  expect(Math.abs(solved.network.cost - least)).toBeLessThanOrEqual(2e-5 * least);
  expectWhole(solved);
});

test.each(seeds(30))("more sites are joined for no more than the tree of links between them (seed %i)", (seed) => {
  const solved = problem(seed, 14, 12, 14);
  const { between, groups, network } = solved;
  let tree = 0;
  for (const [first, ...left] of groups) {
    for (const joined = [first]; left.length; ) {
      const costs = left.map((node) => Math.min(...joined.map((other) => between[other][node])));
      tree += Math.min(...costs);
      joined.push(...left.splice(costs.indexOf(Math.min(...costs)), 1));
    }
  }
  expect(network.cost).toBeLessThanOrEqual(tree * (1 + 2e-5));
  expect(network.exact).toBe(groups.every((group) => group.length <= 8));
  expectWhole(solved);
});

test("across tiles, the corners of a square are joined by two junctions, and nine sites come near their best", () => {
  const router = withLines(createRouter({ width: 121, height: 121, moves: 32 }));
  const corners = [
    [10, 10],
    [10, 110],
    [110, 10],
    [110, 110],
  ];
  const { cost, junctions } = router.network({ sites: corners, junctions: true, straighten: true });
  expect([cost / 100, junctions.length]).toEqual([expect.closeTo(1 + Math.sqrt(3), 1.7), 2]);
  const lattice = [10, 60, 110].flatMap((row) => [10, 60, 110].map((col) => [row, col]));
  // The best on a plane is 7.464 sides, and the tree has 8.
  expect(router.network({ sites: lattice, junctions: true }).cost / 50).toBeLessThan(7.6);
});

test.each(seeds(15))("under turn limits, a tree is the cheapest by its links' true costs (seed %i)", (seed) => {
  const random = new Random(seed);
  const cost = random.rows(9, 9, () => random.pick(1, 1, 2, 5, Number.NaN));
  const [router, oracle] = [withLines(createRouter({ cost })), new LineOracle({ cost })];
  const sites = Array.from({ length: 5 }, () => random.cell(router));
  const turns = { turnCost: random.pick(0, 4), maxTurn: random.pick(45, 90) };
  const costs = sites.map((from) => sites.map((to) => oracle.front({ from, to, ...turns })[0]?.[0] ?? Infinity));
  const pairs = sites
    .flatMap((_, a) => sites.slice(0, a).map((_, b) => [costs[a][b], a, b]))
    .filter(([each]) => each < Infinity);
  let [groups, least] = [sites.map((_, at) => at), 0];
  for (const [each, a, b] of pairs.sort((x, y) => x[0] - y[0])) {
    if (groups[a] !== groups[b]) least += each;
    groups = groups.map((group) => (group === groups[a] ? groups[b] : group));
  }
  const tree = router.network({ sites, ...turns });
  expectClose(tree.cost, least);
  const branched = router.network({ sites, ...turns, junctions: true });
  expect([branched.exact, branched.cost <= tree.cost]).toEqual([false, true]);
  for (const { route, cost: own } of [...tree.links, ...branched.links])
    expectClose(oracle.walk(route.cells, turns).cost, own);
});

test.each([
  [{ moves: ["E", "S"] }, /both ways/],
  [{ charge: "visit" }, /mean or enter/],
])("junctions are refused under %j", (rules, message) =>
  expect(() =>
    withLines(createRouter({ cost: drawn("... ..."), ...rules })).network({
      sites: [
        [0, 0],
        [1, 2],
      ],
      junctions: true,
    }),
  ).toThrow(message),
);

test("straightened, a network is no dearer than the straightened tree, and is not called exact", () => {
  const router = withLines(createRouter({ width: 60, height: 30, moves: 4 }));
  const query = {
    sites: [
      [20, 15],
      [5, 55],
      [5, 30],
      [25, 55],
    ],
    straighten: true,
  };
  const { cost, exact } = router.network({ ...query, junctions: true });
  expect([cost <= router.network(query).cost, exact]).toEqual([true, false]);
});
