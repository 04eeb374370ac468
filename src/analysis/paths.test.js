import { expect, test } from "vitest";
import { costsOf } from "../../dist/analysis/matrix.js";
import { pathsOf } from "../../dist/analysis/paths.js";
import { searchesHere } from "../../dist/analysis/searches.js";
import { planOf } from "../../dist/analysis/site-search.js";
import { readRules } from "../../dist/cost/rules.js";
import { Graph } from "../../dist/search/graph.js";
import { runNow } from "../../dist/search/task.js";
import { expectClose, expectHonest } from "../../test/support/expect.js";
import { Oracle } from "../../test/support/oracle.js";
import { Random } from "../../test/support/random.js";
import { Rig } from "../../test/support/rig.js";

test.each([
  [4, 7],
  [7, 4],
])("the paths of %i x %i sites come back from a file as from memory", (starts, ends) => {
  const random = new Random(starts);
  const size = { width: 300, height: 12 };
  // Neither a column nor the number of a shortcut fits a byte.
  const shortcuts = Array.from({ length: 280 }, (_, col) => ({ from: [col % 12, col], to: [5, col + 9], cost: 12 }));
  const options = { cost: random.rows(12, 300, () => 1 + 4 * random.next()), charge: "enter", shortcuts };
  const sites = (length) => [[[3, 299]], ...Array.from({ length: length - 1 }, () => [random.cell(size)])];
  const [from, to, oracle] = [sites(starts), sites(ends), new Oracle(options)];
  const plan = planOf(from, to);

  const [inMemory, onDisk] = [false, true].map((isFull) => {
    const rig = new Rig({ isFull });
    const graph = new Graph(readRules(options, rig.runtime));
    const pairs = [...runNow(costsOf(graph, searchesHere(graph), plan)).pairs()].reverse();
    const pathOf = runNow(pathsOf(graph, searchesHere(graph), plan, pairs));
    expect(rig.written > 0).toBe(isFull);
    return pairs.map((pair) => ({ pair, route: runNow(graph.walk(pathOf(pair))) }));
  });
  expect(onDisk).toEqual(inMemory);
  expect([onDisk.length, onDisk.some(({ route }) => route.shortcuts.length)]).toEqual([starts * ends, true]);
  for (const { pair, route } of onDisk) {
    expect([route.cells[0], route.cells.at(-1)]).toEqual([...from[pair.from], ...to[pair.to]]);
    expectClose(route.cost, pair.cost);
    expectHonest(oracle, route);
  }
});
