import { checkAtLeast } from "../check.js";
import { layerOn } from "../cost/rules.js";
import { type Cell, type Layer, readArea } from "../grid/layer.js";
import { TILE, TILE_CELLS } from "../grid/tile-layout.js";
import { TileStore } from "../runtime/tile-store.js";
import type { Graph } from "../search/graph.js";
import { Itinerary, type Path } from "../search/legs.js";
import { type Region, regionsOf } from "../search/places.js";
import { cheapestPath } from "../search/route.js";
import { PAUSE, part, type Task } from "../search/task.js";
import type { Reach, ReachQuery } from "../types/core.js";
import { TileGrid } from "./result-grid.js";
import { through } from "./through.js";

interface Candidate {
  cell: Cell;
  value: number;
  cost: number;
  home: Region;
}

export function* reach(graph: Graph, { from, within, best }: ReachQuery): Task<Reach> {
  const { tiling, elevation } = graph.rules;
  checkAtLeast(0, within ?? Number.NaN, "within");
  const values = best ? layerOn(tiling, best, "best") : elevation;
  const homes = yield* regionsOf(graph.steps, from, "from");
  let trips = new TileStore(graph.steps.runtime);
  let top: Candidate | undefined;
  // A round trip ends where it began, so each home is searched on its own.
  for (const [index, home] of homes.entries()) {
    const own = yield* part(index / homes.length, (index + 1) / homes.length, through(graph, home, home, within));
    if (!index) trips = own;
    for (const tile of own.keys()) {
      yield values?.load ? { layers: [values], area: tiling.areaOf(tile) } : PAUSE;
      const costs = own.get(tile) as Float64Array;
      if (values) top = bestIn(graph, tile, costs, values, home, top);
      if (!index) continue;
      const least = trips.edit(tile);
      for (let at = 0; at < TILE_CELLS; at++) least[at] = Math.min(least[at], costs[at]);
    }
    yield { fraction: (index + 1) / homes.length };
    if (index) own.release();
  }
  const grid = new TileGrid(tiling, trips);
  return top ? Object.assign(grid, { best: yield* withLegs(graph, top) }) : grid;
}

/** The highest value wins, then the cheapest trip, then the first cell in reading order. */
function bestIn(graph: Graph, tile: number, costs: Float64Array, values: Layer, home: Region, top?: Candidate) {
  const area = graph.rules.tiling.areaOf(tile);
  const inArea = graph.steps.runtime.memory.pinning(() => readArea(values, area));
  for (let r = 0; r < area.height; r++) {
    for (let c = 0; c < area.width; c++) {
      const [value, cost] = [inArea[r * area.width + c], costs[r * TILE + c]];
      if (cost === Infinity || !Number.isFinite(value)) continue;
      const [row, col] = [area.row + r, area.col + c];
      if (top && (top.value - value || cost - top.cost || row - top.cell[0] || col - top.cell[1]) >= 0) continue;
      top = { cell: [row, col], value, cost, home };
    }
  }
  return top;
}

function* withLegs(graph: Graph, { home, ...best }: Candidate): Task<Reach["best"]> {
  function* leg(from: Region, to: Region) {
    const path = yield* part(1, 1, cheapestPath(graph, new Itinerary(graph.rules.tiling.width, [from], [to])));
    return yield* graph.walk(path as Path);
  }
  const out = yield* leg(home, [best.cell]);
  const back = yield* leg([best.cell], home);
  // The cell where the legs meet is charged once, on the way out.
  const [charge] = back.costs;
  return { ...best, out, back: { ...back, cost: back.cost - charge, costs: back.costs.map((cost) => cost - charge) } };
}
