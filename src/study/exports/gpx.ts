import { LeastcostError } from "../../errors.js";
import { escapeXml } from "../../formats/escape-xml.js";
import type { Grid } from "../../geo/georeference.js";
import { isOnEarth } from "../../geo/lonlat.js";
import type { Cell } from "../../grid/layer.js";
import type { Answer } from "../answer.js";
import { sayRoute } from "../words.js";
import { positioner, wrap } from "./positions.js";

export function checkGpx(grid: Grid): void {
  if (!isOnEarth(grid))
    throw new LeastcostError(
      `GPX holds longitudes and latitudes, but ${grid.name} has no CRS: give one with --crs, or write .geojson.`,
    );
}

/** The text of a GPX 1.1 file: a waypoint for each place of one cell, and a track for each route. */
export async function* gpx({ grid, unit, elevation, routes, allRoutes, places }: Answer): AsyncGenerator<string> {
  checkGpx(grid);
  const position = await positioner(grid);
  const at = (cell: Cell) => {
    const [lon, lat] = position(cell);
    return `lat="${lat.toFixed(8)}" lon="${wrap(lon).toFixed(8)}"`;
  };
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<gpx version="1.1" creator="leastcost" xmlns="http://www.topografix.com/GPX/1/1">\n';
  for (const { name, role, cells } of places.filter((place) => place.cells.length === 1)) {
    yield `<wpt ${at(cells[0])}><name>${escapeXml(/^\d+$/.test(name) ? `${role} ${name}` : name)}</name><type>${role}</type></wpt>\n`;
  }
  for (const { name, route, profile, unit: own = unit } of allRoutes?.() ?? routes) {
    const points = profile().map((point) => {
      const height = Number.isFinite(point.elevation) ? `<ele>${Number(point.elevation?.toFixed(2))}</ele>` : "";
      return `<trkpt ${at(point.at)}>${height}</trkpt>\n`;
    });
    const description = sayRoute(route, own, Boolean(elevation));
    yield `<trk><name>${escapeXml(name)}</name><desc>${description}</desc><trkseg>\n${points.join("")}</trkseg></trk>\n`;
  }
  yield "</gpx>\n";
}
