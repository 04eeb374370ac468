import { expect, test } from "vitest";
import { allocationOf } from "../../dist/analysis/access/capacity.js";
import { censusOf } from "../../dist/analysis/access/census.js";
import { Headcount } from "../../dist/analysis/access/headcount.js";
import { sitingOf } from "../../dist/analysis/access/locate.js";
import { densityOf } from "../../dist/analysis/density.js";
import { linkagesOf } from "../../dist/analysis/linkages/linkages.js";
import { searchesHere } from "../../dist/analysis/searches.js";
import { planOf } from "../../dist/analysis/site-search.js";
import { toLayer } from "../../dist/grid/layer.js";
import { batchOf } from "../../dist/pool/batch.js";
import { Pool } from "../../dist/pool/pool.js";
import { ExecutorSearches } from "../../dist/pool/searches.js";
import { runGivingWay } from "../../dist/search/task.js";
import { graphOf } from "../../dist/study/recipe.js";
import { Random } from "../../test/support/random.js";

test("studies give the same bits on this thread as on others, whose results come last first", async () => {
  const random = new Random(3);
  const grid = { width: 90, height: 70 };
  const [cost, people] = [1, 0].map((least) => toLayer(random.rows(70, 90, () => least + random.next())));
  const shortcuts = [{ from: [2, 2], to: [60, 80], cost: 5 }];
  const crossings = [
    {
      line: [
        [-1, 40.5],
        [50, 45.5],
      ],
      cost: 9,
    },
  ];
  const recipe = { grid, rules: { charge: "visit", shortcuts, crossings } };
  const graph = graphOf(recipe, { cost });
  const sites = Array.from({ length: 9 }, () => [random.cell(grid), random.cell(grid)]);
  const weights = sites.map(() => 100 * random.next());
  const census = censusOf(people);

  function* studies(searches) {
    const plan = { sources: sites, targets: [], backward: true, within: 30 };
    const results = [
      yield* allocationOf(searches, plan, yield* Headcount.of(graph, census), weights),
      yield* sitingOf(graph, searches, { count: 3, within: 20, census, existing: [], candidates: sites }),
      yield* linkagesOf(graph, searches, sites, { links: "neighbours", mosaic: true, within: 10 }),
      yield* densityOf(graph, searches, { ...planOf(sites, sites.slice(0, 5)), weights }),
    ];
    return JSON.stringify(results, (_, value) => value?.toArray?.().join() ?? value);
  }

  const pool = new Pool(2);
  const executorFor = (origin) => ({
    async run(searches, collector) {
      const outcomes = new Map();
      // As to a queue, searches travel as JSON.
      pool.run(origin.share(), batchOf(JSON.parse(JSON.stringify(searches))), (index, outcome) => {
        if (outcomes.set(index, outcome).size < searches.length) return;
        for (let last = searches.length - 1; last >= 0; last--) collector.take(last, outcomes.get(last));
      });
      await collector.complete;
    },
  });
  try {
    const elsewhere = new ExecutorSearches({ recipe, layers: { cost }, graph }, executorFor, () => ({}));
    expect(await runGivingWay(studies(elsewhere), {})).toBe(await runGivingWay(studies(searchesHere(graph)), {}));
  } finally {
    pool.close();
  }
});
