import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import type { Extent } from "../../sources/extent.js";
import type { Kind, Options } from "../option.js";

const box: Kind<Extent, string | number> = {
  name: "box",
  types: ["string", "number"],
  isList: true,
  parse(value, flag) {
    const text = String(value).trim().replaceAll("\u2212", "-");
    const isLonLat = /^lonlat:/i.test(text);
    const numbers = text
      .slice(isLonLat ? "lonlat:".length : 0)
      .split(",")
      .map((part) => Number(part.trim() || Number.NaN));
    const fault = (why: string) => new LeastcostError(`${flag} ${excerpt(text)} ${why}.`);
    if (numbers.length !== 4 || !numbers.every(Number.isFinite))
      throw fault("needs four numbers: WEST,SOUTH,EAST,NORTH");
    const [west, south, east, north] = numbers;
    if (south >= north || west === east)
      throw fault("needs its south below its north, and a width: write WEST,SOUTH,EAST,NORTH");
    if (isLonLat && Math.max(-south, north) > 90) throw fault("has a latitude past a pole: longitudes come first");
    return { box: [west, south, east, north], isLonLat };
  },
};

export const EXTENT = {
  extent: { kind: box, help: "use only the cells in WEST,SOUTH,EAST,NORTH, in the raster's CRS or after lonlat:" },
} as const satisfies Options;
