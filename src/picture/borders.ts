// The outlines of zones and catchments.
import type { Answer } from "../study/answer.js";
import { FAINT_INK, INK } from "./colours.js";
import type { Borders } from "./scene.js";

export function bordersOf({ layers = [] }: Answer): Borders[] {
  return layers.flatMap(({ name, features }) => {
    const areas = [...features()].flatMap(({ properties, geometry }) =>
      geometry.type === "MultiPolygon"
        ? [
            {
              name: String(properties.name),
              rings: geometry.coordinates.flat().map((ring) => Float32Array.from(ring.flat())),
            },
          ]
        : [],
    );
    return areas.length ? [{ name, areas }] : [];
  });
}

/** Zones are broad and pale, so that a catchment's line shows where it runs along one. */
export const styleOf = ({ name }: Borders) =>
  name === "zones"
    ? { label: "Zone", colour: `${FAINT_INK}99`, weight: 3 }
    : { label: "Catchment", colour: INK, weight: 1.1 };
