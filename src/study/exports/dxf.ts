import { Colors, DxfWriter, point3d, Units } from "@tarikjabiri/dxf";
import { isLonLat } from "../../crs/crs.js";
import { Georeference, type Point } from "../../geo/georeference.js";
import { unrolled } from "../../geo/round-world.js";
import type { Cell } from "../../grid/layer.js";
import type { Answer, Marker, NamedRoute } from "../answer.js";

/** The library holds each vertex as objects, and then as text. */
const VERTEX_BYTES = 2000;
const UNITS: [metres: number, Units][] = [
  [1, Units.Meters],
  [0.3048, Units.Feet],
  [1200 / 3937, Units.USSurveyFeet],
  [1000, Units.Kilometers],
];
/** An arc that the map stretches by less than this share is still a circle. */
const ROUND = 2e-3;
const CHORDS = 16;
const MAX_LETTERS = 35;

type Drawn = Pick<Answer, "grid" | "allRoutes" | "compared" | "reserve"> & {
  routes: Iterable<NamedRoute>;
  places?: readonly Marker[];
};

/** The text of a DXF in the grid's CRS: each route as a 3D polyline and, where it has a radius, its plan. */
export async function* dxf({
  grid,
  routes,
  allRoutes,
  compared = [],
  places = [],
  reserve,
}: Drawn): AsyncGenerator<string> {
  const [geo, drawing] = [new Georeference(grid), new DxfWriter()];
  const metresPerUnit = grid.crs && !isLonLat(grid.crs) ? grid.crs.metresPerUnit : undefined;
  drawing.setUnits(
    UNITS.find(([metres]) => Math.abs(metres / Number(metresPerUnit) - 1) < 1e-8)?.[1] ?? Units.Unitless,
  );
  const layer = (layerName: string, colour: Colors) => {
    if (!drawing.layer(layerName)) drawing.addLayer(layerName, colour, "Continuous");
    return { layerName };
  };

  const inUnits = (metres: number) => metres / (metresPerUnit ?? 1);
  const letters = Math.hypot(...geo.centre([1, 0]).map((at, axis) => at - geo.centre([0, 0])[axis]));
  const addLabel = (cell: Cell, height: number, text: string, size: number, options: { layerName: string }) => {
    const at = [...geo.centre(cell), Number.isFinite(height) ? inUnits(height) : 0] as const;
    drawing.addPoint(...at, options);
    drawing.addMText(point3d(...at), size, plain(text), options);
  };

  const addRoute = ({ profile, plan, stations = [] }: NamedRoute, options: { layerName: string }) => {
    const points = profile();
    reserve?.(VERTEX_BYTES * (points.length + 2 * stations.length));
    // Where the ground has no height, the line keeps its last.
    let height = points.find(({ elevation }) => Number.isFinite(elevation))?.elevation ?? 0;
    const vertices = unrolled(
      points.map(({ at }) => at),
      grid,
    ).map((cell, at) => {
      if (Number.isFinite(points[at].elevation)) height = Number(points[at].elevation);
      return { point: point3d(...geo.centre(cell), inUnits(height)) };
    });
    drawing.addPolyline3D(vertices.length > 1 ? vertices : [vertices[0], vertices[0]], options);
    for (const { at, distance, elevation = 0 } of stations)
      addLabel(at, elevation, String(Number(distance.toFixed(2))), letters / 8, layer("STATIONS", Colors.Cyan));
    for (const { points: part, angle } of plan?.() ?? [])
      addPart(
        drawing,
        part.map((cell) => geo.centre(cell)),
        angle,
        layer("PLAN", Colors.Yellow),
      );
  };
  for (const route of allRoutes?.() ?? routes) addRoute(route, layer("ROUTES", Colors.Red));
  for (const route of compared) addRoute(route, layer("BEST", Colors.Blue));
  for (const { name, cells } of places)
    if (name && cells.length === 1) addLabel(cells[0], 0, name, letters, layer("PLACES", Colors.Green));
  yield drawing.stringify();
}

/** A label as one line of at most 250 bytes, in which no sign starts a code. Readers differ on all but ASCII. */
const plain = (text: string) =>
  text
    .slice(0, MAX_LETTERS)
    .replace(/\p{Cc}/gu, " ")
    .replace(/[^ -~]|[%^\\{}]/g, (sign) => `\\U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`);

/** A tangent by its two ends, or an arc by its start, its corner and its end, which turns by `angle` on the ground. */
function addPart(drawing: DxfWriter, [from, corner, to]: Point[], angle: number, options: { layerName: string }): void {
  if (!to) {
    drawing.addLine(point3d(...from, 0), point3d(...corner, 0), options);
    return;
  }
  const [before, after] = [corner.map((at, axis) => at - from[axis]), to.map((at, axis) => at - corner[axis])];
  const [first, second] = [Math.hypot(...before), Math.hypot(...after)];
  const turn = Math.atan2(before[0] * after[1] - before[1] * after[0], before[0] * after[0] + before[1] * after[1]);
  if (Math.abs(first / second - 1) < ROUND && Math.abs((Math.abs(turn) * 180) / Math.PI / angle - 1) < 4 * ROUND) {
    const radius = first / Math.tan(turn / 2);
    const centre = point3d(from[0] - (radius * before[1]) / first, from[1] + (radius * before[0]) / first, 0);
    const [start, end] = (turn > 0 ? [from, to] : [to, from]).map(
      ([x, y]) => ((Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI + 360) % 360,
    );
    drawing.addArc(centre, Math.abs(radius), start, end, options);
    return;
  }
  // A map that stretches the ground, as degrees do, makes an ellipse of a circle. This is that conic, in chords.
  const vertices = Array.from({ length: CHORDS + 1 }, (_, at) => {
    const t = at / CHORDS;
    const weights = [(1 - t) ** 2, 2 * t * (1 - t) * Math.cos((angle * Math.PI) / 360), t * t];
    const [x, y] = [0, 1].map(
      (axis) =>
        (weights[0] * from[axis] + weights[1] * corner[axis] + weights[2] * to[axis]) /
        (weights[0] + weights[1] + weights[2]),
    );
    return { point: { x, y } };
  });
  drawing.addLWPolyline(vertices, options);
}
