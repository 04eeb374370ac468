import { groundMetres, isLonLat, WGS84 } from "../../crs/crs.js";
import type { Geometry } from "../../formats/features/feature.js";
import { Georeference, type Point } from "../../geo/georeference.js";
import { isOnEarth } from "../../geo/lonlat.js";
import { isRound } from "../../geo/round-world.js";
import { type Drawn, layersOf, reservingPeak } from "./features.js";
import { placed } from "./placed.js";
import { positioner } from "./positions.js";

const PIECE_LETTERS = 2 ** 15;

/** The text of a GeoJSON file, in pieces. */
export async function* geoJson(answer: Drawn): AsyncGenerator<string> {
  const { grid } = answer;
  const { width, height } = new Georeference(grid).metres();
  const isProjected = isOnEarth(grid) && grid.crs && !isLonLat(grid.crs);
  const placing = {
    position: await positioner(grid),
    turn: isOnEarth(grid) ? 360 : 0,
    isRound: isRound(grid),
    cellSize: isProjected ? Math.min(width, height) / groundMetres(WGS84) : undefined,
  };
  const expect = reservingPeak(answer);
  let text = '{"type":"FeatureCollection","features":[';
  let separator = "";
  for (const layer of layersOf(answer)) {
    for (const { properties, geometry } of placed(layer, placing, expect).features()) {
      text += `${separator}\n{"type":"Feature","properties":${JSON.stringify(properties)},`;
      text += `"geometry":{"type":"${geometry.type}","coordinates":`;
      for (const part of coordinatesText(geometry)) {
        text += part;
        if (text.length < PIECE_LETTERS) continue;
        yield text;
        text = "";
      }
      yield `${text}}}`;
      [text, separator] = ["", ","];
    }
  }
  yield `${text}\n]}\n`;
}

const coordinatesText = ({ type, coordinates }: Geometry): Iterable<string> =>
  type === "MultiPolygon" ? listText(coordinates, (rings) => listText(rings, ringText)) : [JSON.stringify(coordinates)];

function* listText<T>(items: Iterable<T>, textOf: (item: T) => Iterable<string>): Generator<string> {
  let count = 0;
  yield "[";
  for (const item of items) {
    if (count++) yield ",";
    yield* textOf(item);
  }
  yield "]";
}

function* ringText(pieces: Iterable<Point[]>): Generator<string> {
  let count = 0;
  for (const piece of pieces) if (piece.length) yield `${count++ ? "," : "["}${JSON.stringify(piece).slice(1, -1)}`;
  yield count ? "]" : "[]";
}
