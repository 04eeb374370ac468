// Serves the people one slice of costs at a time, as if every pair of a cell and a place were taken from the cheapest up.
//
// Order matters only where several places reach a cell within the slice, or where a place may fill up in it. Those pairs
// are few, and are sorted. Every other cell goes whole to the one place that reaches it.
import { IN_TILE, TILE_BITS, TILE_CELLS } from "../../grid/tile-layout.js";
import { TileStore } from "../../runtime/tile-store.js";
import type { Headcount } from "./headcount.js";
import { SLICES, type Slices } from "./slices.js";

const CELL_BITS = 2 * TILE_BITS;
const IN_CELLS = TILE_CELLS - 1;
const NOBODY: Float64Array = new Float64Array(TILE_CELLS);
/** How many of a place's cells are looked at, to see whether most are empty. */
const SAMPLES = 32;
/** Leaves room for the rounding of a sum. */
const SURELY = 1 - 1e-9;

interface Contest {
  cost: number;
  place: number;
  cell: number;
}

export class Service {
  readonly served: Float64Array;
  /** The first place to serve each cell. */
  readonly servers: TileStore;
  /** While a slice is served, a cell that one place reaches is negated. One that several reach is NaN, and is kept here. */
  private readonly shared = new Map<number, number>();
  private contests: Contest[] = [];

  constructor(
    private readonly people: Headcount,
    private readonly capacities: readonly number[],
  ) {
    this.served = new Float64Array(capacities.length);
    this.servers = new TileStore(people.graph.steps.runtime);
  }

  roomAt(place: number): number {
    return this.capacities[place] - this.served[place];
  }

  /** Drops the cells where nobody is left, if that saves much memory. */
  peopled({ costs, cells, starts }: Slices): Slices {
    const sample = Array.from({ length: SAMPLES }, (_, i) => cells[Math.floor((i * cells.length) / SAMPLES)]);
    const held = sample.filter((cell) => this.peopleIn(cell >>> CELL_BITS)[cell & IN_CELLS]);
    if (2 * held.length > SAMPLES) return { costs, cells, starts };
    let count = 0;
    let tile = -1;
    let values = NOBODY;
    for (let slice = 0, i = 0; slice < SLICES; slice++) {
      for (const end = starts[slice + 1]; i < end; i++) {
        if (cells[i] >>> CELL_BITS !== tile) {
          tile = cells[i] >>> CELL_BITS;
          values = this.peopleIn(tile);
        }
        if (!values[cells[i] & IN_CELLS]) continue;
        costs[count] = costs[i];
        cells[count++] = cells[i];
      }
      starts[slice + 1] = count;
    }
    return { costs: costs.slice(0, count), cells: cells.slice(0, count), starts: starts.slice() };
  }

  /** `reached` has the slices of some of the places, at their indices. */
  serve(reached: Slices[], slice: number): void {
    const places = reached.flatMap((_, place) => (this.roomAt(place) > 0 ? place : []));
    const demands = places.map((place) => this.mark(reached[place], slice));
    for (const [i, place] of places.entries())
      this.take(reached[place], slice, place, demands[i] < SURELY * this.roomAt(place));
    for (const [cell, people] of this.shared) this.people.tiles.edit(cell >>> CELL_BITS)[cell & IN_CELLS] = people;
    this.shared.clear();
    this.settle();
  }

  private peopleIn(tile: number): Float64Array {
    return this.people.tiles.has(tile) ? this.people.tiles.edit(tile) : NOBODY;
  }

  /** Returns the most people that the place could be asked to serve. */
  private mark({ cells, starts }: Slices, slice: number): number {
    const { shared } = this;
    let demand = 0;
    let tile = -1;
    let values = NOBODY;
    for (let i = starts[slice], end = starts[slice + 1]; i < end; i++) {
      if (cells[i] >>> CELL_BITS !== tile) {
        tile = cells[i] >>> CELL_BITS;
        values = this.peopleIn(tile);
      }
      const at = cells[i] & IN_CELLS;
      const people = values[at];
      if (people > 0) {
        values[at] = -people;
        demand += people;
      } else if (people !== 0) {
        if (people < 0) shared.set(cells[i], -people);
        values[at] = Number.NaN;
        demand += shared.get(cells[i]) as number;
      }
    }
    return demand;
  }

  private take({ costs, cells, starts }: Slices, slice: number, place: number, hasRoom: boolean): void {
    let taken = 0;
    let tile = -1;
    let values = NOBODY;
    let servers = NOBODY;
    for (let i = starts[slice], end = starts[slice + 1]; i < end; i++) {
      if (cells[i] >>> CELL_BITS !== tile) {
        tile = cells[i] >>> CELL_BITS;
        servers = this.people.tiles.has(tile) ? this.servers.edit(tile) : NOBODY;
        values = this.peopleIn(tile);
      }
      const at = cells[i] & IN_CELLS;
      const people = -values[at];
      if (hasRoom && people > 0) {
        taken += people;
        values[at] = 0;
        if (servers[at] === Infinity) servers[at] = place;
      } else if (people !== 0) {
        values[at] = people;
        this.contests.push({ cost: costs[i], place, cell: cells[i] });
      }
    }
    this.served[place] += taken;
  }

  /** From the cheapest up, then by place, then in reading order. */
  private settle(): void {
    const { served, capacities, contests } = this;
    const { tiles, graph } = this.people;
    const rowOf = (cell: number) => graph.rules.tiling.top(cell >>> CELL_BITS) + ((cell >> TILE_BITS) & IN_TILE);
    contests.sort((a, b) => a.cost - b.cost || a.place - b.place || rowOf(a.cell) - rowOf(b.cell) || a.cell - b.cell);
    for (const { place, cell } of contests) {
      const values = tiles.edit(cell >>> CELL_BITS);
      const room = this.roomAt(place);
      const taken = Math.min(room, values[cell & IN_CELLS]);
      values[cell & IN_CELLS] -= taken;
      const servers = this.servers.edit(cell >>> CELL_BITS);
      if (taken > 0 && servers[cell & IN_CELLS] === Infinity) servers[cell & IN_CELLS] = place;
      served[place] = taken < room ? Math.min(served[place] + taken, capacities[place]) : capacities[place];
    }
    this.contests = [];
  }
}
