import { distance, numeric, outputFile, outputRaster, outputTable, text, toggle } from "../kinds.js";
import type { Options } from "../option.js";
import { readLevels } from "../units.js";
import { ALONG_LINES } from "./route.js";

const orMap = (what: string) => `${what}; a map as .png or .html, and tables for people as .xlsx`;

export const OUTPUT = {
  output: {
    kind: outputFile,
    help: {
      route: orMap(
        "write the route as .geojson, .gpkg, .gpx or .dxf, its profile as .csv, or the shares of --runs as .tif or .asc",
      ),
      price: orMap(
        "write the lines, their breaks and the best routes as .geojson or .gpkg, the lines as .gpx or .dxf, or their figures as .csv",
      ),
      surface: orMap("write costs as .tif or .asc, outlines as .geojson or .gpkg, or people as .csv"),
      reach: orMap(
        "write costs as .tif or .asc, outlines and both legs as .geojson or .gpkg, or the legs as .gpx, .dxf or .csv",
      ),
      corridor: orMap(
        "write costs as .tif or .asc, outlines and the best route as .geojson or .gpkg, or that route as .gpx, .dxf or .csv",
      ),
      matrix: orMap("write costs as .csv, routes as .geojson, .gpkg, .gpx or .dxf, or path density as .tif or .asc"),
      friction: orMap("write the friction as .tif or .asc"),
      network: orMap("write the links as .geojson, .gpkg, .gpx, .dxf or .csv, or their corridors as .tif or .asc"),
      locate: orMap("write the new places as .geojson, .gpkg or .csv, or costs to all places as .tif or .asc"),
    },
    repeats: true,
    short: "o",
  },
  title: { kind: text("text"), help: "the heading of the map, the workbook and the summary" },
  levels: {
    kind: numeric("limits", readLevels, { unit: "cost" }),
    repeats: true,
    help: {
      surface: "where to draw outlines and count people, as in 30min,1h,2h",
      reach: "where to draw outlines (default: at --within)",
      corridor: "where to draw outlines, as in +1%,+5% (default: at --within)",
      network: "where to outline the corridors, as in 10min,30min",
    },
  },
  nearest: {
    kind: outputRaster,
    help: { surface: "write which place is nearest, counted from 1 or by its |id=FIELD" },
  },
  catchments: {
    kind: toggle,
    help: { surface: "outline the cells that are nearest to each place, in features and maps" },
  },
  direction: {
    kind: { ...outputRaster, unit: "degree" },
    help: { surface: "write the bearing of the first step toward it" },
  },
  stations: {
    kind: distance,
    help: "give the routes' profiles at each multiple of this, with grades; a .csv then holds these",
    only: ["reach", "corridor", ...ALONG_LINES],
  },
  curves: {
    kind: outputTable,
    help: "write each curve's station, angle, radius and tangent as .csv",
    only: ALONG_LINES,
    needs: ["minRadius"],
  },
  float64: {
    kind: toggle,
    help: "write rasters as Float64, not Float32",
    except: ["price"],
  },
  json: { kind: toggle, help: "print one JSON object, and nothing else" },
  saveJob: { kind: outputFile, help: "also write this command as a job, for leastcost run" },
} as const satisfies Options;
