import { writeGeoPackage } from "../../formats/features/write-geopackage.js";
import { Georeference } from "../../geo/georeference.js";
import type { Cell } from "../../grid/layer.js";
import type { AnswerLayer } from "../answer.js";
import { type Drawn, layersOf, reservingPeak } from "./features.js";
import { placed } from "./placed.js";

/** The bytes of a GeoPackage in the grid's CRS. Since it keeps kinds apart, it also has the places of one cell. */
export function geoPackage(answer: Drawn): AsyncGenerator<Uint8Array> {
  const geo = new Georeference(answer.grid);
  const places: AnswerLayer = {
    name: "places",
    features: () =>
      (answer.variants ?? [{ name: undefined, answer }]).flatMap(({ name: variant, answer: own }) =>
        (own?.places ?? [])
          .filter(({ role, cells }) => role !== "best" && cells.length === 1)
          .map(({ name, role, cells, properties }) => ({
            properties: { ...(variant && { variant }), name, role: own?.legend?.[role] ?? role, ...properties },
            geometry: { type: "Point", coordinates: cells[0] },
          })),
      ),
  };
  const placing = { position: (cell: Cell) => geo.centre(cell), turn: geo.turn };
  const layers = layersOf(answer);
  if (!layers.some(({ name }) => name === places.name)) layers.push(places);
  const expect = reservingPeak(answer);
  return writeGeoPackage(
    layers.map((layer) => placed(layer, placing, expect)),
    answer.grid.crs,
    reservingPeak(answer),
  );
}
