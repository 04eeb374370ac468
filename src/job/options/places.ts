import { choice, count, distance, limit, line, place, raster, toggle } from "../kinds.js";
import type { Options } from "../option.js";

export const PLACES_NOTE = `A place is X,Y in the raster's CRS, lonlat:LON,LAT, cell:ROW,COL (from 0), or a file of points,
lines or polygons (.geojson, .shp, .zip, .gpkg, .gpx, .kml, .csv, .xlsx) or a raster mask.
Limits take units: 90min, 4h, 600m, 12km.`;

/** Where travel starts and ends, and how far it goes. */
export const PLACES = {
  from: {
    kind: place,
    help: {
      route: "the start; of several, the best is taken",
      surface: "where travel starts",
      reach: "where the trip starts and ends",
      corridor: "the start",
      matrix: "the sites where travel starts",
      network: "the sites to join",
    },
    repeats: true,
    requiredBy: ["route", "reach", "corridor", "matrix", "network"],
  },
  to: {
    kind: place,
    help: {
      route: "the end; of several, the best is taken",
      surface: "where travel ends, in place of --from",
      corridor: "the end",
      matrix: "the sites where it ends (default: the same)",
    },
    repeats: true,
    requiredBy: ["route", "corridor"],
  },
  via: { kind: place, help: { route: "a place to pass, in the order given" }, repeats: true },
  along: {
    kind: line,
    help: { price: "a file of lines to price, or the points of one line in their order" },
    repeats: true,
    requiredBy: ["price"],
  },
  within: {
    kind: limit,
    help: {
      route: "keep the alternatives up to this cost, or this much over the best, as in +20%",
      surface: "stop at this cost, and leave the rest nodata",
      reach: "the most that the trip out and back may cost",
      corridor: "keep the cells up to this cost, or this much over the best, as in +5% or +10min",
      matrix: "leave out the pairs that cost more",
      network: "keep the cells that add at most this much to a link's best route",
      locate: "the most that travel to a place may cost",
    },
    requiredBy: ["reach", "locate"],
  },
  links: {
    kind: choice("tree", "neighbours", "all"),
    help: { network: "which sites to link" },
    default: "tree",
  },
  junctions: {
    kind: toggle,
    help: { network: "let links branch anywhere: the cheapest such network, exact for up to 8 sites" },
    excludes: { queue: "since its searches build on each other" },
  },
  count: { kind: count, help: { locate: "how many places to add" }, requiredBy: ["locate"] },
  existing: { kind: place, help: { locate: "the places that are there already" }, repeats: true },
  candidates: {
    kind: place,
    help: { locate: "the places to choose from (default: any open cell)" },
    repeats: true,
  },
  closest: { kind: count, help: { matrix: "keep only this many of the cheapest pairs for each site of --from" } },
  best: {
    kind: raster,
    repeats: true,
    help: { reach: "pick the point of highest value in this (default: the elevation)" },
  },
} as const satisfies Options;

export const SNAP = {
  snap: {
    kind: distance,
    help: "move a point on a blocked cell up to this far, to the nearest open one",
    except: ["friction", "price"],
  },
} as const satisfies Options;
