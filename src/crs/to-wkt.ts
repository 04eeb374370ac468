import { type Crs, isClose, LOCAL } from "./crs.js";
import { lonLatOf, meridianName } from "./epsg.js";
import { isLength, isSouthUp, METHODS } from "./methods.js";

const PARAMETER_NAMES: Record<string, [atOrigin: string, atCentre?: string] | undefined> = {
  lat_0: ["latitude_of_origin", "latitude_of_center"],
  lon_0: ["central_meridian", "longitude_of_center"],
  lat_1: ["standard_parallel_1"],
  lat_2: ["standard_parallel_2"],
  k: ["scale_factor"],
  alpha: ["azimuth"],
  gamma: ["rectified_grid_angle"],
  h_0: ["Projection plane origin height"],
  x_0: ["false_easting"],
  y_0: ["false_northing"],
};

const RARE_NAMES: Record<string, Record<string, string> | undefined> = {
  krovak: { lat_1: "pseudo_standard_parallel_1" },
  "lcc-scaled": {
    lat_1: "Latitude of 1st standard parallel",
    lat_2: "Latitude of 2nd standard parallel",
    k: "Ellipsoid scaling factor",
  },
};

const quoted = (text: string) => `"${text.replaceAll('"', "'")}"`;
const node = (keyword: string, name: string, ...rest: (string | number | undefined)[]) =>
  `${keyword}[${[quoted(name), ...rest.filter((part) => part !== undefined)].join(",")}]`;
const authority = (code?: number) => (code ? node("AUTHORITY", "EPSG", `"${code}"`) : undefined);

/** WKT 1 on one line, as a .prj file holds it. */
export function toWkt(crs: Crs): string {
  const { name, wkt, projection, metresPerUnit, degreesPerUnit } = crs;
  if (wkt && /^(PROJCS|GEOGCS|LOCAL_CS)/.test(wkt))
    return wkt.replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? "" : gap));
  if (!projection) return geographicWkt(crs, name, crs.epsg);
  const unit = node("UNIT", lengthName(metresPerUnit), metresPerUnit);
  if (projection.method === LOCAL) return node("LOCAL_CS", name, unit);
  // WKT 1 tells these from their plain kin only by their axes.
  const kind = isSouthUp(projection.method) ? projection.method.replace("-south", "") : projection.method;
  const method = METHODS[kind];
  const parameters = Object.entries(projection.parameters).map(([key, value]) => {
    const [atOrigin, atCentre = atOrigin] = PARAMETER_NAMES[key] ?? [key];
    const spelled = RARE_NAMES[kind]?.[key] ?? (method?.isCentred ? atCentre : atOrigin);
    return node(
      "PARAMETER",
      spelled,
      Number((value / (key === "k" ? 1 : isLength(key) ? metresPerUnit : degreesPerUnit)).toPrecision(15)),
    );
  });
  const base = lonLatOf(crs.datum);
  return node(
    "PROJCS",
    name,
    geographicWkt(crs, base?.name ?? "unknown", base?.degreesPerUnit === degreesPerUnit ? base.epsg : undefined),
    node("PROJECTION", method?.names[0] ?? kind.slice(1, -1)),
    ...parameters,
    unit,
    isSouthUp(projection.method) ? 'AXIS["Southing",SOUTH],AXIS["Westing",WEST]' : undefined,
    projection.method === "tmerc-south" ? 'AXIS["Westing",WEST],AXIS["Southing",SOUTH]' : undefined,
    authority(crs.epsg),
  );
}

function geographicWkt({ datum, degreesPerUnit }: Crs, name: string, epsg?: number): string {
  const { radius, inverseFlattening, meridian, toWgs84 } = datum;
  const shift = toWgs84 && `TOWGS84[${[...toWgs84, 0, 0, 0, 0].slice(0, 7)}]`;
  const datumName = datum.name.replace(/[^A-Za-z0-9+]+/g, "_").replace(/_$/, "");
  return node(
    "GEOGCS",
    name,
    node("DATUM", datumName, node("SPHEROID", "unnamed", radius, inverseFlattening), shift, authority(datum.epsg)),
    node("PRIMEM", meridianName(meridian) ?? "unnamed", meridian),
    node(
      "UNIT",
      degreesPerUnit === 0.9 ? "grad" : "degree",
      Number(((degreesPerUnit * Math.PI) / 180).toPrecision(15)),
    ),
    authority(epsg),
  );
}

function lengthName(metres: number): string {
  if (isClose(metres, 1200 / 3937)) return "US survey foot";
  return metres === 1 ? "metre" : metres === 0.3048 ? "foot" : "unknown";
}
