import { field, file, outputRaster, raster } from "../kinds.js";
import type { Options } from "../option.js";

export const PEOPLE = {
  population: {
    kind: raster,
    repeats: true,
    help: {
      surface: "count the people within each level, and for each nearest place",
      locate: "the people in each cell",
    },
    requiredBy: ["locate"],
  },
  zones: {
    kind: file,
    help: "count the people of each polygon too, or of each value of a raster",
    only: ["surface", "locate"],
    needs: ["population"],
  },
  capacity: {
    kind: field,
    help: { surface: "the field that says how many people each place can serve, or a number for all" },
    needs: ["population"],
  },
  unserved: {
    kind: { ...outputRaster, unit: "people" },
    help: "write the people who are left out, in each cell",
    only: ["surface", "locate"],
    needs: ["population"],
  },
} as const satisfies Options;
