import type { CorridorOptions } from "../../study/options.js";
import { askCorridor } from "../../study/questions/corridor.js";
import { ask, type CommonOptions } from "../ask.js";
import { FLOAT64, JSON_FLAG, outputFlag, PLACES_NOTE, SNAP, STUDY_FLAGS, THREADS } from "../flags.js";
import type { Subcommand } from "../program.js";

export const command: Subcommand<CommonOptions & CorridorOptions> = {
  summary: "the cost of the best route through each cell: the ground that is nearly as good",
  flags: {
    Places: [
      ["--from <place>", "the start", { repeats: true, required: true }],
      ["--to <place>", "the end", { repeats: true, required: true }],
      ["--within <limit>", "keep the cells up to this cost, or this share over the best, as in +5%"],
      SNAP,
    ],
    ...STUDY_FLAGS,
    Output: [
      outputFlag("write costs as .tif or .asc, outlines and the best route as .geojson, or that route as .gpx or .csv"),
      ["--levels <limits>", "where to draw outlines, as in +1%,+5% (default: at --within)"],
      FLOAT64,
      JSON_FLAG,
      THREADS,
    ],
  },
  notes: PLACES_NOTE,
  examples: [
    "corridor --cost resistance.tif --from west.shp --to east.shp --within +5% -o corridor.tif",
    "corridor --elevation dem.tif --from cell:20,30 --to cell:300,350 --levels +1%,+5% -o corridor.geojson",
  ],
  run: (options) =>
    ask(options, {
      name: "corridor",
      ask: askCorridor,
      offer: { raster: true, shapes: true, routes: true, table: true },
      bytesPerCell: options.within ? 0 : 16,
      readAhead: options.within === undefined,
    }),
};
