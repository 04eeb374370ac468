import { linkOf, readLink } from "../state/link.js";
import type { State } from "../state/state.js";
import type { Workbench } from "../state/workbench.js";

/** Safari refuses more than a hundred changes of address in half a minute. */
const QUIET_MS = 350;

/** Keeps the state in the address, with an entry in the browser's history for each step. */
export class Address {
  private steps = 0;
  private quiet?: number;
  /** A link that was refused stays in the address until the next step, so that it can be mended or copied. */
  private isRefused = false;

  constructor(
    private readonly bench: Workbench,
    private readonly opening: State,
  ) {
    addEventListener("popstate", () => this.read((state) => bench.edit(state)));
  }

  /** A link that cannot be read leaves the state as it is, and says why. */
  read(take: (state: State) => void): void {
    const { bench } = this;
    const { files } = bench.state;
    try {
      const state = location.hash ? readLink(location.hash, files) : { ...this.opening, files };
      this.isRefused = false;
      // The entry that is in the address is this step's.
      this.steps = Infinity;
      take(state);
    } catch (error) {
      this.isRefused = true;
      bench.ask();
      bench.tell({ fault: error as Error });
    }
    this.steps = bench.history.steps;
  }

  write(): void {
    const { state, history: edits } = this.bench;
    const isNewStep = edits.steps > this.steps;
    if (this.bench.isMoving || (this.quiet && edits.run && this.bench.isBusy)) return;
    if (this.isRefused && !isNewStep) return;
    this.isRefused = false;
    const link = `#${linkOf(state)}`;
    if (isNewStep) this.steps = edits.steps;
    if (link === location.hash || (!location.hash && linkOf({ ...state, survey: undefined }) === linkOf(this.opening)))
      return;
    history[isNewStep ? "pushState" : "replaceState"](null, "", link);
    this.quiet = window.setTimeout(() => {
      this.quiet = undefined;
      this.write();
    }, QUIET_MS);
  }
}
