import type { Layer, Size } from "../../grid/layer.js";
import { constant } from "../../grid/views.js";
import type { Burns } from "./burns.js";
import { changedUnder, type Overlay } from "./overlay.js";

const [BARRIER, EXCLUDED] = [1, 2];

/** For a picture: 1 where a barrier closes a cell, 2 where an exclusion does, and NaN elsewhere. A bridge is open. */
export function closuresOf(size: Size, barriers: Overlay, burns: Burns, exclusions: Overlay): Layer {
  const mark = (value: number) => (values: Float64Array, start: number, end: number) => values.fill(value, start, end);
  const barred = changedUnder(barriers, constant(size, Number.NaN), mark(BARRIER));
  const bridged = changedUnder(burns.overlay, barred, (values, start, end, burn) =>
    values.fill(Number.isNaN(burns.kinds[burn - 1].price.friction) ? BARRIER : Number.NaN, start, end),
  );
  return changedUnder(exclusions, bridged, mark(EXCLUDED));
}
