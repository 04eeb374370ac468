// Siting with no candidates. A sample says which cells are worth a search of their own, and the best of those then climb
// to better neighbours.
import { isOpen } from "../../cost/rules.js";
import type { Cell } from "../../grid/layer.js";
import { TILE } from "../../grid/tile-layout.js";
import { tilesInOrder } from "../../runtime/tile-store.js";
import { needOf, part, type Task } from "../../search/task.js";
import type { Siting } from "../../types/studies.js";
import { type Searches, searchesHere } from "../searches.js";
import { greedyShare } from "./bound.js";
import { COVER, coverOf, peopleIn, takeShare } from "./cover.js";
import type { Headcount } from "./headcount.js";
import { Sample } from "./sample.js";

/** For each new place, so many of the sample's best cells are tried, and so many of those climb. */
const [TRIED, CLIMBERS] = [48, 4];
/** No cell is tried whose estimate is under this share of the best. */
const HOPELESS = 0.6;
/** About so many of the sample's squares lie across what a place covers. */
const SQUARES_ACROSS = 6;

export interface Choice extends Pick<Siting, "sites" | "candidates"> {
  added: number;
  /** No choice adds more. Infinity where nothing is proved. */
  most: number;
}

interface Trial {
  cell: Cell;
  people: number;
}

/** Those who are covered are taken from `people`. */
export function* siteAnywhere(people: Headcount, searches: Searches, count: number, within: number): Task<Choice> {
  const { graph } = people;
  const here = searchesHere(graph);
  const sample = yield* part(0, 0.6, Sample.of(people, searches, within));
  const side = Math.min(2 ** Math.round(Math.log2(Math.max(sample.span / SQUARES_ACROSS, 1))), TILE);
  const tried = new Set<string>();
  const sites: Siting["sites"] = [];
  let [added, bound] = [0, Infinity];
  while (sites.length < count) {
    const done = 0.6 + (0.4 * sites.length) / count;
    const leaders = yield* sample.leaders(side);
    const trials = new Trials(people, here, within, tried);
    const hopeful = leaders
      .slice(0, sample.isWhole ? 1 : TRIED)
      .filter((each) => each.people >= HOPELESS * leaders[0].people);
    // Those whom the sample missed can at least be covered where they live.
    yield* part(done, done, trials.add(hopeful.length ? hopeful.map(({ cell }) => cell) : yield* mostPeopled(people)));
    if (!sample.isWhole) yield* part(done, done, trials.climb(side));
    const [best] = trials.ranked;
    // No choice adds more than those so far, and the best single gain for each place.
    if (sample.isWhole || !best) bound = Math.min(bound, added + count * (best?.people ?? 0));
    if (!best?.people) break;
    const cover = yield* part(done, done, coverOf(graph, [best.cell], within));
    added += takeShare(cover, people, 1);
    sites.push({ candidate: sites.length, ...best });
    if (sites.length < count) yield* part(done, done, sample.cover(cover, here));
  }
  sample.release();
  if (sample.isWhole) bound = Math.min(bound, added / greedyShare(count));
  return { sites, added, most: bound, candidates: tried.size };
}

/** The true gains of cells, while no place is added. */
class Trials {
  /** The best first, and then in reading order. */
  readonly ranked: Trial[] = [];
  private readonly known = new Map<string, Trial>();

  constructor(
    private readonly people: Headcount,
    private readonly searches: Searches,
    private readonly within: number,
    private readonly tried: Set<string>,
  ) {}

  *add(cells: Cell[]): Task<void> {
    const { people, known, within } = this;
    const fresh = [...new Map(cells.map((cell) => [String(cell), cell])).values()].filter(
      (cell) => !known.has(String(cell)),
    );
    const plan = { sources: fresh.map((cell) => [cell]), targets: [], backward: true, within };
    const list = fresh.map((_, source) => ({ source }));
    yield* this.searches(COVER, plan, list, (index, result) => {
      const trial = { cell: fresh[index], people: peopleIn(new Int32Array(result), people) };
      known.set(String(trial.cell), trial);
      this.tried.add(String(trial.cell));
      this.ranked.push(trial);
    });
    this.ranked.sort((a, b) => b.people - a.people || a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
  }

  /** A pattern search: the leaders look round them at each stride until none finds better, and then at half of it. */
  *climb(side: number): Task<void> {
    const { rules, steps } = this.people.graph;
    const { tiling } = rules;
    for (let stride = Math.max(side / 2, 1); stride >= 1; stride /= 2) {
      for (let before = -1; this.ranked.length && this.ranked[0].people > before; ) {
        before = this.ranked[0].people;
        const around: Cell[] = [];
        for (const { cell } of this.ranked.slice(0, CLIMBERS)) {
          for (let way = 0; way < 9; way++) {
            const [row, col] = [
              cell[0] + stride * (Math.floor(way / 3) - 1),
              tiling.column(cell[1] + stride * ((way % 3) - 1)),
            ];
            if (!tiling.has(row, col)) continue;
            yield needOf(steps, steps.lazy, tiling.tileOf(row, col));
            if (isOpen(rules, row, col)) around.push([row, col]);
          }
        }
        yield* this.add(around);
      }
    }
  }
}

/** The open cell where most are left, if there is one. */
function* mostPeopled({ graph: { rules, steps }, tiles }: Headcount): Task<Cell[]> {
  let [most, best]: [number, Cell[]] = [0, []];
  for (const tile of tilesInOrder(tiles)) {
    yield needOf(steps, steps.lazy, tile);
    for (const [at, people] of (tiles.get(tile) as Float64Array).slice().entries()) {
      if (people <= most) continue;
      const cell: Cell = [rules.tiling.top(tile) + Math.floor(at / TILE), rules.tiling.left(tile) + (at % TILE)];
      if (isOpen(rules, ...cell)) [most, best] = [people, [cell]];
    }
  }
  return best;
}
