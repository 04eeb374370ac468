import type { NetworkOptions } from "../../study/options.js";
import { askNetwork } from "../../study/questions/network.js";
import type { CommonOptions } from "../ask.js";
import { JSON_FLAG, outputFlag, PLACES_NOTE, SNAP, STUDY_FLAGS, THREADS } from "../flags.js";
import type { Subcommand } from "../program.js";
import { askSites } from "../sites.js";

export const command: Subcommand<CommonOptions & NetworkOptions> = {
  summary: "the cheapest tree of routes that joins some sites",
  flags: {
    Places: [["--from <place>", "the sites to join", { repeats: true, required: true }], SNAP],
    ...STUDY_FLAGS,
    Output: [outputFlag("write the links as .geojson or .gpx, or a table of them as .csv"), JSON_FLAG, THREADS],
  },
  notes: PLACES_NOTE,
  examples: [
    "network --cost resistance.tif --from cores.shp -o links.geojson",
    "network --elevation dem.tif --model wheeled --max-slope 15% --from huts.csv -o tracks.gpx",
  ],
  run: (options) =>
    askSites(options, {
      name: "network",
      ask: (study, searchesFor) => askNetwork(study, options, searchesFor),
      offer: { shapes: true, routes: true, table: true },
      readAhead: true,
    }),
};
