import { chargeBetween } from "../../cost/crossings.js";
import type { Rules } from "../../cost/rules.js";
import type { ClassTable } from "../../formats/tables/classes.js";
import { type Cell, type Layer, valueAt } from "../../grid/layer.js";
import { crossingOf, isMove, spanOf } from "../../grid/moves.js";
import type { ProfilePoint, Route } from "../../types/core.js";
import { type Burns, labelOf } from "./burns.js";
import { byCode } from "./values.js";

/** How much of a route lies on one class. What is no class of the table, such as a shortcut, has only a label. */
export interface ClassShare {
  class: number | null;
  label: string;
  length: number;
  cost: number;
}

/** The lengths and costs add up to the route's. A turn's cost counts where it is paid. */
export function byClass(
  route: Route,
  profile: ProfilePoint[],
  rules: Rules,
  { table, codes, burns, ground }: { table: ClassTable; codes?: Layer; burns: Burns; ground?: Burns },
): ClassShare[] {
  const rows = byCode(table, (row) => row);
  const shares = new Map<number | string, ClassShare>();
  const shareOf = (label: string, code?: number) => {
    const share = shares.get(code ?? label) ?? { class: code ?? null, label, length: 0, cost: 0 };
    shares.set(code ?? label, share);
    return share;
  };
  const shareAt = ([row, col]: Cell) => {
    const burn = burns.kinds[burns.overlay.markAt(row, col) - 1] ?? ground?.kinds[ground.overlay.markAt(row, col) - 1];
    if (burn) return shareOf(burn.label, burn.code);
    const found = codes && rows.get(valueAt(codes, row, col));
    return found ? shareOf(labelOf(found), found.code) : shareOf("no class");
  };
  const add = (share: ClassShare, length: number, cost: number) => {
    share.length += length;
    share.cost += cost;
  };

  add(shareAt(route.cells[0]), 0, route.costs[0]);
  const { tiling } = rules;
  const at = (name: "cost" | "surcharge" | "cycling", [row, col]: Cell) =>
    rules[name] ? valueAt(rules[name], row, col) : 0;
  for (let step = 0, point = 0; step < route.cells.length - 1; step++) {
    const [from, to] = [route.cells[step], route.cells[step + 1]];
    const move = { dRow: to[0] - from[0], dCol: tiling.shortWay(to[1] - from[1]) };
    const isShortcut = route.shortcuts?.includes(step);
    const span = isShortcut ? 1 : spanOf(move);
    // One of the 32 moves pays one friction for all its pieces.
    const pieces = isMove(move) ? 1 : span;
    const under = isShortcut ? [] : crossingOf(move).cells;
    const along = (part: number): Cell => [
      from[0] + (move.dRow * part) / pieces,
      from[1] + (move.dCol * part) / pieces,
    ];
    for (let piece = 0, next = 0, passed = 0; piece < pieces; piece++, point += span / pieces) {
      const length = profile[point + span / pieces].distance - profile[point].distance;
      let cost = profile[point + span / pieces].cost - profile[point].cost;
      if (isShortcut) {
        add(shareOf("shortcuts"), length, cost);
        continue;
      }
      const charge = Math.min(cost, chargeBetween(rules.crossings, along(piece), along(piece + 1)));
      if (charge) add(shareOf("crossings"), 0, charge);
      cost -= charge;

      const parts: { cell: Cell; part: number; weight: number }[] = [];
      for (; next < under.length; passed += under[next++].share * pieces) {
        const { dRow, dCol, share } = under[next];
        const cell: Cell = [from[0] + dRow, tiling.column(from[1] + dCol)];
        const part = Math.min(passed + share * pieces, piece + 1) - Math.max(passed, piece);
        const paid = rules.charge === "mean" ? part : 0;
        if (part > 1e-9) parts.push({ cell, part, weight: paid * at("cost", cell) + part * at("cycling", cell) });
        if (passed + share * pieces > piece + 1 + 1e-9) break;
      }
      // Every piece of a long step pays for the cell that the step enters.
      if (rules.charge !== "mean") parts.push({ cell: to, part: 0, weight: at("cost", to) });
      // A surcharge goes by length alone. What slope makes of the rest is shared by friction.
      const flat = parts.map(({ cell, part }) => part * length * at("surcharge", cell));
      const rest = cost - flat.reduce((sum, each) => sum + each, 0);
      const weight = parts.reduce((sum, each) => sum + each.weight, 0);
      for (const [i, { cell, part, weight: own }] of parts.entries())
        add(shareAt(cell), part * length, flat[i] + rest * (weight ? own / weight : part));
    }
  }
  return [...shares.values()].sort((a, b) => (a.class ?? Number.MAX_VALUE) - (b.class ?? Number.MAX_VALUE));
}
