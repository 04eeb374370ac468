/** A binary heap of integers, least key first. */
export class Heap {
  size = 0;
  // Plain arrays are far quicker to make than typed ones, which counts in a short query.
  private readonly keys = [Infinity];
  readonly #items = [0];

  get leastKey(): number {
    return this.size ? this.keys[0] : Infinity;
  }

  /** The item that `pop` would give. */
  get least(): number {
    return this.#items[0];
  }

  push(key: number, item: number): void {
    const { keys } = this;
    const items = this.#items;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] >= key; parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number {
    const { keys } = this;
    const items = this.#items;
    const top = items[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = items[size];
    return top;
  }
}
