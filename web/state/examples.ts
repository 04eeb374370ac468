// What an empty field shows as an example. It goes by the option's kind, and by the unit that the study counts in.
import { WORKBOOK } from "../../src/formats/names.js";
import { kindOf, takesPlaces } from "./slots.js";

const OF_SLOTS: Record<string, string> = {
  "route.within": "+10%",
  "corridor.within": "+5%",
  "tradeoffs.gap": "0.5%",
  grid: "30m",
  title: "Access to clinics",
  rank: "2",
  runs: "100",
  seed: "1",
  restoreTo: "1",
  noise: "cost=20%",
  vary: "moves=8; moves=32",
  variants: '{"dry": {"classes": "dry.csv"}}',
  classes: "speeds.csv",
  extent: "lonlat:7.6,45.9,7.9,46.1",
};

const OF_KINDS: Record<string, string> = {
  slope: "25%",
  degrees: "45deg",
  distance: "100m",
  percent: "1%",
  slack: "1%",
  speed: "5km/h",
  size: "2GB",
  count: "3",
  place: "places.csv",
  line: "road.geojson",
  table: "table.csv",
  "output-table": "out.csv",
  raster: "name.tif",
  file: "name.geojson",
  output: "map.png",
  "output-raster": "out.tif",
  crs: "EPSG:4326",
  value: "-9999",
  field: "beds",
};

/** A limit, a smaller one, and a toll. */
const AMOUNTS: Record<string, string[]> = {
  s: ["2h", "1h", "1min"],
  "J/kg": ["20kJ/kg", "10kJ/kg", "100J/kg"],
  m: ["10km", "5km", "50m"],
  cost: ["10000", "5000", "50"],
};

const OF_MEASURES: Record<string, string> = { ascent: "600m", length: "12km", turns: "6" };

export const exampleOfBudget = (measure: string): string | undefined => OF_MEASURES[measure];

/** Of what can be chosen from a file in this slot. Undefined if nothing can. */
export function exampleOfOptions(slot: string, path: string): string | undefined {
  const [holds] = kindOf(slot).reads ?? [];
  if (holds === "features") return takesPlaces(slot) || slot === "zones" ? "id=name" : "where=kind=main";
  return holds === "raster" ? "band=2" : WORKBOOK.test(path) ? "layername=Sheet2" : undefined;
}

/** Of the value that follows a file in this slot. */
export function exampleOfValue(slot: string, unit = "cost"): string {
  if (slot === "burn") return unit === "s" ? "50km/h" : "0.5";
  return kindOf(slot).name === "lines=cost" ? AMOUNTS[unit][2] : "2";
}

export function exampleOf(slot: string, unit = "cost"): string | undefined {
  const { name, value } = kindOf(slot);
  const [limit, smaller, toll] = AMOUNTS[unit];
  const amount = { limit, limits: `${smaller},${limit}`, cost: toll }[name];
  return OF_SLOTS[slot] ?? amount ?? (value ? `name.geojson=${exampleOfValue(slot, unit)}` : OF_KINDS[name]);
}
