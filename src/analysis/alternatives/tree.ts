import { moveOf } from "../../cost/shortcuts.js";
import type { Cell } from "../../grid/layer.js";
import { NO_MOVE } from "../catchments.js";
import type { WayBack } from "../way-back.js";
import type { Band } from "./band.js";

/** A cell on the way back to a field's sources. */
export interface Branch {
  readonly cell: Cell;
  parent?: Branch;
  move: number;
  /** Metres from the source, and how many of them lie in the band. */
  length: number;
  shared: number;
  isNear: boolean;
  /** How many routes the band held when `shared` was worked out. */
  measured: number;
}

/** The part of a field's tree of routes that has been asked about. Routes share most of their way, and so its sums. */
export class Tree {
  private readonly branches = new Map<number, Branch>();

  constructor(private readonly wayBack: WayBack) {}

  measure(cell: Cell, band: Band, routes: number): Branch {
    const { rules } = this.wayBack.field.steps;
    const end = this.branchAt(cell);
    const stale = [];
    for (let branch: Branch | undefined = end; branch && branch.measured !== routes; branch = branch.parent) {
      stale.push(branch);
      if (branch.measured) continue;
      branch.move = this.wayBack.moveInto(branch.cell[0], branch.cell[1]);
      if (branch.move !== NO_MOVE) branch.parent = this.branchAt(this.wayBack.before(branch.cell, branch.move));
    }
    for (const branch of stale.reverse()) {
      const { parent, cell } = branch;
      branch.isNear = band.has(cell[0], cell[1]);
      if (parent && !branch.measured) {
        const from = this.wayBack.field.backward ? cell : parent.cell;
        branch.length = parent.length + rules.metres.from(...from, moveOf(rules, branch.move));
      }
      if (parent) branch.shared = parent.shared + (branch.isNear || parent.isNear ? branch.length - parent.length : 0);
      branch.measured = routes;
    }
    return end;
  }

  private branchAt(cell: Cell): Branch {
    const key = cell[0] * this.wayBack.field.tiling.width + cell[1];
    let branch = this.branches.get(key);
    if (!branch) {
      branch = { cell, parent: undefined, move: NO_MOVE, length: 0, shared: 0, isNear: false, measured: 0 };
      this.branches.set(key, branch);
    }
    return branch;
  }
}

/** The moves from a branch back to its source, and that source. */
export function followBack(branch: Branch): { moves: number[]; source: Cell } {
  const moves = [];
  for (; branch.parent; branch = branch.parent) moves.push(branch.move);
  return { moves, source: branch.cell };
}
