// Opening a study tells its grid and its unit. What was typed for an earlier grid or unit keeps the meaning that it had.

import type { Cell } from "../../src/grid/layer.js";
import { STUDY_OPTIONS } from "../../src/job/job.js";
import { parsePoint } from "../../src/job/points.js";
import { hasUnit } from "../../src/job/units.js";
import { type Caller, groundOptionsOf } from "../worker/messages.js";
import { layersOf } from "./layers.js";
import { MODES } from "./modes.js";
import { type Lattice, type Painted, Positions, pointsOf } from "./positions.js";
import { filesFor, queryOf } from "./query.js";
import { kindOf, slotOf, takesPlaces } from "./slots.js";
import { isSuggested, jobOf, mapValues, type State, type Survey } from "./state.js";

export function surveyKey(state: State): string {
  const paths = layersOf(state).flatMap(({ slot, path }) => (slot in STUDY_OPTIONS ? path : []));
  const ids = [...filesFor(state, paths).values()].map(({ id }) => id);
  return JSON.stringify([groundOptionsOf(jobOf(state)), ids]);
}

const wantedBy = (state: State) => MODES[state.mode].suggests?.filter((key) => isSuggested(state, key)) ?? [];

/** Whether the job is whole: its study is known, and all that the page suggests for it. */
export function isSurveyed(state: State): boolean {
  const { survey, mode } = state;
  if (!MODES[mode]) return true;
  return survey?.key === surveyKey(state) && wantedBy(state).every((key) => slotOf(mode, key) in survey.suggested);
}

/** Gives what makes `asked` whole, and any later state of the same study. */
export async function survey(worker: Caller, asked: State, isKept = false): Promise<(state: State) => State> {
  const input = () => ({ query: queryOf(asked), wanted: wantedBy(asked), isOnHeights: asked.isOnHeights });
  const { grid, heights, suggested, unit, moves } = await worker.call("survey", input, isKept);
  const [key, positions] = [surveyKey(asked), await Positions.on(grid)];
  const onHeights = heights && (await Positions.on(heights));
  const added = Object.entries(suggested).map(([option, values]) => [
    slotOf(asked.mode, option),
    values.map((value) => (typeof value === "string" ? value : positions.placeAt(value))),
  ]);
  return (state) => {
    const { survey: last, painted } = state;
    const kept = last?.key === key ? last.suggested : {};
    const now = { key, positions, unit, moves, suggested: { ...kept, ...Object.fromEntries(added) } };
    const before = last ?? { positions: onHeights ?? positions, unit, values: state.values };
    const values = mapValues(state.values, (texts, slot) =>
      texts.map((text) => (before.values[slot]?.includes(text) ? inFull(slot, text, before, now) : text)),
    );
    return {
      ...state,
      values,
      painted: painted && paintedOn(painted, before.positions, positions),
      survey: { ...now, values },
      isOnHeights: undefined,
    };
  };
}

type Basis = Pick<Survey, "positions" | "unit">;

export const latticeKey = ({ width, height, transform, origin }: Lattice) => String([width, height, transform, origin]);

/** On a grid with no georeference, only an extent gives a cell another number. */
const shifted = ([row, col]: Cell, { grid: from }: Positions, { grid: to }: Positions): Cell => [
  row + from.origin[0] - to.origin[0],
  col + from.origin[1] - to.origin[1],
];

/** A cell of an earlier grid becomes its position, and a bare limit gets the unit that it was typed in. */
function inFull(slot: string, text: string, before: Basis, now: Basis): string {
  const point = takesPlaces(slot) ? parsePoint(text) : undefined;
  if (point?.kind === "cell" && latticeKey(before.positions.grid) !== latticeKey(now.positions.grid)) {
    const cell: Cell = [point.first, point.second];
    if (before.positions.grid.kind !== "cell") return before.positions.placeAt(cell);
    return `cell:${shifted(cell, before.positions, now.positions)}`;
  }
  const { unit, name } = kindOf(slot);
  if (unit !== "cost" || before.unit === now.unit || before.unit === "cost") return text;
  const withUnit = (amount: string) => (hasUnit(amount.replace("+", "")) ? amount : amount.trim() + before.unit);
  return name === "limits" ? text.split(",").map(withUnit).join() : withUnit(text);
}

/** Barriers go from cells to the map, and from the map to degrees, as soon as the grid says where they lie. */
function paintedOn(painted: Painted, before: Positions, now: Positions): Painted {
  const from = before.grid.kind === "cell" ? now : before;
  const kind = from.grid.kind;
  if (painted.kind === "lonlat" || (painted.kind === "map" && kind !== "lonlat")) return painted;
  const cellOf = (point: [number, number]) =>
    from === now && painted.kind === "cell" ? shifted(point, before, now) : from.cellOf(painted.kind, point);
  return {
    kind,
    strokes: painted.strokes.map((stroke) => pointsOf(stroke).flatMap((point) => from.exact(cellOf(point)))),
  };
}
