export type Point = [x: number, y: number];

/** From one CRS to another. A point that has no place in either gives NaN. */
export type Transform = (x: number, y: number) => Point;

export interface Datum {
  name: string;
  epsg?: number;
  /** The ellipsoid's semi-major axis, in metres. */
  radius: number;
  /** 0 for a sphere. */
  inverseFlattening: number;
  /** The prime meridian, in degrees east of Greenwich. */
  meridian: number;
  /** Where the file gives its own shift: metres, seconds of arc (position vector) and parts per million. */
  toWgs84?: number[];
}

export interface Projection {
  /** A key of `METHODS`, `LOCAL`, or in quotes the name of a method that cannot be computed. */
  method: string;
  /** By PROJ's names, in degrees and metres. */
  parameters: Record<string, number>;
}

/** A GeoTIFF's keys, by their numbers. */
export type GeoKeys = Record<number, number | number[] | string>;

/** A coordinate reference system, as plain data. x is always the easting or the longitude. */
export interface Crs {
  name: string;
  epsg?: number;
  datum: Datum;
  /** Absent on lon/lat. */
  projection?: Projection;
  /** 1 on lon/lat. */
  metresPerUnit: number;
  /** Of longitude and latitude: 1, or 0.9 for grads. */
  degreesPerUnit: number;
  /** The unit of height, where the CRS has a vertical part. */
  metresPerHeight?: number;
  verticalEpsg?: number;
  /** Where the file can be read in two ways: which one was taken. It is told whenever points are converted. */
  doubt?: string;
  /** What it was read from, so that an output can repeat it. */
  geoKeys?: GeoKeys;
  wkt?: string;
}

export const WGS84: Crs = {
  name: "WGS 84",
  epsg: 4326,
  datum: { name: "WGS_1984", epsg: 6326, radius: 6378137, inverseFlattening: 298.257223563, meridian: 0 },
  metresPerUnit: 1,
  degreesPerUnit: 1,
};

/** WGS 84 and its UTM zones, which most files are in. They spare the time that the table of codes takes to load. */
export function commonCrs(epsg: number): Crs | undefined {
  if (epsg === WGS84.epsg) return WGS84;
  const zone = epsg % 100;
  const isSouth = epsg - zone === 32700;
  if (!(isSouth || epsg - zone === 32600) || zone < 1 || zone > 60) return undefined;
  const parameters = { lat_0: 0, lon_0: 6 * zone - 183, k: 0.9996, x_0: 500_000, y_0: isSouth ? 10_000_000 : 0 };
  return {
    ...WGS84,
    name: `WGS 84 / UTM zone ${zone}${isSouth ? "S" : "N"}`,
    epsg,
    projection: { method: "tmerc", parameters },
  };
}

export const isLonLat = (crs: Crs): boolean => !crs.projection;

const METRES_A_DEGREE = 111_320;

/** About how long one unit of a CRS is, at the equator on lon/lat. */
export const groundMetres = (crs: Crs): number =>
  isLonLat(crs) ? METRES_A_DEGREE * crs.degreesPerUnit : crs.metresPerUnit;

export const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));

/** The size of a unit of angle. Files round that of a degree, some of them to 8 digits. */
export const inDegrees = (radians: number): number => Number(((radians * 180) / Math.PI).toPrecision(7));

export function eccentricitySquared({ inverseFlattening }: Datum): number {
  const flattening = inverseFlattening && 1 / inverseFlattening;
  return flattening * (2 - flattening);
}

/** How far x runs in one turn round the earth, or 0 where it does not repeat. */
export function turnOf({ projection, datum, degreesPerUnit, metresPerUnit }: Crs): number {
  if (!projection) return 360 / degreesPerUnit;
  const { method, parameters } = projection;
  const equator = (2 * Math.PI * datum.radius) / metresPerUnit;
  if (method === "webmerc" || method === "merc") return equator * (parameters.k ?? 1);
  if (!["merc-parallel", "cea", "cea-sphere", "eqc"].includes(method)) return 0;
  // These are true to scale along one parallel.
  const sine = Math.sin((parameters.lat_1 * Math.PI) / 180);
  return equator * Math.sqrt((1 - sine ** 2) / (1 - (method === "eqc" ? 0 : eccentricitySquared(datum)) * sine ** 2));
}

/** The method of a plane that is not tied to the earth, such as a site grid. */
export const LOCAL = "local";

export function localCrs(name: string, metresPerUnit: number): Crs {
  return { ...WGS84, name, epsg: undefined, projection: { method: LOCAL, parameters: {} }, metresPerUnit };
}

/** Whether what a file says of a CRS can be computed with. */
export function isSound({ datum, projection, metresPerUnit, degreesPerUnit, metresPerHeight = 1 }: Crs): boolean {
  const sizes = [datum.radius, metresPerUnit, degreesPerUnit, metresPerHeight];
  const others = [
    datum.inverseFlattening,
    datum.meridian,
    ...(datum.toWgs84 ?? []),
    ...Object.values(projection?.parameters ?? {}),
  ];
  const isEllipsoid = datum.inverseFlattening === 0 || datum.inverseFlattening > 1;
  return isEllipsoid && sizes.every((size) => size > 0) && [...sizes, ...others].every(Number.isFinite);
}

/** Whether two datums have the same ellipsoid and prime meridian, as far as files round them. */
export function sameShape(a: Datum, b: Datum): boolean {
  return (
    Math.abs(a.radius - b.radius) < 0.01 &&
    Math.abs(a.inverseFlattening - b.inverseFlattening) < 1e-3 &&
    Math.abs(a.meridian - b.meridian) < 1e-6
  );
}

/** A datum of which only the ellipsoid is known is taken for any other on that ellipsoid, as PROJ takes it. */
export function sameDatum(a: Datum, b: Datum): boolean {
  if (a.epsg && b.epsg) return a.epsg === b.epsg;
  const isBare = ({ epsg, toWgs84 }: Datum) => !epsg && !toWgs84;
  return sameShape(a, b) && (isBare(a) || isBare(b) || String(a.toWgs84) === String(b.toWgs84));
}

/** Whether a point has the same coordinates in both. */
export function sameCrs(a: Crs, b: Crs): boolean {
  if (a.epsg && a.epsg === b.epsg) return true;
  if (!sameDatum(a.datum, b.datum)) return false;
  if (!a.projection || !b.projection)
    return a.projection === b.projection && isClose(a.degreesPerUnit, b.degreesPerUnit);
  return sameProjection(a.projection, b.projection) && isClose(a.metresPerUnit, b.metresPerUnit);
}

export function sameProjection(a: Projection, b: Projection): boolean {
  const [first, second] = [a.parameters, b.parameters];
  return a.method === b.method && Object.keys({ ...first, ...second }).every((key) => isClose(first[key], second[key]));
}
