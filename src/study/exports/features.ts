// An answer's features, described once for every format that holds them.

import { lazyOutlines } from "../../analysis/lazy-outlines.js";
import { unrolled } from "../../geo/round-world.js";
import { type Answer, type AnswerLayer, totalsOf, type Variant } from "../answer.js";
import { sayAmount } from "../words.js";

export type Drawn = Pick<Answer, "grid" | "unit"> &
  Partial<Pick<Answer, "result" | "levels" | "places" | "allRoutes" | "layers" | "legend" | "reserve" | "variants">> & {
    routes?: Iterable<Omit<Answer["routes"][number], "profile">>;
  };

/** From the bottom of a map to its top: outlines from the lowest up, the answer's further layers, routes and places. */
export function layersOf({
  grid,
  unit,
  result,
  levels = [],
  layers = [],
  routes = [],
  allRoutes,
  places = [],
  variants,
}: Drawn): AnswerLayer[] {
  if (variants) return layersOfAll(variants);
  return [
    {
      name: "outlines",
      *features(expect) {
        for (const { level, polygons } of result ? lazyOutlines(result, levels, expect) : [])
          yield {
            properties: { name: sayAmount(level, unit), level, unit },
            geometry: { type: "MultiPolygon", coordinates: polygons },
          };
      },
    },
    ...layers,
    {
      name: "routes",
      *features() {
        for (const { name, route, properties } of allRoutes?.() ?? routes) {
          // A line needs two positions, even where the route starts at its end.
          const coordinates = route.cells.length > 1 ? unrolled(route.cells, grid) : [route.cells[0], route.cells[0]];
          yield {
            properties: { name, ...totalsOf(route, unit), ...properties },
            geometry: { type: "LineString", coordinates },
          };
        }
      },
    },
    {
      name: "best",
      features: () =>
        places
          .filter(({ role }) => role === "best")
          .map(({ name, cells, properties }) => ({
            properties: { name, ...properties },
            geometry: { type: "Point", coordinates: cells[0] },
          })),
    },
  ];
}

/** Layers of one name become one, in which each feature has its variant. */
function layersOfAll(variants: Variant[]): AnswerLayer[] {
  const all = variants.flatMap(({ name, answer }) =>
    (answer ? layersOf(answer) : []).map((layer) => [name, layer] as const),
  );
  return [...new Set(all.map(([, { name }]) => name))].map((name) => ({
    name,
    *features(expect) {
      for (const [variant, layer] of all)
        for (const { geometry, properties } of layer.name === name ? layer.features(expect) : [])
          yield { geometry, properties: { variant, ...properties } };
    },
  }));
}

/** For memory that is taken, freed and taken again: reserves only what passes the most so far. */
export function reservingPeak({ reserve }: Drawn): (bytes: number) => void {
  let peak = 0;
  return (bytes) => {
    if (bytes <= peak) return;
    reserve?.(bytes - peak);
    peak = bytes;
  };
}
