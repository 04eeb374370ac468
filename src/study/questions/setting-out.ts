// Stations and curves, for any answer that has routes.
import { checkStations, curvesOf, planOf, stationsOn } from "../../analysis/alignment/straights.js";
import { Georeference } from "../../geo/georeference.js";
import { isPlaced } from "../../geo/grid.js";
import type { Job } from "../../job/job.js";
import type { Answer } from "../answer.js";
import type { StudyArea } from "../study.js";
import { MAX_LISTED, sayCost, sayListed, sayNumber } from "../words.js";

/** In the route, in the report, and as text. */
const STATION_BYTES = 1200;

const metres = (value: number) => `${sayNumber(Math.round(10 * value) / 10)} m`;

export function setOut(answer: Answer, study: StudyArea, { stations, minRadius, command }: Job): Answer {
  const stationed = stations === undefined ? answer : withStations(answer, study, stations);
  return minRadius
    ? withCurves(stationed, study, minRadius, answer.routes.length === 1 || command !== "route")
    : stationed;
}

/** A table of stations takes the place of any other. */
function withStations(answer: Answer, { graph, grid, unit }: StudyArea, spacing: number): Answer {
  const geo = new Georeference(grid);
  const length = answer.routes.reduce((sum, { route }) => sum + route.length, 0);
  checkStations(length, spacing);
  graph.rules.runtime.budget.require((STATION_BYTES * length) / spacing, "The stations", "set them farther apart");
  const routes = answer.routes.map((route) => ({
    ...route,
    stations: stationsOn(graph.rules, route.profile(), spacing),
  }));
  const stations = routes.flatMap(({ name, stations: own }) =>
    own.map(({ at, ...figures }) => ({ route: name, ...figures, coordinates: geo.centre(at) })),
  );
  const rows = stations
    .slice(0, MAX_LISTED)
    .map(({ route, distance, elevation, grade, cost }) => [
      `${routes.length > 1 ? `${route}, ` : ""}${metres(distance)}`,
      Number.isFinite(elevation) ? metres(Number(elevation)) : "",
      Number.isFinite(grade) ? `${(100 * Number(grade)).toFixed(1)}%` : "",
      cost < Infinity ? sayCost(cost, unit) : "",
    ]);
  const listed = rows.length
    ? sayListed(["Station", "elevation", "grade", "cost"], rows, "stations", "-o FILE.csv", undefined, stations.length)
    : [];
  return {
    ...answer,
    routes,
    table: undefined,
    report: { ...answer.report, stations },
    summary: [...answer.summary, ...listed],
  };
}

function withCurves(answer: Answer, { graph: { rules }, grid }: StudyArea, radius: number, isSaid: boolean): Answer {
  const geo = new Georeference(grid);
  const t = grid.transform;
  const isMirrored = t && isPlaced(grid) && t[1] * t[5] > t[2] * t[4];
  const curves = answer.routes.flatMap(({ name, route }) =>
    curvesOf(rules, route, radius).map(({ at, side, ...figures }) => ({
      route: name,
      ...figures,
      side: isMirrored ? { left: "right", right: "left" }[side] : side,
      coordinates: geo.centre(at),
    })),
  );
  const isOne = answer.routes.length === 1;
  const rows = curves.map(({ route, station, angle, side, radius: own, tangent }, at) => [
    isOne ? String(at + 1) : route,
    ...[metres(station), `${angle.toFixed(1)}° ${side}`, metres(own), metres(tangent)],
  ]);
  const table = () => [
    ["route", "station", "angle", "side", "radius", "tangent", "length", "x", "y"],
    ...curves.map((each) => [
      each.route,
      each.station,
      each.angle,
      each.side,
      each.radius,
      each.tangent,
      each.length,
      ...each.coordinates,
    ]),
  ];
  const listed =
    isSaid && rows.length
      ? sayListed(["Curve", "station", "angle", "radius", "tangent"], rows, "curves", "--curves FILE.csv")
      : [];
  return {
    ...answer,
    routes: answer.routes.map((each) => ({ ...each, plan: () => planOf(rules, each.route, radius) })),
    tables: { curves: table },
    report: { ...answer.report, curves },
    summary: [...answer.summary, ...listed],
  };
}
