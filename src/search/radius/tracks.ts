import type { Rules } from "../../cost/rules.js";
import { moveOf } from "../../cost/shortcuts.js";
import { follows, meet, type Straight } from "../../grid/meetings.js";
import { type Move, spanOf } from "../../grid/moves.js";
import type { Allowance } from "../allowance.js";
import { NONE } from "../budget/labels.js";
import { doubled } from "../doubled.js";
import { stepsAfter, stepsBefore } from "./manoeuvres.js";
import { Position } from "./runs.js";
import type { States } from "./states.js";

const FIRST_CAPACITY = 1024;
/** With what a search holds beside them, and room for the old arrays while they are copied. */
const BYTES_EACH = 64;

/** How each of a search's labels came about: a tree of manoeuvres. */
export class Tracks {
  state = new Int32Array(FIRST_CAPACITY);
  spare = new Float64Array(FIRST_CAPACITY);
  /** For the search to chain labels by. */
  next = new Int32Array(FIRST_CAPACITY);
  private parent = new Int32Array(FIRST_CAPACITY);
  private manoeuvre = new Int32Array(FIRST_CAPACITY);
  /** Of labels that were checked for loops: the manoeuvres and the cells since the start, and a far ancestor. */
  private lineage = new Int32Array(0);
  private bytes = 0;
  private readonly at = new Position();

  constructor(
    private readonly rules: Rules,
    /** As the search takes them. */
    private readonly moves: readonly Move[],
    private readonly states: States,
    private readonly allowance: Allowance,
  ) {}

  /** Labels are numbered from 0 up, with no gaps. */
  set(label: number, parent: number, state: number, spare: number, manoeuvre: number): void {
    if (label === this.state.length) this.grow();
    this.state[label] = state;
    this.spare[label] = spare;
    this.parent[label] = parent;
    this.manoeuvre[label] = manoeuvre;
  }

  /** The labels that lead to one, from the first. */
  chainTo(label: number): number[] {
    const chain = [];
    for (; label !== NONE; label = this.parent[label]) chain.push(label);
    return chain.reverse();
  }

  /** In the search's order. */
  movesTo(label: number): number[] {
    return this.chainTo(label).flatMap((each) => {
      const [parent, manoeuvre] = [this.parent[each], this.manoeuvre[each]];
      if (parent === NONE) return [];
      if (manoeuvre < 0) return -manoeuvre;
      const run = (steps: number, from: number) => Array(steps).fill(this.states.headingOf(this.state[from]));
      return [...run(stepsBefore(manoeuvre), parent), ...run(stepsAfter(manoeuvre), each)];
    });
  }

  /** Whether a label's last manoeuvre meets the way there. Its parent must have been asked first. */
  loops(label: number): boolean {
    const { states, at, parent } = this;
    const { tiling } = this.rules;
    states.locate(this.state[label], at);
    const { row, col } = at;
    const own = this.straightsOf(label, 0, 0);
    const reach = this.enrol(label);
    const { lineage } = this;
    let later: Straight | undefined = own[0];
    for (let earlier = parent[label]; own.length && earlier !== NONE && parent[earlier] !== NONE; ) {
      states.locate(this.state[earlier], at);
      const dRow = at.row - row;
      const dCol = tiling.shortWay(at.col - col);
      // What lies farther off than the way back to an ancestor is long cannot come near.
      const clear = Math.max(Math.abs(dRow), Math.abs(dCol)) - reach;
      const far = lineage[3 * earlier + 2];
      if (clear > lineage[3 * earlier + 1] - lineage[3 * far + 1]) {
        earlier = far;
        later = undefined;
        continue;
      }
      const isNear = clear <= lineage[3 * earlier + 1] - lineage[3 * parent[earlier] + 1];
      const straights = isNear ? this.straightsOf(earlier, dRow, dCol) : [];
      for (const straight of straights) {
        const joins = later && straight === straights.at(-1);
        const opens = parent[parent[earlier]] === NONE && straight === straights[0];
        for (const mine of own) {
          if (joins && mine === later) continue;
          if (meet(mine, straight) && !(opens && mine === own.at(-1) && follows(mine, straight))) return true;
        }
      }
      earlier = parent[earlier];
      later = undefined;
    }
    return false;
  }

  release(): void {
    this.allowance.give(this.bytes);
  }

  /** Those of a label's last manoeuvre, were it to end at this row and column. A shortcut has none on the ground. */
  private straightsOf(label: number, row: number, col: number): Straight[] {
    const [parent, manoeuvre] = [this.parent[label], this.manoeuvre[label]];
    const straights: Straight[] = [];
    const add = (steps: number, from: number) => {
      const move = this.moves[this.states.headingOf(this.state[from])];
      const [dRow, dCol] = [steps * move.dRow, steps * move.dCol];
      row -= dRow;
      col -= dCol;
      if (steps) straights.unshift({ row, col, dRow, dCol });
    };
    if (parent === NONE || manoeuvre < 0) return straights;
    add(stepsAfter(manoeuvre), label);
    add(stepsBefore(manoeuvre), parent);
    return straights;
  }

  /** Gives a label the ancestor of a skew-binary list, by which any is a few hops away. Returns its own cells. */
  private enrol(label: number): number {
    if (this.lineage.length <= 3 * label) {
      const known = this.lineage;
      this.lineage = new Int32Array(3 * this.state.length);
      this.lineage.set(known);
    }
    const { lineage } = this;
    const [parent, manoeuvre] = [this.parent[label], this.manoeuvre[label]];
    if (parent === NONE) {
      lineage.set([0, 0, label], 3 * label);
      return 0;
    }
    const spanBy = (from: number) => spanOf(this.moves[this.states.headingOf(this.state[from])]);
    const cells =
      manoeuvre < 0
        ? spanOf(moveOf(this.rules, -manoeuvre))
        : stepsBefore(manoeuvre) * spanBy(parent) + stepsAfter(manoeuvre) * spanBy(label);
    const far = lineage[3 * parent + 2];
    const farther = lineage[3 * far + 2];
    lineage[3 * label] = lineage[3 * parent] + 1;
    lineage[3 * label + 1] = lineage[3 * parent + 1] + cells;
    lineage[3 * label + 2] =
      lineage[3 * parent] - lineage[3 * far] === lineage[3 * far] - lineage[3 * farther] ? farther : parent;
    return cells;
  }

  private grow(): void {
    this.allowance.takeResident(BYTES_EACH * this.state.length);
    this.bytes += BYTES_EACH * this.state.length;
    this.state = doubled(this.state);
    this.spare = doubled(this.spare);
    this.next = doubled(this.next);
    this.parent = doubled(this.parent);
    this.manoeuvre = doubled(this.manoeuvre);
  }
}
