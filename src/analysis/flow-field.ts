import type { Area } from "../grid/layer.js";
import { ceilingOf } from "../limit.js";
import type { Field } from "../search/field.js";
import type { Graph } from "../search/graph.js";
import { reopen } from "../search/mend.js";
import { allCells } from "../search/places.js";
import { runNow, type Task } from "../search/task.js";
import type { Update } from "../search/updates.js";
import type { Surface, SurfaceQuery } from "../types/core.js";
import type { FlowField } from "../types/game-loop.js";
import { fieldOf, sitesOf, surfaceOf } from "./surface.js";

export function* flowField(graph: Graph, { from, to, within }: SurfaceQuery): Task<FlowField> {
  // A game may move the cells that it passed in.
  const query = structuredClone({ from, to, within }) as SurfaceQuery;
  const sites = yield* sitesOf(graph, query);
  const field = yield* fieldOf(graph, query, sites);
  return new MendableSurface(graph, query, field, yield* surfaceOf(graph, query, sites, field));
}

/** Stands for the surface of a field, which is made anew each time that the field is mended. */
class MendableSurface implements FlowField {
  readonly width: number;
  readonly height: number;
  readonly #graph: Graph;
  readonly #query: SurfaceQuery;
  #field: Field;
  #surface: Surface;
  #update: Update;
  /** Not after a mending that failed, which leaves nothing to go on from. */
  #isWhole = true;

  constructor(graph: Graph, query: SurfaceQuery, field: Field, surface: Surface) {
    ({ width: this.width, height: this.height } = surface);
    this.#graph = graph;
    this.#query = query;
    this.#field = field;
    this.#surface = surface;
    this.#update = graph.lastUpdate;
  }

  mend(): void {
    if (this.#update.next) runNow(this.#mend());
  }

  *#mend(): Task<void> {
    const [graph, query] = [this.#graph, this.#query];
    const areas = [];
    for (let update = this.#update.next; update; update = update.next) areas.push(update.areas);
    const sites = yield* sitesOf(graph, query);
    const canReopen = this.#isWhole;
    this.#isWhole = false;
    if (canReopen && reopen(graph, this.#field, allCells(sites), areas.flat())) {
      yield* this.#field.grow({ limit: ceilingOf(query.within ?? Infinity) });
    } else {
      this.#field.release();
      this.#field = yield* fieldOf(graph, query, sites);
    }
    this.#surface = yield* surfaceOf(graph, query, sites, this.#field);
    this.#update = graph.lastUpdate;
    this.#isWhole = true;
  }

  get reached() {
    return this.#surface.reached;
  }

  get bounds() {
    return this.#surface.bounds;
  }

  at = (cell: readonly number[]) => this.#surface.at(cell);
  next = (cell: readonly number[]) => this.#surface.next(cell);
  route = (cell: readonly number[]) => this.#surface.route(cell);
  nearest = () => this.#surface.nearest();
  direction = () => this.#surface.direction();
  toArray = () => this.#surface.toArray();
  read = (area: Area, into: Float64Array, offset: number, stride: number) =>
    this.#surface.read(area, into, offset, stride);
}
