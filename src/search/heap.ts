/** A binary heap of integers, least key first. */
export class Heap {
  size = 0;
  private keys = new Float64Array(8);
  private items = new Int32Array(8);

  get leastKey(): number {
    return this.size ? this.keys[0] : Infinity;
  }

  push(key: number, item: number): void {
    if (this.size === this.keys.length) {
      this.keys = doubled(this.keys);
      this.items = doubled(this.items);
    }
    const { keys, items } = this;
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
    const { keys, items } = this;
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

export function doubled<T extends Float64Array | Int32Array | Uint8Array>(values: T): T {
  const larger = new (values.constructor as new (length: number) => T)(2 * values.length);
  larger.set(values);
  return larger;
}
