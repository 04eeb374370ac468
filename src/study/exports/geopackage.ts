import type { FeatureLayer } from "../../formats/features/feature.js";
import { writeGeoPackage } from "../../formats/features/write-geopackage.js";
import { Georeference } from "../../geo/georeference.js";
import type { Cell } from "../../grid/layer.js";
import { type Drawn, layersOf, placed } from "./features.js";

/** The bytes of a GeoPackage in the grid's CRS. Since it keeps kinds apart, it also has the places of one cell. */
export function geoPackage(answer: Drawn): AsyncGenerator<Uint8Array> {
  const geo = new Georeference(answer.grid);
  const places: FeatureLayer<Cell> = {
    name: "places",
    features: () =>
      (answer.places ?? [])
        .filter(({ role, cells }) => role !== "best" && cells.length === 1)
        .map(({ name, role, cells, properties }) => ({
          properties: { name, role: answer.legend?.[role] ?? role, ...properties },
          geometry: { type: "Point", coordinates: cells[0] },
        })),
  };
  const placing = { position: (cell: Cell) => geo.centre(cell), turn: geo.turn };
  const layers = layersOf(answer);
  if (!layers.some(({ name }) => name === places.name)) layers.push(places);
  return writeGeoPackage(
    layers.map((layer) => placed(layer, placing)),
    answer.grid.crs,
  );
}
