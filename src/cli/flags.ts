import type { Flag } from "./program.js";

export const PLACES_NOTE = `A place is X,Y in the raster's CRS, lonlat:LON,LAT, cell:ROW,COL (from 0), or a file of points,
lines or polygons (.geojson, .shp, .zip, .gpkg, .gpx, .kml, .csv) or a raster mask.
Limits take units: 90min, 4h, 600m, 12km.`;

export const SNAP: Flag = [
  "--snap <distance>",
  "move a point on a blocked cell up to this far, to the nearest open one",
];
export const JSON_FLAG: Flag = ["--json", "print one JSON object, and nothing else"];
export const FLOAT64: Flag = ["--float64", "write rasters as Float64, not Float32"];
export const THREADS: Flag = ["--threads <count>", "use at most this many threads (default: all cores)"];

export const SUPPLY_FLAGS: Flag[] = [
  ["--band <number>", "the band to read, from 1"],
  ["--nodata <value>", "a value that means no data"],
  ["--crs <crs>", "the CRS, as EPSG:32611, WKT or a .prj file"],
];

/** The flags of `StudyOptions`, but for `--snap`, which is listed with a command's places. */
export const STUDY_FLAGS: Record<string, Flag[]> = {
  Ground: [
    ["--elevation <raster>", "heights; steps then cost by their slope"],
    ["--cost <raster>", "friction: the cost of a metre, or a factor on the slope model"],
    ["--classes <table>", "a CSV of the cost or speed of each class in --cost"],
    ["--barrier <file>", "block every cell that a feature touches", { repeats: true }],
    ["--burn <file=value>", "set the friction under features: 0.5, 80km/h or @FIELD", { repeats: true }],
    ["--surcharge <raster>", "a cost a metre that is added, whatever the slope"],
  ],
  Rules: [
    [
      "--model <name>",
      "tobler (default), langmuir, irmischer-clarke, minetti, herzog, wheeled, distance, or a CSV of slope and cost",
    ],
    ["--critical-slope <slope>", "where the wheeled model's cost doubles (default: 12%)"],
    ["--max-slope <slope>", "forbid steeper steps, as in 25% or 30deg"],
    ["--moves <set>", "4, 8 (default), 16, 32, or compass points such as E,S"],
    ["--corners <rule>", "cut (default), avoid or squeeze past blocked corners"],
    ["--charge <rule>", "pay the mean (default) of a step's cells, the cell you enter, or each you visit"],
    ["--per <unit>", "friction is per metre (default) or per cell"],
  ],
  "Where a raster does not say": [...SUPPLY_FLAGS, ["--elevation-unit <unit>", "m, ft or us-ft"]],
};

export const outputFlag = (what: string): Flag => [
  "-o, --output <file>",
  `${what}; draw a map as .png or .html`,
  { repeats: true },
];
