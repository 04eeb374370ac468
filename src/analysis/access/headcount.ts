import { TILE, TILE_CELLS } from "../../grid/tile-layout.js";
import { inTile } from "../../grid/tiling.js";
import { TileStore, tilesInOrder } from "../../runtime/tile-store.js";
import type { Graph } from "../../search/graph.js";
import { PAUSE, type Task } from "../../search/task.js";
import type { ResultGrid } from "../../types/core.js";
import type { Finding } from "../fold/finding.js";
import { TileGrid } from "../result-grid.js";
import type { Census } from "./census.js";

/** The people who are left in each cell, as some are served. Tiles where nobody lives take no room. */
export class Headcount {
  readonly tiles: TileStore;
  /** How many there were at first. */
  total = 0;

  private constructor(readonly graph: Graph) {
    this.tiles = new TileStore(graph.steps.runtime);
  }

  static *of(graph: Graph, census: Census): Task<Headcount> {
    const count = new Headcount(graph);
    yield* census((row, col, people, start, end) => {
      const values = count.tileOf(row, col);
      let sum = 0;
      for (let i = start, at = inTile(row, col); i < end; i++, at++) {
        values[at] += people[i];
        sum += people[i];
      }
      count.total += sum;
    });
    return count;
  }

  /** The people of a cell's tile, to change. */
  tileOf(row: number, col: number): Float64Array {
    const tile = this.graph.rules.tiling.tileOf(row, col);
    return this.tiles.has(tile) ? this.tiles.edit(tile) : this.tiles.edit(tile).fill(0);
  }

  /** Of those who are left. It is quicker than the census that they came from. */
  get census(): Census {
    const { tiles } = this;
    const { tiling } = this.graph.rules;
    return function* (visit) {
      for (const [done, tile] of tilesInOrder(tiles).entries()) {
        const [{ row, col, width, height }, people] = [tiling.areaOf(tile), tiles.get(tile) as Float64Array];
        for (let r = 0; r < height; r++) visit(row + r, col, people, r * TILE, r * TILE + width);
        yield { fraction: done / tiles.size };
      }
    };
  }

  /** The sum over a finding's cells of their values times their people. */
  weighedBy(finding: Finding): number {
    let sum = 0;
    finding.eachRun((tile, at, values) => {
      const people = this.tiles.get(tile);
      let part = 0;
      for (let i = 0; people && i < values.length; i++) if (values[i] < Infinity) part += values[i] * people[at + i];
      sum += part;
    });
    return sum;
  }

  *copy(): Task<Headcount> {
    const copy = new Headcount(this.graph);
    for (const tile of this.tiles.keys()) {
      copy.tiles.edit(tile).set(this.tiles.get(tile) as Float64Array);
      yield PAUSE;
    }
    return copy;
  }

  /** Ends the count, and gives those who are left. A cell with nobody has no value. */
  *finish(): Task<ResultGrid> {
    const { tiles } = this;
    for (const tile of [...tiles.keys()]) {
      const values = tiles.edit(tile);
      let empty = 0;
      for (let at = 0; at < TILE_CELLS; at++) {
        if (values[at] > 0) continue;
        values[at] = Infinity;
        empty++;
      }
      if (empty === TILE_CELLS) tiles.delete(tile);
      yield PAUSE;
    }
    return new TileGrid(this.graph.rules.tiling, tiles);
  }
}
