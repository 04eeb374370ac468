const MAX_STEPS = 200;

/** Undo and redo over values that never change in place. */
export class History<Value> {
  /** Edits that name one run, such as the moves of a drag or the keys of a word, are one step. */
  run?: string;
  /** Counts steps in either direction. */
  steps = 0;
  private past: Value[] = [];
  private future: Value[] = [];

  constructor(public present: Value) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  edit(value: Value, run?: string): void {
    if (!run || run !== this.run) {
      this.past = [...this.past.slice(1 - MAX_STEPS), this.present];
      this.future = [];
      this.steps++;
    }
    Object.assign(this, { present: value, run });
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** Takes back the run that is under way, as if it had never begun. */
  abort(): void {
    if (this.run) this.step(this.past, []);
  }

  private step(from: Value[], to: Value[]): void {
    this.run = undefined;
    if (!from.length) return;
    to.push(this.present);
    this.present = from.pop() as Value;
    this.steps++;
  }
}
