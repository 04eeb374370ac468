/** Numbers in groups that are joined one by one: a union-find. */
export class Groups {
  private readonly leaders = new Map<number, number>();

  leaderOf(member: number): number {
    let at = member;
    for (let next = this.leaders.get(at); next !== undefined; next = this.leaders.get(at)) {
      this.leaders.set(at, this.leaders.get(next) ?? next);
      at = next;
    }
    return at;
  }

  /** Returns whether they were apart. */
  join(a: number, b: number): boolean {
    const [first, second] = [this.leaderOf(a), this.leaderOf(b)];
    if (first !== second) this.leaders.set(second, first);
    return first !== second;
  }
}
