import { describe, expect, test } from "vitest";
import { drawn, expectAllClose, expectClose, expectHonest } from "../../../test/support/expect.js";
import { Oracle } from "../../../test/support/oracle.js";
import { Random, seeds } from "../../../test/support/random.js";
import { withStudies } from "../../entries/studies.js";
import { createRouter } from "../../index.js";

const NONE = Infinity;
const studies = (options) => withStudies(createRouter(options));
const along = (...cols) => cols.map((col) => [0, col]);
const pairsOf = ({ links }) => links.map(({ from, to }) => `${from}-${to}`).join(" ");

function scene(seed) {
  const random = new Random(seed);
  const options = random.rules(random.int(3, 36), random.int(8, 45), 8);
  const oracle = new Oracle(options);
  const site = () => ({ cells: Array.from({ length: random.pick(1, 1, 3) }, () => random.cell(oracle)) });
  const sites = (count) => Array.from({ length: count }, site);
  return { random, options, oracle, router: studies(options), sites };
}

describe("linkages", () => {
  test("links the tree, neighbours or all", () => {
    const linked = (links) =>
      pairsOf(studies({ cost: drawn(".......#.") }).linkages({ sites: along(0, 6, 2, 8), links }));
    expect(["tree", "neighbours", "all"].map(linked)).toEqual(["0-2 2-1", "0-2 1-2", "0-1 0-2 1-2"]);
  });

  test.each([
    ["across the seam", { wrap: true }, "0-1 0-2 1-2"],
    ["by a shortcut", { shortcuts: [{ from: [0, 0], to: [0, 8], cost: 50 }] }, "0-1 0-2 1-2"],
    [
      "not over a fence",
      {
        crossings: [
          {
            line: [
              [-1, 2.5],
              [1, 2.5],
            ],
            cost: Infinity,
          },
        ],
      },
      "1-2",
    ],
  ])("sites are neighbours %s", (_, rules, pairs) => {
    const router = studies({ cost: drawn("........."), ...rules });
    expect(pairsOf(router.linkages({ sites: along(1, 4, 7), links: "neighbours" }))).toBe(pairs);
  });

  test("a site inside another is its neighbour", () => {
    const sites = [{ cells: along(0, 1, 2) }, [0, 1]];
    const { links } = studies({ cost: drawn("....") }).linkages({ sites, links: "neighbours" });
    expect(links).toMatchObject([{ from: 0, to: 1, cost: 0, straight: 0 }]);
  });

  test("the mosaic is what each cell adds to a link", () => {
    const router = studies({ cost: drawn("....  ....  ...."), moves: 4 });
    const { mosaic } = router.linkages({ sites: along(0, 2), mosaic: true, within: 2 });
    expect([...mosaic.toArray()]).toEqual([0, 0, 0, 2, 2, 2, 2, NONE, NONE, NONE, NONE, NONE]);
  });

  test.each(seeds(25))("agrees with the oracle, seed %i", (seed) => {
    const { random, options, oracle, router, sites: some } = scene(seed);
    const sites = some(5);
    const links = random.pick("tree", "neighbours", "neighbours", "all");
    const found = router.linkages({ sites, links, mosaic: true });
    const outs = sites.map(({ cells }) => oracle.surface(cells));
    const backs = sites.map(({ cells }) => oracle.surface(cells, true));
    const best = (from, to) => Math.min(...sites[to].cells.map((cell) => outs[from][oracle.indexOf(cell)]));
    const open = sites.map(({ cells }) => cells.filter((cell) => oracle.isOpen(...cell)));
    for (const { from, to, cost, route, straight } of found.links) {
      expectClose(cost, (best(from, to) + best(to, from)) / 2);
      expectClose(route.cost, best(from, to));
      expectHonest(oracle, route);
      if (typeof options.cellSize === "function") continue;
      const across = (a, b) => Math.min(Math.abs(a - b), options.wrap ? oracle.width - Math.abs(a - b) : Infinity);
      const gaps = open[from].flatMap(([r, c]) =>
        open[to].map(([row, col]) => oracle.metres(r, row - r, across(c, col))),
      );
      expectClose(straight, Math.min(...gaps));
    }

    // The cell itself is paid for on the way out, so the way on must not pay for it again.
    const extraAt = (at, { from, to }) =>
      outs[from][at] + backs[to][at] - oracle.startCharge(oracle.cellOf(at)) - best(from, to);
    const isOn = (at, { from, to }) => outs[from][at] + backs[to][at] < Infinity;
    const extras = outs[0].map((_, at) =>
      Math.min(...found.links.filter((link) => isOn(at, link)).map((link) => extraAt(at, link))),
    );
    // Errors go by the size of the sums, not of their differences.
    const scale = Math.max(1, ...found.links.map(({ route }) => 2 * route.cost));
    const whole = found.mosaic.toArray();
    expectAllClose(
      whole.map((extra) => extra + scale),
      extras.map((extra) => extra + scale),
    );
    for (const { route } of found.links) for (const cell of route.cells) expect(found.mosaic.at(cell)).toBe(0);

    const within = scale * random.pick(0.0137, 0.137);
    const cut = router.linkages({ sites, links, mosaic: true, within }).mosaic.toArray();
    expectAllClose(
      cut,
      whole.map((extra) => (extra <= within ? extra : NONE)),
    );
  });

  test.each(seeds(10))("neighbours are those whose catchments share a side, seed %i", (seed) => {
    const random = new Random(seed);
    const options = { cost: random.rows(40, 70, () => 1 + random.next()) };
    const oracle = new Oracle(options);
    const sites = Array.from({ length: 7 }, (_, i) => [random.int(0, 39), 10 * i + random.int(0, 9)]);
    const outs = sites.map((site) => oracle.surface([site]));
    const nearest = outs[0].map((_, at) => outs.reduce((best, out, i) => (out[at] < outs[best][at] ? i : best), 0));
    const sides = nearest.flatMap((a, at) =>
      [nearest[at + 70], (at + 1) % 70 ? nearest[at + 1] : a].map((b = a) => [a, b]),
    );
    const pairs = new Set(sides.filter(([a, b]) => a !== b).map((pair) => pair.sort().join("-")));
    expect(pairsOf(studies(options).linkages({ sites, links: "neighbours" }))).toBe([...pairs].sort().join(" "));
  });

  test("refuses a limit with no mosaic, and more links than it can hold", () => {
    const router = studies({ width: 300, height: 1 });
    expect(() => router.linkages({ sites: along(0, 1), within: 1 })).toThrow("within needs mosaic");
    expect(() => router.linkages({ sites: along(...new Array(201).keys()), links: "all" })).toThrow(
      "200 sites are the most",
    );
  });
});

describe("density", () => {
  const line = studies({ cost: drawn("......#.") });
  const counts = (query) => [...line.density(query).toArray()].map((count) => (count < NONE ? count : "-")).join("");

  test("counts both ends, and no route from a site to itself", () => {
    expect(counts({ from: along(0, 2, 4, 7) })).toBe("44644---");
    expect(counts({ from: along(0, 2, 4), within: 2 })).toBe("22422---");
    expect(counts({ from: along(0, 1, 4), closest: 2 })).toBe("23111---");
  });

  test("weighs a route by its start, from whichever side it searches", () => {
    expect(counts({ from: along(0, 5), to: along(3), weights: [2, 5] })).toBe("222755--");
    expect(counts({ from: along(3), to: along(0, 5), weights: [2] })).toBe("222422--");
  });

  test("leaves no gap under long moves, and counts a hairpin's cell once", () => {
    // Only a knight's move is gentle enough, so the route is 0,0 1,2 2,0.
    const elevation = [0, 10, 20].map((height) => [height, height, height]);
    const router = studies({ elevation, cellSize: 10, moves: 16, maxSlope: 0.46, blocked: drawn("001\n100\n001") });
    const found = router.density({ from: [[0, 0]], to: [[2, 0]] });
    expect([...found.toArray()]).toEqual([1, 1, NONE, NONE, 1, 1, 1, 1, NONE]);
  });

  test("follows a shortcut without counting the cells between", () => {
    const router = studies({ cost: drawn("..9999.."), shortcuts: [{ from: [0, 1], to: [0, 6], cost: 1 }] });
    expect([...router.density({ from: along(0, 7) }).toArray()]).toEqual([2, 2, NONE, NONE, NONE, NONE, 2, 2]);
  });

  test.each(seeds(25))("is the sum over the routes of the oracle, seed %i", (seed) => {
    const {
      random,
      options,
      sites,
      oracle: { height, width },
    } = scene(seed);
    // Ground with no ties, so that each pair has one best route.
    const cost = random.rows(height, width, () => 1 + random.next());
    const rules = {
      ...options,
      cost,
      edgeCost: undefined,
      shortcuts: options.shortcuts?.map((each) => ({ ...each, cost: 1 + each.cost })),
    };
    const oracle = new Oracle(rules);
    const [from, to] = [sites(random.int(1, 5)), sites(random.int(1, 5))];
    const weights = from.map(() => random.int(1, 9));
    const expected = new Array(oracle.width * oracle.height).fill(0);
    const backs = to.map(({ cells }) => oracle.surface(cells, true));
    for (const [i, { cells }] of from.entries()) {
      const out = oracle.surface(cells);
      for (const back of backs) {
        const through = out.map((total, at) =>
          total < NONE ? total + back[at] - oracle.startCharge(oracle.cellOf(at)) : NONE,
        );
        const best = Math.min(...through);
        const listed = [...through.keys()].filter((at) => through[at] < NONE && through[at] <= best * (1 + 1e-12));
        listed.sort((a, b) => out[a] - out[b]);
        const passed = listed.slice(1).flatMap((next, place) => {
          const [row, col] = oracle.cellOf(listed[place]);
          const isTaken = (step) => step?.to === next && step.cost <= (out[next] - out[listed[place]]) * (1 + 1e-9);
          const under = oracle.under[oracle.steps[listed[place]].findIndex(isTaken)] ?? [];
          return under.map(([r, c]) => oracle.indexOf([row + r, oracle.column(col + c)]));
        });
        for (const at of new Set([...listed, ...passed])) expected[at] += weights[i];
      }
    }
    expectAllClose(
      studies(rules).density({ from, to, weights }).toArray(),
      expected.map((count) => count || NONE),
    );
  });

  test("on free ground, each route is still counted once at each end", () => {
    const sites = [
      [0, 0],
      [39, 5],
      [20, 39],
    ];
    const found = studies({ cost: { width: 40, height: 40, values: new Float32Array(1600) } }).density({ from: sites });
    for (const site of sites) expect(found.at(site)).toBeGreaterThanOrEqual(4);
    expect(Math.max(...found.toArray().filter(Number.isFinite))).toBeLessThanOrEqual(6);
  });
});
