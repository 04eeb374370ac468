import type { SurfaceOptions } from "../../study/options.js";
import { askSurface } from "../../study/questions/surface.js";
import { ask, type CommonOptions } from "../ask.js";
import { FLOAT64, JSON_FLAG, outputFlag, PLACES_NOTE, SNAP, STUDY_FLAGS, THREADS } from "../flags.js";
import type { Subcommand } from "../program.js";

export const command: Subcommand<CommonOptions & SurfaceOptions & { nearest?: string; direction?: string }> = {
  summary: "each cell's cost from, or to, the nearest of some places",
  flags: {
    Places: [
      ["--from <place>", "where travel starts", { repeats: true }],
      ["--to <place>", "where travel ends, in place of --from", { repeats: true }],
      ["--within <limit>", "stop at this cost, and leave the rest nodata"],
      SNAP,
    ],
    ...STUDY_FLAGS,
    Output: [
      outputFlag("write costs as .tif or .asc, outlines as .geojson, or people as .csv"),
      ["--levels <limits>", "where to draw outlines and count people, as in 30min,1h,2h"],
      ["--population <raster>", "count the people within each level, and for each nearest place"],
      ["--nearest <raster>", "write which place is nearest, counted from 1"],
      ["--direction <raster>", "write the bearing of the first step toward it"],
      FLOAT64,
      JSON_FLAG,
      THREADS,
    ],
  },
  notes: PLACES_NOTE,
  examples: [
    "surface --cost resistance.tif --from cores.shp -o cost.tif --nearest which.tif",
    "surface --elevation dem.tif --from lonlat:-84.25,36.6 --levels 30min,1h,2h -o isochrones.geojson",
    "surface --cost cover.tif --classes speeds.csv --to clinics.csv --population people.tif --levels 1h,2h",
  ],
  run: (options) =>
    ask(options, {
      name: "surface",
      ask: askSurface,
      offer: {
        raster: true,
        shapes: (options.levels ?? options.within) ? true : "--levels",
        table: options.population ? true : "--population",
      },
      rasters: { nearest: options.nearest, direction: options.direction },
      bytesPerCell: options.within ? 0 : (options.nearest ?? options.direction ?? options.population) ? 14 : 8,
      readAhead: options.within === undefined,
    }),
};
