import { groundMetres, isLonLat, WGS84 } from "../../crs/crs.js";
import { Georeference } from "../../geo/georeference.js";
import { isOnEarth } from "../../geo/lonlat.js";
import { type Drawn, layersOf, placed } from "./features.js";
import { positioner } from "./positions.js";

/** The text of a GeoJSON file, a feature at a time. */
export async function* geoJson(answer: Drawn): AsyncGenerator<string> {
  const { grid } = answer;
  const { width, height } = new Georeference(grid).metres();
  const isProjected = isOnEarth(grid) && grid.crs && !isLonLat(grid.crs);
  const placing = {
    position: await positioner(grid),
    turn: isOnEarth(grid) ? 360 : 0,
    cellSize: isProjected ? Math.min(width, height) / groundMetres(WGS84) : undefined,
  };
  let separator = "";
  yield '{"type":"FeatureCollection","features":[';
  for (const layer of layersOf(answer)) {
    for (const feature of placed(layer, placing).features()) {
      yield `${separator}\n${JSON.stringify({ type: "Feature", ...feature })}`;
      separator = ",";
    }
  }
  yield "\n]}\n";
}
