// Click the map for the ground within 30 and 60 minutes' walk, then point at it for the quickest way there.
import { outlines } from "leastcost";
import { openTerrain } from "leastcost/geo";
import * as maplibre from "maplibre-gl";
import worker from "maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url";
import "maplibre-gl/dist/maplibre-gl.css";

const tiles =
  new URLSearchParams(location.search).get("tiles") ??
  "https://s3.amazonaws.com/elevation-tiles-prod/terrarium/{z}/{x}/{y}.png";
const bounds = [6.8, 45.88, 6.94, 45.97];
const nothing = { type: "geojson", data: { type: "FeatureCollection", features: [] } };

maplibre.setWorkerUrl(worker);
const map = new maplibre.Map({
  container: "map",
  bounds,
  style: {
    version: 8,
    sources: {
      terrain: { type: "raster-dem", tiles: [tiles], encoding: "terrarium", tileSize: 256, maxzoom: 12 },
      within: nothing,
      route: nothing,
    },
    layers: [
      { id: "relief", type: "hillshade", source: "terrain" },
      { id: "within", type: "fill", source: "within", paint: { "fill-color": "teal", "fill-opacity": 0.3 } },
      { id: "route", type: "line", source: "route", paint: { "line-color": "crimson", "line-width": 3 } },
    ],
  },
});

const [study] = await Promise.all([
  openTerrain({ tiles, encoding: "terrarium", zoom: 12, bounds, moves: 16 }),
  map.once("load"),
]);
let surface;

map.on("click", async ({ lngLat }) => {
  const from = study.cellAt(lngLat.toArray());
  if (!from) return;
  surface = await study.router.async.surface({ from, within: 3600 });
  const features = outlines(surface, [1800, 3600]).map(({ level, polygons }) => ({
    type: "Feature",
    properties: { seconds: level },
    geometry: {
      type: "MultiPolygon",
      coordinates: polygons.map((rings) => rings.map((ring) => ring.map(study.position))),
    },
  }));
  map.getSource("within").setData({ type: "FeatureCollection", features });
});

map.on("mousemove", ({ lngLat }) => {
  const to = study.cellAt(lngLat.toArray());
  const route = to && surface?.route(to);
  if (route) map.getSource("route").setData({ type: "LineString", coordinates: route.cells.map(study.position) });
});

// For the browser's console.
Object.assign(window, { map, study });
