import { checkKeys } from "../check.js";
import { gradientReach } from "../cost/bearing-frames.js";
import { clearedCost, meanCost } from "../cost/cleared.js";
import { isWorthSteering, LeastCost } from "../cost/estimate.js";
import { farTilesOf } from "../cost/jumps.js";
import { measureRules } from "../cost/measures.js";
import { PricedSteps } from "../cost/priced-steps.js";
import { LAYERS, negativeValue, type Rules, startCharge } from "../cost/rules.js";
import { isShortcut, isTurn, moveOf } from "../cost/shortcuts.js";
import type { Steps } from "../cost/steps.js";
import { LeastcostError } from "../errors.js";
import { EditedLayer } from "../grid/edited-layer.js";
import type { Cell, Layer } from "../grid/layer.js";
import { checkCell } from "../grid/tiling.js";
import type { Edit, ProfilePoint, Route } from "../types/core.js";
import type { GrowLeg, Path } from "./legs.js";
import { profileOf } from "./profile.js";
import { isTimeToPause, PAUSE, type Task } from "./task.js";
import type { Update } from "./updates.js";

/** What a layer that was not given holds everywhere. */
const ABSENT = { cost: 1, surcharge: 0, cycling: 0, blocked: 0, elevation: 0, flowEast: 0, flowNorth: 0 };
const EDIT_KEYS = ["cell", ...LAYERS];

/** What a router prepares once and every query shares. */
export class Graph {
  readonly steps: Steps;
  readonly ascent?: Steps;
  /** Work that spans later updates can follow the chain from here. */
  lastUpdate: Update = { areas: [], tiles: [] };
  #knownLeast?: LeastCost;
  /** An elevation that loads may have let a route's cells go by the time that its profile is asked for. */
  readonly #keptProfiles = new WeakMap<readonly Cell[], ProfilePoint[]>();

  /** The layers as they were given and edited, before any clearance. */
  readonly given: Rules;

  constructor(
    readonly rules: Rules,
    /** A quicker search for routes that no bound steers. */
    readonly growUnsteered?: GrowLeg,
    StepsOf: new (rules: Rules) => Steps = PricedSteps,
  ) {
    this.given = rules.body ? { ...rules } : rules;
    this.#applyClearance();
    this.steps = new StepsOf(rules);
    if (rules.elevation) this.ascent = new PricedSteps(measureRules(rules, "ascent"));
  }

  get least(): LeastCost {
    this.#knownLeast ??= new LeastCost(this.rules);
    return this.#knownLeast;
  }

  /** The bound to steer a journey by. */
  leastFor(cellsApart: number): LeastCost {
    return isWorthSteering(this.rules, cellsApart) ? this.least : new LeastCost(this.rules, false);
  }

  /** Another friction of the same ground, as the traveller would feel it. */
  cleared(cost: Layer): Layer {
    return this.rules.body ? clearedCost(this.rules.body, { ...this.given, cost }) : cost;
  }

  startCharge = (row: number, col: number): number => startCharge(this.rules, row, col);

  /** Describes a path, as part of a task. */
  *walk({ start, moves }: Path, turnCost = 0): Task<Route> {
    const { steps, ascent, rules } = this;
    let row = start[0];
    let col = start[1];
    let cost = startCharge(rules, row, col);
    const cells: Route["cells"] = [[row, col]];
    const costs = [cost];
    const shortcuts: number[] = [];
    let length = 0;
    let climbed = 0;
    let turns = 0;
    let stepLength = 0;
    for (let index = 0, last = moves[0]; index < moves.length; last = moves[index++]) {
      const move = moves[index];
      const step = moveOf(rules, move);
      const turning = isTurn(last, move);
      if (turning) turns++;
      if (isShortcut(move)) shortcuts.push(index);
      if (!index || move !== last || rules.metres.vary) stepLength = rules.metres.from(row, col, step);
      length += stepLength;
      cost += (turning ? turnCost : 0) + steps.cost(row, col, move);
      if (ascent) climbed += ascent.cost(row, col, move);
      row += step.dRow;
      col = rules.tiling.column(col + step.dCol);
      cells.push([row, col]);
      if (isTimeToPause(costs.push(cost))) yield PAUSE;
    }
    const route: Route = { cost, length, ascent: climbed, turns, cells, costs };
    if (rules.shortcuts) route.shortcuts = shortcuts;
    if (rules.elevation?.load) this.#keptProfiles.set(cells, profileOf(rules, route));
    return route;
  }

  profileOf(route: Route): ProfilePoint[] {
    return route.samples ?? this.#keptProfiles.get(route.cells) ?? profileOf(this.rules, route);
  }

  update(edits: readonly Edit[]): void {
    for (const edit of edits) this.#check(edit);
    if (!edits.length) return;
    const { rules, ascent } = this;
    const { tiling } = rules;
    const margin = rules.halo + gradientReach(rules) + (rules.body?.extent ?? 0);
    const update: Update = { areas: [], tiles: [] };
    this.lastUpdate = this.lastUpdate.next = update;
    for (const edit of edits) {
      for (const name of LAYERS) {
        if (edit[name] === undefined) continue;
        const layer = this.given[name];
        const edited = layer instanceof EditedLayer ? layer : new EditedLayer(tiling, layer ?? ABSENT[name]);
        const isCheapest = name === "cost" && Number(edit.cost) < edited.least;
        if (isCheapest) this.#knownLeast = undefined;
        // A query's own measure of slope still reads the heights that were there before their first edit.
        update.isGlobal ||= isCheapest || (name === "elevation" && edited !== layer);
        edited.set(edit.cell, Number(edit[name]));
        rules[name] = this.given[name] = edited;
      }
      this.#applyClearance();
      if (ascent) ascent.rules.elevation = rules.elevation;
      const side = 2 * margin + 1;
      for (const touched of tiling.clipAround(edit.cell[0] - margin, edit.cell[1] - margin, side, side)) {
        update.areas.push(touched);
        for (const tile of tiling.tilesIn(touched)) {
          update.tiles.push(tile, ...farTilesOf(rules, tile));
          this.steps.forget(tile);
          ascent?.forget(tile);
        }
      }
    }
  }

  #applyClearance(): void {
    const { rules } = this;
    const given = this.given;
    if (!rules.body) return;
    rules.cost = clearedCost(rules.body, given);
    for (const name of ["surcharge", "cycling"] as const)
      rules[name] = given[name] && meanCost(rules.body, given, given[name]);
  }

  #check(edit: Edit): void {
    checkKeys(EDIT_KEYS, edit, "update");
    checkCell(this.rules.tiling, edit.cell, "The cell");
    if ((edit.elevation ?? edit.cycling) !== undefined && !this.rules.elevation) {
      throw new LeastcostError(
        "update cannot set an elevation or cycling on a router that was made with no elevation.",
      );
    }
    if ((edit.flowEast ?? edit.flowNorth) !== undefined && !this.rules.flowEast)
      throw new LeastcostError("update cannot set a flow on a router that was made with none.");
    for (const name of ["cost", "surcharge", "cycling"] as const) {
      const value = edit[name] ?? 0;
      if (value < 0 && value > -Infinity) throw negativeValue({ name: `The update's ${name}` }, ...edit.cell, value);
    }
  }
}
