import { LeastcostError } from "../errors.js";
import type { Crs } from "./crs.js";
import { conversionOf, fromEpsg } from "./epsg.js";

const DATUMS: Record<string, number | undefined> = { WGS84: 4326, NAD83: 4269, NAD27: 4267, EUR_M: 4230, GDA94: 4283 };
/** Arc/Info's foot is the US survey foot. */
const UNITS: Record<string, number | undefined> = { METERS: 1, FEET: 1200 / 3937 };

/** Reads the older kind of .prj that comes with many .asc files, a key and a value a line, if it is lon/lat or UTM. */
export function fromArcInfo(text: string, whereFrom: string): Crs {
  const word = (key: string) => new RegExp(`^[ \\t]*${key}[ \\t]+(\\S+)`, "im").exec(text)?.[1].toUpperCase() ?? "";
  const base = fromEpsg(DATUMS[word("Datum")]);
  const metresPerHeight = UNITS[word("Zunits")];
  if (base && word("Projection") === "GEOGRAPHIC" && word("Units") === "DD") return { ...base, metresPerHeight };
  const zone = Number(word("Zone"));
  const metresPerUnit = UNITS[word("Units")];
  const utm = word("Projection") === "UTM" && zone !== 0 && Math.abs(zone) <= 60;
  const projection = utm ? conversionOf((zone < 0 ? 16100 : 16000) + Math.abs(zone)) : undefined;
  const [xShift, yShift] = [Number(word("Xshift")), Number(word("Yshift"))];
  if (!base || !projection || !metresPerUnit || !Number.isFinite(xShift + yShift)) {
    throw new LeastcostError(
      `${whereFrom} is in Arc/Info's old form, which is read only for lon/lat and UTM: give its EPSG code with --crs.`,
    );
  }
  projection.parameters.x_0 += xShift * metresPerUnit;
  projection.parameters.y_0 += yShift * metresPerUnit;
  return {
    ...base,
    name: `${base.name} / UTM zone ${zone}`,
    epsg: undefined,
    projection,
    metresPerUnit,
    metresPerHeight,
  };
}
