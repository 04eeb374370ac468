import type { Crs } from "../crs/crs.js";
import { KEY } from "../crs/geo-keys.js";

export const [FOOT, US_FOOT] = [0.3048, 1200 / 3937];
/** By EPSG's codes for units. */
const CODED: Record<number, number | undefined> = { 9001: 1, 9002: FOOT, 9003: US_FOOT };
const PREFIXES: Record<string, number> = { k: 1000, d: 0.1, c: 0.01, m: 0.001, "": 1 };
/** Words that say what is measured, or from where, and not in what. */
const ASIDES = /\b(above|over|relative)\b.*|\b(a ?m? ?s ?l|msl|elevations?|heights?|altitude|in(?= \w))\b/g;

/** How many metres a unit is, as programs spell it: `m`, `metre`, `Foot_US`, `ft (US survey)`, `feet above MSL`. */
export function metresIn(unit: string): number | undefined {
  const words = unit
    .slice(0, 100)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ");
  const word = words.replace(ASIDES, "").replaceAll(" ", "");
  const [, before, after] = /^(.*?)(?:foot|feet|ft)(.*)$/.exec(word) ?? [];
  if (before !== undefined) {
    if (/^(us|survey|ussurvey|surveyus|unitedstates(survey)?)$/.test(before + after)) return US_FOOT;
    return /^(|i|int|intl|international)$/.test(before + after) ? FOOT : undefined;
  }
  const metric = /^(?:([kdcm]?)m|(?:(k)ilo|(d)eci|(c)enti|(m)illi)?met(?:re|er)s?)(?:asl|amsl)?$/.exec(word);
  return metric ? PREFIXES[metric.slice(1).join("")] : CODED[Number(word)];
}

/** What a raster says of the unit of its heights, the weightiest first. `metres` is absent for a unit that is not known. */
export function heightUnitsOf({ unit, crs }: { unit?: string; crs?: Crs }): { where: string; metres?: number }[] {
  const coded = CODED[Number(crs?.geoKeys?.[KEY.heightUnit])];
  return [
    ...(unit ? [{ where: "its band", metres: metresIn(unit) }] : []),
    ...(crs?.metresPerHeight ? [{ where: "its vertical CRS", metres: crs.metresPerHeight }] : []),
    ...(coded ? [{ where: "its vertical unit key", metres: coded }] : []),
  ];
}
