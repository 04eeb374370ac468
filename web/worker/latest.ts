/** Remembers the latest thing made. A failure is not remembered. */
export class Latest<Value> {
  private held?: { key: string; value: Value };

  has(key: string): boolean {
    return this.held?.key === key;
  }

  async get(key: string, make: () => Promise<Value>): Promise<Value> {
    if (this.held?.key !== key) {
      this.held = undefined;
      this.held = { key, value: await make() };
    }
    return this.held.value;
  }
}
