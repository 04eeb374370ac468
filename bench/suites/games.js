// Many routes on one map, beside the JavaScript pathfinders.

import { createRouter } from "../../dist/index.js";
import { Random } from "../../test/support/random.js";
import { GRIDS } from "../lib/grids.js";
import { movingAi } from "../lib/maps.js";
import { agree, figure, median, quantile, ratio, timed } from "../lib/measure.js";
import { PATHFINDERS } from "../peers/pathfinders.js";

/** Short routes have 5 to 30 steps. Long ones end at least half the map away. */
function queriesOn(router, random, short) {
  const queries = [];
  while (queries.length < (short ? 1000 : 100)) {
    const from = random.cell(router);
    const to = short ? from.map((at) => at + random.int(-24, 24)) : random.cell(router);
    if (to[0] < 0 || to[1] < 0 || to[0] >= router.height || to[1] >= router.width) continue;
    if (!short && Math.hypot(from[0] - to[0], from[1] - to[1]) < router.width / 2) continue;
    const route = router.route({ from, to });
    if (route && (!short || (route.cells.length > 5 && route.cells.length <= 31))) queries.push({ from, to });
  }
  return queries;
}

function costOf({ values, width }, cells) {
  const at = ([row, col]) => values[row * width + col];
  const step = (a, b) => (Math.hypot(a[0] - b[0], a[1] - b[1]) * (at(a) + at(b))) / 2;
  return cells.slice(1).reduce((sum, cell, index) => sum + step(cells[index], cell), 0);
}

/** One untimed pass, which warms the code up and checks each route; then one timed pass, unless a route was not the best. */
function trial(map, finder, queries, best) {
  for (const [index, query] of queries.entries()) {
    const cost = costOf(map, finder.cellsOf((finder.rehearse ?? finder.find)(query)));
    finder.tidy?.(query);
    if (cost > best[index] * (1 + 1e-6)) return undefined;
    agree(cost, best[index], `${map.name} from ${query.from} to ${query.to}`);
  }
  const times = queries.map((query) => {
    const { ms } = timed(() => finder.find(query));
    finder.tidy?.(query);
    return 1000 * ms;
  });
  return { median: median(times), p99: quantile(times, 0.99) };
}

/** Times the peers that find the best routes. One that is far behind on a tenth of the queries is spared the rest. */
function fastestOf(map, peers, queries, best) {
  const tried = (list, count) =>
    list.flatMap(({ name, finder }) => {
      const times = finder && trial(map, finder, queries.slice(0, count), best);
      return times ? [{ name, finder, ...times }] : [];
    });
  const sampled = tried(peers, queries.length / 10).sort((a, b) => a.median - b.median);
  const optimal = [];
  for (const peer of sampled) {
    const behind = optimal.some((other) => peer.median > 3 * other.median && peer.p99 > 1.5 * other.p99);
    if (!behind) optimal.push(...tried([peer], queries.length));
  }
  return optimal;
}

export default async function games({ maps, seed, table, highlight }) {
  const cover = GRIDS["land cover"](256, seed);
  const all = [
    ...(maps.length ? maps.map(movingAi) : [{ name: "maze", ...GRIDS.maze(255, seed), moves: 8 }]),
    { name: "weighted, 4 moves", ...cover, moves: 4, weighted: true },
    { name: "weighted, 8 moves", ...cover, moves: 8, weighted: true },
  ];
  const rows = [];
  for (const map of all) {
    const router = createRouter({ cost: map, moves: map.moves, corners: "avoid" });
    const ours = { find: (query) => router.route(query), cellsOf: (route) => route.cells };
    const peers = Object.entries(PATHFINDERS).map(([name, prepare]) => ({ name, finder: prepare(map) }));
    for (const short of [true, false]) {
      const queries = queriesOn(router, new Random(seed), short);
      const best = queries.map((query) => router.route(query).cost);
      const own = trial(map, ours, queries, best);
      const optimal = fastestOf(map, peers, queries, best);
      const columns = ["median", "p99"].flatMap((at) => {
        const [fastest] = optimal.toSorted((a, b) => a[at] - b[at]);
        if (at === "median" && !short && map === all[0])
          highlight(`Long routes on ${map.name}`, fastest.name, fastest[at] / own[at]);
        return [figure(own[at]), `${figure(fastest[at])} ${fastest.name}`, ratio(fastest[at] / own[at])];
      });
      rows.push([map.name, short ? "short" : "long", ...columns]);
    }
  }
  const columns = (at) => [`leastcost, ${at}`, "Fastest optimal peer", "Ratio"];
  table("Routes on game maps, µs a query", ["Map", "Routes", ...columns("median"), ...columns("p99")], rows);
}
