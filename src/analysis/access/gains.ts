import { PAUSE, type Task } from "../../search/task.js";
import { type Cover, peopleIn, takeShare } from "./cover.js";
import type { Headcount } from "./headcount.js";
import { Tournament } from "./tournament.js";

export interface Gain {
  candidate: number;
  people: number;
  cover: Cover;
}

/** The people whom each candidate would add. A gain can only fall, so an old one is counted again only when it leads. */
export class Gains {
  /** How many gains have been counted again. */
  recounts = 0;
  private readonly ranking: Tournament;
  /** How many changes there had been when each gain was counted. */
  private readonly countedAt: Int32Array;
  private changes = 0;

  constructor(
    private readonly people: Headcount,
    first: Float64Array,
    private readonly coverOf: (candidate: number) => Task<Cover>,
  ) {
    this.ranking = new Tournament(first.length);
    this.countedAt = new Int32Array(first.length);
    for (const [candidate, gain] of first.entries()) this.rank(candidate, gain);
  }

  /** The greatest gains, the first candidate's on a tie. Those of 0 are left out. */
  *best(count: number): Task<Gain[]> {
    const { ranking, countedAt, changes } = this;
    const best: Gain[] = [];
    for (let candidate = ranking.winner; candidate >= 0 && best.length < count; candidate = ranking.winner) {
      const cover = yield* this.coverOf(candidate);
      if (countedAt[candidate] === changes) {
        best.push({ candidate, people: -ranking.keys[candidate], cover });
        this.rank(candidate, 0);
      } else {
        this.rank(candidate, peopleIn(cover, this.people));
        countedAt[candidate] = changes;
        this.recounts++;
      }
      yield PAUSE;
    }
    for (const { candidate, people } of best) this.rank(candidate, people);
    return best;
  }

  /** Takes away a share of the people in a cover, and returns how many. */
  take(cover: Cover, share: number): number {
    this.changes++;
    return takeShare(cover, this.people, share);
  }

  private rank(candidate: number, gain: number): void {
    this.ranking.set(candidate, gain > 0 ? -gain : Infinity);
  }
}
