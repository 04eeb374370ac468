import { outlines } from "../../analysis/outlines.js";
import type { Point } from "../../geo/georeference.js";
import { type Answer, type Properties, totalsOf } from "../answer.js";
import { sayAmount } from "../words.js";
import { positioner } from "./positions.js";

export type Drawn = Pick<Answer, "grid" | "unit"> &
  Partial<Pick<Answer, "result" | "levels" | "places" | "allRoutes">> & {
    routes?: Iterable<Omit<Answer["routes"][number], "profile">>;
  };

/** The text of a GeoJSON file, a feature at a time: outlines from the lowest up, then routes, then the best point. */
export async function* geoJson({
  grid,
  unit,
  result,
  levels = [],
  routes = [],
  allRoutes,
  places = [],
}: Drawn): AsyncGenerator<string> {
  const position = await positioner(grid);
  let separator = "";
  const feature = (properties: Properties, type: string, coordinates: unknown) => {
    const text = `${separator}\n${JSON.stringify({ type: "Feature", properties, geometry: { type, coordinates } })}`;
    separator = ",";
    return text;
  };

  yield '{"type":"FeatureCollection","features":[';
  for (const { level, polygons } of result ? outlines(result, levels) : []) {
    const coordinates = polygons.map((rings) => rings.map((ring, i) => wound(ring.map(position), i === 0)));
    yield feature({ name: sayAmount(level, unit), level, unit }, "MultiPolygon", coordinates);
  }
  for (const { name, route, properties } of allRoutes?.() ?? routes) {
    // A line needs two positions, even where the route starts at its end.
    const cells = route.cells.length > 1 ? route.cells : [route.cells[0], route.cells[0]];
    yield feature({ name, ...totalsOf(route, unit), ...properties }, "LineString", cells.map(position));
  }
  for (const { name, cells, properties } of places.filter(({ role }) => role === "best")) {
    yield feature({ name, ...properties }, "Point", position(cells[0]));
  }
  yield "\n]}\n";
}

/** GeoJSON's outer rings run anticlockwise, and its holes clockwise. */
function wound(ring: Point[], isOuter: boolean): Point[] {
  let area = 0;
  for (let i = 1; i < ring.length; i++)
    area += (ring[i - 1][0] - ring[i][0]) * (ring[i - 1][1] + ring[i][1] - 2 * ring[0][1]);
  return area > 0 === isOuter ? ring : ring.reverse();
}
