// The outlines of zones and catchments.
import { paintInside } from "../geo/rasterise.js";
import type { Answer } from "../study/answer.js";
import { FAINT_INK, INK } from "./colours.js";
import type { Borders } from "./scene.js";
import type { Pixel, View } from "./view.js";

export function bordersOf({ layers = [] }: Answer): Borders[] {
  return layers.flatMap(({ name, features }) => {
    const areas = [...features()].flatMap(({ properties, geometry }) =>
      geometry.type === "MultiPolygon"
        ? [
            {
              name: String(properties.name),
              rings: [...geometry.coordinates].flatMap((rings) =>
                Array.from(rings, (walk) => Float32Array.from([...walk()].flat())),
              ),
            },
          ]
        : [],
    );
    return areas.length ? [{ name, areas }] : [];
  });
}

/** Zones have a pale casing, so that they stand apart from catchments and show on any colour. */
export const styleOf = ({ name }: Borders) =>
  name === "zones"
    ? { label: "Zone", colour: FAINT_INK, weight: 1.8, casing: 2.6 }
    : { label: "Catchment", colour: INK, weight: 1.1, casing: 0 };

/** Where a name may go: the middle of the widest stretch that is in view, on some lines across an area. The best come first. */
export function spotsInside(rings: Float64Array[], { width, height }: View): Pixel[] {
  let [top, bottom] = [height, 0];
  for (const ring of rings) {
    for (let at = 1; at < ring.length; at += 2) [top, bottom] = [Math.min(top, ring[at]), Math.max(bottom, ring[at])];
  }
  [top, bottom] = [Math.max(0, top), Math.min(height, bottom)];
  return [0.5, 0.4, 0.6, 0.3, 0.7].flatMap((share): Pixel[] => {
    const y = top + share * (bottom - top);
    const line = rings.map((ring) => ring.map((value, at) => (at % 2 ? value - y + 0.5 : value)));
    let widest: [first: number, last: number] | undefined;
    paintInside(line, { width: Math.floor(width), height: 1 }, (_, first, last) => {
      if (!widest || last - first > widest[1] - widest[0]) widest = [first, last];
    });
    return widest ? [[(widest[0] + widest[1]) / 2, y]] : [];
  });
}
