import type { Rules } from "../../cost/rules.js";
import { isInside } from "../../limit.js";
import type { Task } from "../../search/task.js";
import type { Route } from "../../types/core.js";
import type { Alternative } from "../../types/lines.js";
import type { Straightener } from "../straighten/journey.js";
import { Band } from "./band.js";

/** The most of its length that a route may have near earlier ones. */
export const MOST_SHARED = 0.5;

const repeatsIn = ({ cells }: Route): number => cells.length - new Set(cells.map(String)).size;

/** The routes that have been taken, cheapest first, and the rules that another must meet. */
export class Shortlist {
  routes: Alternative[] = [];
  /** Near any of them. */
  band: Band;
  private repeats = 0;

  constructor(
    private readonly rules: Rules,
    readonly count: number,
    readonly apart: number,
    /** The most that a route may cost, where the best costs `least`. */
    readonly limitFor: (least: number) => number,
    private readonly straighten?: Straightener,
  ) {
    this.band = new Band(rules, apart);
  }

  get isFull(): boolean {
    return this.routes.length >= this.count;
  }

  /** Returns whether the route was taken. */
  *offer(found: Route): Task<boolean> {
    // The best route may have to repeat cells, to leave a via point or to make a turn.
    if (!this.routes.length) this.repeats = repeatsIn(found);
    else if (repeatsIn(found) > this.repeats) return false;
    if (!this.straighten) return this.take(found);
    if (this.band.shareOf(found) > MOST_SHARED) return false;
    // On open ground, straightening pulls a route back to the best, unless it is held where it lies apart.
    return (
      this.take(yield* this.straighten(found)) || this.take(yield* this.straighten(found, this.placesApart(found)))
    );
  }

  /** The two ends and the middle of each stretch of a route that lies outside the band. */
  private placesApart({ cells }: Route): number[] {
    const isApart = cells.map(([row, col]) => !this.band.has(row, col));
    return isApart.flatMap((apart, first) => {
      if (!apart || isApart[first - 1]) return [];
      const last = [...isApart, false].indexOf(false, first) - 1;
      return [first, (first + last) >> 1, last];
    });
  }

  private take(route: Route): boolean {
    // The first stays first: it is the journey's route, even where another straightens to less.
    const [first, ...others] = [...this.routes, route];
    const sorted = [first, ...others.sort((a, b) => a.cost - b.cost)];
    const isLast = sorted.at(-1) === route;
    const band = isLast ? this.band : new Band(this.rules, this.apart);
    const routes = isLast ? [...this.routes] : [];
    for (const next of sorted.slice(routes.length)) {
      const shared = band.shareOf(next);
      if (shared > MOST_SHARED || !isInside(next.cost, this.limitFor(sorted[0].cost))) return false;
      routes.push({ ...next, shared });
      band.add(next);
    }
    [this.routes, this.band] = [routes, band];
    return true;
  }
}
