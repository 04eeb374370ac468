import type { ReachOptions } from "../../study/options.js";
import { askReach } from "../../study/questions/reach.js";
import { ask, type CommonOptions } from "../ask.js";
import { FLOAT64, JSON_FLAG, outputFlag, PLACES_NOTE, SNAP, STUDY_FLAGS, THREADS } from "../flags.js";
import type { Subcommand } from "../program.js";

export const command: Subcommand<CommonOptions & ReachOptions> = {
  summary: "how far you can go and be back within a limit, and the best point there",
  flags: {
    Places: [
      ["--from <place>", "where the trip starts and ends", { repeats: true, required: true }],
      ["--within <limit>", "the most that the trip out and back may cost", { required: true }],
      ["--best <raster>", "pick the point of highest value in this (default: the elevation)"],
      SNAP,
    ],
    ...STUDY_FLAGS,
    Output: [
      outputFlag("write costs as .tif or .asc, outlines and both legs as .geojson, or the legs as .gpx or .csv"),
      ["--levels <limits>", "where to draw outlines (default: at --within)"],
      FLOAT64,
      JSON_FLAG,
      THREADS,
    ],
  },
  notes: PLACES_NOTE,
  examples: [
    "reach --elevation dem.tif --from lonlat:-84.25,36.6 --within 6h -o trip.gpx",
    "reach --elevation dem.tif --from camp.gpx --within 8h --levels 4h,8h --best views.tif -o day.geojson",
  ],
  run(options) {
    const legs = (options.elevation ?? options.best) ? true : "--best or --elevation";
    return ask(options, {
      name: "reach",
      ask: askReach,
      offer: { raster: true, shapes: true, routes: legs, table: legs },
    });
  },
};
