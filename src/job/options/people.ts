import { raster } from "../kinds.js";
import type { Options } from "../option.js";

export const PEOPLE = {
  population: {
    kind: raster,
    repeats: true,
    help: { surface: "count the people within each level, and for each nearest place" },
  },
} as const satisfies Options;
