// Zones, catchments and places as features, each with a row of figures.
import { type LabelOutline, outlinesByLabel } from "../../analysis/label-outlines.js";
import { wholeOf } from "../../grid/layer.js";
import { runNow } from "../../search/task.js";
import type { Reached } from "../../types/studies.js";
import type { AnswerLayer, Properties } from "../answer.js";
import { middleOf } from "../open-cell.js";
import type { Site } from "../places.js";
import type { StudyArea } from "../study.js";
import { sayAmount } from "../words.js";
import type { Zones } from "./zones.js";

/** What has no cell has no feature. */
export const polygonLayer = (name: string, outlinesOf: () => LabelOutline[], rows: Properties[]): AnswerLayer => ({
  name,
  *features(expect) {
    for (const [i, outline] of outlinesOf().entries())
      if (outline) yield { properties: rows[i], geometry: { type: "MultiPolygon", coordinates: outline(expect) } };
  },
});

export function zoneLayer({ graph }: StudyArea, { layer }: Zones, rows: Properties[]): AnswerLayer {
  const trace = () => runNow(outlinesByLabel(graph.rules.tiling, layer, wholeOf(layer), rows.length, 1));
  return polygonLayer("zones", trace, rows);
}

export const pointLayer = (name: string, sites: Site[], rows: Properties[]): AnswerLayer => ({
  name,
  features: () =>
    sites.map(({ cells }, i) => ({ properties: rows[i], geometry: { type: "Point", coordinates: middleOf(cells) } })),
});

/** With a field for each level, named for it. */
export function fieldsOf<T extends Partial<Reached>>({ levels = [], ...rest }: T, unit: string) {
  const nameOf = (level: number) => `within ${sayAmount(level, unit)}`;
  const names = levels.map(({ level }) => nameOf(level));
  // Levels that are close may be said alike.
  const areDistinct = new Set(names).size === names.length;
  const within = levels.map(({ level, people }, i) => [areDistinct ? names[i] : `within ${level}`, people]);
  return { ...rest, ...(Object.fromEntries(within) as Properties) };
}
