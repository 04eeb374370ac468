/** The keys of the GeoTIFF standard that describe a CRS. */
export const KEY = {
  version: 0,
  model: 1024,
  citation: 1026,
  geographic: 2048,
  geographicCitation: 2049,
  datum: 2050,
  meridian: 2051,
  angleUnit: 2054,
  angleUnitSize: 2055,
  ellipsoid: 2056,
  radius: 2057,
  polarRadius: 2058,
  inverseFlattening: 2059,
  meridianLongitude: 2061,
  toWgs84: 2062,
  projected: 3072,
  projectedCitation: 3073,
  projection: 3074,
  method: 3075,
  lengthUnit: 3076,
  lengthUnitSize: 3077,
  vertical: 4096,
  heightUnit: 4099,
} as const;

export const MODEL = { projected: 1, geographic: 2, geocentric: 3 } as const;
export const METRE = 9001;
export const DEGREE = 9102;
export const USER_DEFINED = 32767;
/** What comes before WKT in a citation, where the keys cannot describe a CRS. */
export const WKT_MARK = "ESRI PE String = ";

/** The keys that may hold each parameter: for a natural origin, a centre, a false origin and a pole. */
export const PARAMETER_KEYS: Record<string, number[]> = {
  lat_0: [3081, 3089, 3085],
  lon_0: [3080, 3088, 3084, 3095],
  x_0: [3082, 3082, 3086, 3082, 3090],
  y_0: [3083, 3083, 3087, 3083, 3091],
  k: [3092, 3093],
  lat_1: [3078],
  lat_2: [3079],
  alpha: [3094],
  gamma: [3096],
};
