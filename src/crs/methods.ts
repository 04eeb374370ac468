import type { Projection } from "./crs.js";

export interface Method {
  /** Its name in WKT 1, and then what WKT 2, EPSG and Esri call it. */
  names: string[];
  /** Its parameters, beside the false easting and northing. */
  parameters: string[];
  /** Its number in a GeoTIFF. */
  code?: number;
  /** Whether files speak of its centre, not its origin. */
  isCentred?: boolean;
}

function method(names: string, parameters: string, more: Partial<Method> = {}): Method {
  return { names: names.split(";"), parameters: parameters.split(" "), ...more };
}

const ORIGIN = "lat_0 lon_0";
const SCALED = "lat_0 lon_0 k";
const CONE = "lat_0 lon_0 lat_1 lat_2";
const OBLIQUE = "lat_0 lon_0 alpha gamma k";
const isCentred = true;

/** The projections that can be computed. A key is PROJ's name, with a word after the dash for a variant. */
export const METHODS: Record<string, Method | undefined> = {
  tmerc: method("Transverse_Mercator;Gauss_Kruger;Transverse_Mercator_Complex;Transverse Mercator 3D", SCALED, {
    code: 1,
  }),
  "tmerc-south": method("Transverse_Mercator_South_Orientated", SCALED, { code: 27 }),
  "omerc-a": method(
    "Hotine_Oblique_Mercator;Hotine Oblique Mercator (variant A);Hotine_Oblique_Mercator_Azimuth_Natural_Origin;Rectified_Skew_Orthomorphic_Natural_Origin",
    OBLIQUE,
    { code: 3, isCentred },
  ),
  "omerc-b": method(
    "Hotine_Oblique_Mercator_Azimuth_Center;Hotine Oblique Mercator (variant B);Rectified_Skew_Orthomorphic_Center;Oblique_Mercator",
    OBLIQUE,
    { code: 9815, isCentred },
  ),
  labrd: method("Laborde_Oblique_Mercator", "lat_0 lon_0 alpha k", { code: 4, isCentred }),
  merc: method("Mercator_1SP;Mercator (variant A)", "lon_0 k", { code: 7 }),
  "merc-parallel": method("Mercator_2SP;Mercator (variant B);Mercator", "lat_1 lon_0", { code: 7 }),
  webmerc: method(
    "Mercator_Auxiliary_Sphere;Popular Visualisation Pseudo Mercator;Mercator (1SP) (Spherical)",
    "lon_0",
  ),
  lcc: method("Lambert_Conformal_Conic_2SP;Lambert Conic Conformal (2SP);Lambert_Conformal_Conic", CONE, { code: 8 }),
  "lcc-tangent": method("Lambert_Conformal_Conic_1SP;Lambert Conic Conformal (1SP)", SCALED, { code: 9 }),
  "lcc-scaled": method("Lambert Conic Conformal (2SP Michigan)", `${CONE} k`),
  laea: method("Lambert_Azimuthal_Equal_Area", ORIGIN, { code: 10, isCentred }),
  "laea-sphere": method("Lambert Azimuthal Equal Area (Spherical)", ORIGIN, { isCentred }),
  aea: method("Albers_Conic_Equal_Area;Albers Equal Area;Albers", CONE, { code: 11, isCentred }),
  aeqd: method("Azimuthal_Equidistant;Modified Azimuthal Equidistant", ORIGIN, { code: 12, isCentred }),
  eqdc: method("Equidistant_Conic", CONE, { code: 13, isCentred }),
  stere: method("Stereographic", SCALED, { code: 14 }),
  // `lat_0` is the latitude of true scale here, and its sign names the pole.
  "stere-polar": method(
    "Polar_Stereographic;Polar Stereographic (variant A);Polar Stereographic (variant B);Stereographic_North_Pole;Stereographic_South_Pole",
    SCALED,
    { code: 15 },
  ),
  sterea: method("Oblique_Stereographic;Double_Stereographic", SCALED, { code: 16 }),
  eqc: method(
    "Equirectangular;Equidistant Cylindrical;Equidistant Cylindrical (Spherical);Plate_Carree",
    "lat_0 lon_0 lat_1",
    { code: 17 },
  ),
  cass: method("Cassini_Soldner;Cassini", ORIGIN, { code: 18 }),
  "cass-south": method("Cassini_Soldner (South Orientated)", ORIGIN),
  poly: method("Polyconic;American Polyconic", ORIGIN, { code: 22 }),
  robin: method("Robinson", "lon_0", { code: 23, isCentred }),
  sinu: method("Sinusoidal", "lon_0", { code: 24, isCentred }),
  nzmg: method("New_Zealand_Map_Grid", ORIGIN, { code: 26 }),
  cea: method("Cylindrical_Equal_Area;Lambert Cylindrical Equal Area;Behrmann", "lat_1 lon_0", { code: 28 }),
  "cea-sphere": method("Lambert Cylindrical Equal Area (Spherical)", "lat_1 lon_0"),
  krovak: method("Krovak;Krovak (North Orientated)", "lat_0 lon_0 alpha lat_1 k", { isCentred }),
  "krovak-south": method("Krovak (South Orientated)", "lat_0 lon_0 alpha lat_1 k", { isCentred }),
  col_urban: method("Colombia Urban;IGAC_Plano_Cartesiano", "lat_0 lon_0 h_0"),
  eqearth: method("Equal_Earth", "lon_0"),
  moll: method("Mollweide", "lon_0"),
  bonne: method("Bonne", "lat_1 lon_0"),
};

/** A name without the case, spaces and marks in which its spellings differ. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

const PARAMETERS: [string, RegExp][] = [
  ["k", /^scalefactor|^ellipsoidscalingfactor/],
  ["lat_2", /2ndstandardparallel|^standardparallel2/],
  ["lat_1", /standardparallel/],
  ["lat_0", /^latitudeof/],
  ["lon_0", /^longitudeof|^centralmeridian/],
  ["x_0", /easting/],
  ["y_0", /northing/],
  ["alpha", /^azimuth|^colatitude/],
  ["gamma", /rectified|^xyplanerotation/],
  ["h_0", /height/],
];

/** PROJ's name for a parameter of WKT or EPSG. */
export const parameterNamed = (name: string): string | undefined =>
  PARAMETERS.find(([, pattern]) => pattern.test(plainName(name)))?.[0];

export const isLength = (parameter: string): boolean => /^[xyh]_0$/.test(parameter);

/** Whether x counts south and y west, as in the old grids of Bohemia. */
export const isSouthUp = (method: string): boolean => method === "krovak-south" || method === "cass-south";

/** A projection with exactly its method's parameters, however the source spelled and chose them. */
export function projectionOf(
  name: string,
  given: Record<string, number | undefined>,
  hasSouthAxis = false,
): Projection {
  let key = Object.keys(METHODS).find((one) =>
    METHODS[one]?.names.some((known) => plainName(known) === plainName(name)),
  );
  const values: typeof given = { ...given, k: given.k ?? 1, gamma: given.gamma ?? given.alpha };
  if (key === "merc" && given.lat_1 !== undefined) key = "merc-parallel";
  if (key === "stere-polar") values.lat_0 = given.lat_1 ?? given.lat_0;
  if (key === "bonne") values.lat_1 = given.lat_1 ?? given.lat_0;
  if (key === "krovak" && (hasSouthAxis || given.gamma === 0)) key = "krovak-south";
  if (key === "cass" && hasSouthAxis) key = "cass-south";
  // Esri has one name for every Lambert cone.
  if (key === "lcc") {
    values.lat_2 ??= given.lat_1;
    if (given.k !== undefined && values.lat_2 === given.lat_1 && given.lat_1 === given.lat_0) key = "lcc-tangent";
    else if (values.k !== 1) key = "lcc-scaled";
  }
  const wanted = [...(METHODS[key ?? ""]?.parameters ?? Object.keys(given)), "x_0", "y_0"];
  return { method: key ?? `"${name}"`, parameters: Object.fromEntries(wanted.map((one) => [one, values[one] ?? 0])) };
}
