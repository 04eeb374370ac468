import { expect, test } from "vitest";
import { allocationOf } from "../../dist/analysis/access/capacity.js";
import { censusOf } from "../../dist/analysis/access/census.js";
import { Headcount } from "../../dist/analysis/access/headcount.js";
import { sitingOf } from "../../dist/analysis/access/locate.js";
import { decayedOf } from "../../dist/analysis/fold/decay.js";
import { densityOf } from "../../dist/analysis/fold/density.js";
import { rankedOf } from "../../dist/analysis/fold/rank.js";
import { ROUTE_RUNS, SURFACE_RUNS, sharesOf } from "../../dist/analysis/fold/runs.js";
import { linkagesOf } from "../../dist/analysis/linkages/linkages.js";
import { searchesHere } from "../../dist/analysis/searches.js";
import { planOf } from "../../dist/analysis/site-search.js";
import { toLayer } from "../../dist/grid/layer.js";
import { Collector } from "../../dist/queue/collector.js";
import { pack, unpack } from "../../dist/queue/parcel.js";
import { searcherOf, workloadOf } from "../../dist/queue/workload.js";
import { Runtime } from "../../dist/runtime/runtime.js";
import { runGivingWay } from "../../dist/search/task.js";
import { graphOf } from "../../dist/study/recipe.js";
import { Random } from "../../test/support/random.js";

test("studies give the same bits here as from a parcel, whose results come last first and twice", async () => {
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

  const runs = { runs: 4, noise: { cost: 0.3, range: 8 } };

  function* studies(searches) {
    const plan = { sources: sites, targets: [], backward: true, within: 30 };
    const results = [
      yield* allocationOf(searches, plan, yield* Headcount.of(graph, census), weights),
      yield* sitingOf(graph, searches, { count: 3, within: 20, census, existing: [], candidates: sites }),
      yield* linkagesOf(graph, searches, sites, {
        links: "neighbours",
        mosaic: true,
        within: 10,
        restore: { radius: 3, friction: 0 },
      }),
      yield* densityOf(graph, searches, { ...planOf(sites, sites.slice(0, 5)), weights }),
      yield* rankedOf(graph, searches, { ...plan, within: Infinity, rank: 3 }),
      yield* decayedOf(graph, searches, { ...plan, decay: "gaussian" }, { weights }),
      yield* sharesOf(graph, searches, SURFACE_RUNS, { ...plan, ...runs }),
      yield* sharesOf(graph, searches, ROUTE_RUNS, {
        ...planOf([sites[0]], [sites[1]]),
        ...runs,
        turns: { turnCost: 1 },
      }),
    ];
    return JSON.stringify(results, (_, value) => value?.toArray?.().join() ?? value);
  }

  const runtime = new Runtime();
  async function work(kind, plan, list, take) {
    const { run, pieces } = pack(workloadOf({ recipe, layers: { cost }, grid, graph }, plan), "1");
    const searcher = await searcherOf(await unpack(run, async (hash) => pieces.get(hash)), runtime);
    // As to a queue, searches travel as JSON.
    const sent = JSON.parse(JSON.stringify(list.map((search) => ({ ...search, kind: kind.name }))));
    const outcomes = [
      ...(await Promise.all(sent.map((search) => runGivingWay(searcher(search), {})))).entries(),
    ].reverse();
    const use = (index, bytes) => take(index, kind.codec?.unpack(bytes.slice().buffer) ?? bytes.slice().buffer);
    const collector = new Collector(list.length, use, (_, failure) => expect.fail(failure), {});
    for (const [index, outcome] of [...outcomes, ...outcomes]) collector.take(index, outcome);
    expect(collector.isComplete).toBe(true);
  }
  function* elsewhere(...given) {
    yield { until: work(...given) };
  }
  expect(await runGivingWay(studies(elsewhere), {})).toBe(await runGivingWay(studies(searchesHere(graph)), {}));
});
