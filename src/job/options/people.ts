import { file, outputRaster, raster } from "../kinds.js";
import type { Kind, Options } from "../option.js";

/** A field of the places' features, or a number that holds for all. */
const field: Kind<string, string | number> = {
  name: "field",
  types: ["string", "number"],
  parse: (value) => String(value),
};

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
  weight: { kind: field, help: { matrix: "count each route by this field of the site where it starts" } },
} as const satisfies Options;
