import type { RouteOptions } from "../../study/options.js";
import { askRoute } from "../../study/questions/route.js";
import { ask, type CommonOptions } from "../ask.js";
import { JSON_FLAG, outputFlag, PLACES_NOTE, SNAP, STUDY_FLAGS, THREADS } from "../flags.js";
import type { Subcommand } from "../program.js";

export const command: Subcommand<CommonOptions & RouteOptions> = {
  summary: "the cheapest route between places, with turns, a budget or trade-offs",
  flags: {
    Places: [
      ["--from <place>", "the start; of several, the best is taken", { repeats: true, required: true }],
      ["--to <place>", "the end; of several, the best is taken", { repeats: true, required: true }],
      ["--via <place>", "a place to pass, in the order given", { repeats: true }],
      SNAP,
    ],
    ...STUDY_FLAGS,
    "Turns and budgets": [
      ["--turn-cost <cost>", "add this for each change of direction"],
      ["--max-turn <degrees>", "forbid sharper turns"],
      ["--budget <measure=limit>", "use at most this much length, ascent, turns, of a model or of a raster"],
      ["--tradeoffs <measure>", "list every route that no other beats on both cost and this measure"],
      ["--gap <percent>", "accept a cost this far above the best (default: 0%)"],
      ["--max-memory <size>", "what a search with turns or a measure may hold (default: 2GB)"],
    ],
    Output: [outputFlag("write the route as .geojson or .gpx, or its profile as .csv"), JSON_FLAG, THREADS],
  },
  notes: PLACES_NOTE,
  examples: [
    "route --elevation dem.tif --from lonlat:-84.38,36.48 --to lonlat:-84.23,36.49 -o walk.gpx",
    "route --elevation dem.tif --from hut.geojson --to peak.geojson --budget ascent=600m",
    "route --elevation dem.tif --from hut.geojson --to peak.geojson --tradeoffs ascent --gap 1%",
    "route --cost land.tif --from cell:10,10 --to cell:300,250 --max-turn 45 -o line.geojson",
  ],
  run: (options) =>
    ask(options, {
      name: "route",
      ask: askRoute,
      offer: { shapes: true, routes: true, table: true },
    }),
};
