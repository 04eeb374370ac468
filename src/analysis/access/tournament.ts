/** Finds the least of some keys as they change. Unlike a heap, it gives a tie to the first. */
export class Tournament {
  readonly keys: Float64Array;
  /** A binary tree of each match's winner, with the root at 1 and the entrants as its leaves. */
  private readonly winners: Int32Array;

  /** Every key starts at Infinity. */
  constructor(count: number) {
    const size = 2 ** Math.ceil(Math.log2(count || 1));
    this.keys = new Float64Array(size).fill(Infinity);
    this.winners = new Int32Array(2 * size);
    for (let node = 2 * size - 1; node > 0; node--)
      this.winners[node] = node < size ? this.winners[2 * node] : node - size;
  }

  /** -1 once every key is Infinity. */
  get winner(): number {
    return this.keys[this.winners[1]] < Infinity ? this.winners[1] : -1;
  }

  set(entrant: number, key: number): void {
    const { keys, winners } = this;
    keys[entrant] = key;
    for (let node = (keys.length + entrant) >> 1; node > 0; node >>= 1) {
      const left = winners[2 * node];
      const right = winners[2 * node + 1];
      winners[node] = left + (right - left) * +(keys[right] < keys[left]);
    }
  }
}
