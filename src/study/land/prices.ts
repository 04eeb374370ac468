import { levelCostOf } from "../../cost/level.js";
import { slopesOf } from "../../cost/models.js";
import { LeastcostError } from "../../errors.js";
import type { ClassRow, ClassTable } from "../../formats/tables/classes.js";
import type { Mode } from "../../formats/tables/modes.js";
import type { Model } from "../../types/core.js";

/** What a kind of ground costs. A friction of NaN blocks. Motors pay by surcharge, which no slope changes. */
export interface Price {
  friction: number;
  surcharge: number;
  /** Seconds a metre by bicycle on the level. */
  cycling: number;
}

export const BLOCKED: Price = { friction: Number.NaN, surcharge: 0, cycling: 0 };

/** How effort is counted, before any ground is priced. */
export interface Effort {
  model?: Model;
  unit: string;
  perCell: boolean;
}

/** Turns frictions and speeds into prices, the same object for the same value. */
export class Prices {
  hasSpeeds = false;
  /** What a metre of level ground costs at a friction of 1. */
  readonly levelCost: number;
  private readonly known = new Map<string, Price>();

  constructor(private readonly effort: Effort) {
    const level = levelCostOf(effort.model && slopesOf(effort.model));
    this.levelCost = level < Infinity ? level : 0;
  }

  ofFriction(friction: number): Price {
    return this.of("friction", friction);
  }

  /** A speed holds on level ground, and on any slope by motor. */
  ofSpeed(kmh: number, mode: Mode, source: string): Price {
    this.useSpeeds(source);
    if (!kmh) return BLOCKED;
    if (mode === "walking" || !this.effort.model) return this.ofFriction(3.6 / kmh / this.levelCost);
    return this.of(mode === "motor" ? "surcharge" : "cycling", 3.6 / kmh);
  }

  ofClass({ value, mode }: ClassRow, table: ClassTable): Price {
    return table.holds === "speed" ? this.ofSpeed(value, mode, table.name) : this.ofFriction(value);
  }

  /** What a metre of level ground costs at a price. */
  onTheLevel({ friction, surcharge, cycling }: Price): number {
    return Number.isNaN(friction) ? Number.MAX_VALUE : friction * this.levelCost + surcharge + cycling;
  }

  /** Says that costs are now seconds, and refuses the rules under which they cannot be. */
  useSpeeds(source: string): void {
    const fault = (why: string) => new LeastcostError(`The speeds of ${source} ${why}.`);
    if (this.effort.perCell) throw fault("cannot go with --per cell, since they need metres: leave it out");
    if (this.effort.unit === "J/kg")
      throw fault("cannot go with a model that counts energy: choose one that counts time, such as tobler");
    if (!this.levelCost) throw fault("need a model in which level ground has a cost");
    this.hasSpeeds = true;
  }

  private of(part: keyof Price, value: number): Price {
    const price = this.known.get(`${part} ${value}`) ?? { friction: 0, surcharge: 0, cycling: 0, [part]: value };
    this.known.set(`${part} ${value}`, price);
    return price;
  }
}
