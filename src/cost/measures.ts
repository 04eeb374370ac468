import { checkOneOf } from "../check.js";
import { LeastcostError } from "../errors.js";
import { EditedLayer } from "../grid/edited-layer.js";
import type { Measure, ModelName } from "../types/core.js";
import { ASCENT, MODEL_NAMES, type Slopes, slopesOf } from "./models.js";
import { layerOn, type Rules } from "./rules.js";

/** A measure is priced as a cost is, under rules of its own. What blocks the cost is left to the cost's rules. */
export function measureRules(rules: Rules, measure: Measure): Rules {
  const { tiling, moves, halo, metres, elevation, shortcuts, runtime, watch } = rules;
  const byLength: Rules = {
    runtime,
    watch,
    tiling,
    moves,
    halo,
    metres,
    shortcuts,
    lengths: metres,
    corners: "squeeze",
    charge: "mean",
  };
  const bySlope = (slopes: Slopes): Rules => {
    if (elevation) return { ...byLength, elevation, slopes };
    throw new LeastcostError(`The measure ${typeof measure === "string" ? measure : "model"} needs an elevation.`);
  };

  if (typeof measure === "object" && measure !== null) {
    if ("edgeCost" in measure) return { ...byLength, edgeCost: measure.edgeCost };
    if ("model" in measure) return bySlope(slopesOf(measure.model));
    if ("cost" in measure) {
      const { lengths, corners, charge } = rules;
      return { ...byLength, lengths, corners, charge, cost: layerOn(tiling, measure.cost, "The measure") };
    }
  }
  if (measure === "length")
    return { ...byLength, shortcutCost: (move) => Math.fround(metres.from(...move.from, move)) };
  if (measure === "turns") return { ...byLength, cost: new EditedLayer(tiling, 0) };
  if (measure === "ascent") return bySlope(ASCENT);
  checkOneOf<Measure>(["length", "ascent", "turns", ...MODEL_NAMES], measure, "measure");
  return bySlope(slopesOf(measure as ModelName));
}
