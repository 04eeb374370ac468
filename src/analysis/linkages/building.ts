// A link as a journey of its own.
import type { Region } from "../../search/places.js";
import type { Building } from "../../types/lines.js";
import type { Pair } from "../searches.js";

export const countsTurns = ({ turnCost, maxTurn, minRadius }: Building): boolean =>
  Boolean(turnCost || minRadius) || maxTurn !== undefined;

export const journeyOf = (
  ends: readonly Region[],
  { from, to }: Pair,
  { turnCost, maxTurn, minRadius, straighten }: Building,
) => ({
  ...{ from: { cells: ends[from] }, to: { cells: ends[to] } },
  ...{ turnCost, maxTurn, minRadius, straighten },
});
