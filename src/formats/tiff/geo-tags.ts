import type { GeoKeys } from "../../crs/crs.js";
import { KEY } from "../../crs/geo-keys.js";
import type { Geotransform } from "../../geo/georeference.js";
import { damaged } from "../bytes.js";
import type { Description } from "../stored.js";
import type { Directory } from "./directory.js";
import { TAG, TYPE } from "./tags.js";

/** The header of the list of keys is kept as key 0: GDAL reads a vertical CRS only from revision 1.1 on. */
const VERSION = 0;
const RASTER_TYPE = 1025;
const [PIXEL_IS_AREA, PIXEL_IS_POINT] = [1, 2];

export function readGeoKeys(directory: Directory): GeoKeys | undefined {
  const list = directory.numbers(TAG.geoKeys);
  if (!list) return undefined;
  const doubles = directory.numbers(TAG.geoDoubles) ?? new Float64Array();
  const text = directory.bytes(TAG.geoText) ?? new Uint8Array();
  if (!(4 + 4 * list[3] <= list.length)) throw damaged(directory.source.name, "its list of GeoKeys ends too soon");
  const keys: GeoKeys = {};
  for (let at = 4; at < 4 + 4 * list[3]; at += 4) {
    const [key, place, count, value] = list.subarray(at, at + 4);
    if (place === 0) keys[key] = value;
    else if (place === TAG.geoKeys) keys[key] = list[value];
    else if (place === TAG.geoText)
      keys[key] = new TextDecoder()
        .decode(text.subarray(value, value + count))
        .split("\0")[0]
        .replace(/\|$/, "");
    else if (place === TAG.geoDoubles && value + count <= doubles.length)
      keys[key] = [...doubles.subarray(value, value + count)];
    else throw damaged(directory.source.name, `its GeoKey ${key} has no value`);
  }
  keys[VERSION] = [...list.subarray(0, 3)];
  return keys;
}

export function readTransform(directory: Directory, keys: GeoKeys | undefined): Geotransform | undefined {
  const scale = directory.numbers(TAG.pixelScale);
  const tie = directory.numbers(TAG.tiePoints);
  const matrix = directory.numbers(TAG.transformation);
  let t: Geotransform;
  if (scale?.[0] && scale[1] && tie) {
    // As GDAL does, a negative scale is taken for a writer's slip, and the grid for north-up.
    const [dx, dy] = [scale[0], -Math.abs(scale[1])];
    t = [tie[3] - tie[0] * dx, dx, 0, tie[4] - tie[1] * dy, 0, dy];
  } else if (matrix) t = [matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]];
  else return undefined;
  if (keys?.[RASTER_TYPE] !== PIXEL_IS_POINT) return t;
  return [t[0] - (t[1] + t[2]) / 2, t[1], t[2], t[3] - (t[4] + t[5]) / 2, t[4], t[5]];
}

/** Under a vertical CRS, the third number of the pixel scale and of the tiepoint turn stored values into heights. */
export function readHeightScale(
  directory: Directory,
  keys: GeoKeys | undefined,
): Pick<Description, "scale" | "offset"> {
  const scale = directory.numbers(TAG.pixelScale)?.[2];
  const tie = directory.numbers(TAG.tiePoints);
  const isVertical = keys?.[KEY.vertical] || keys?.[KEY.heightUnit];
  return isVertical && scale && tie && tie.length >= 6 ? { scale, offset: tie[5] - tie[2] * scale } : {};
}

export type Field = [tag: number, type: number, values: ArrayLike<number>];

export const textField = (tag: number, text: string): Field => [tag, TYPE.text, new TextEncoder().encode(`${text}\0`)];

export function transformFields(t: Geotransform): Field[] {
  if (t[2] === 0 && t[4] === 0 && t[1] > 0 && t[5] < 0) {
    return [
      [TAG.pixelScale, TYPE.float64, [t[1], -t[5], 0]],
      [TAG.tiePoints, TYPE.float64, [0, 0, 0, t[0], t[3], 0]],
    ];
  }
  return [[TAG.transformation, TYPE.float64, [t[1], t[2], 0, t[0], t[4], t[5], 0, t[3], 0, 0, 0, 0, 0, 0, 0, 1]]];
}

export function geoKeyFields(given: GeoKeys): Field[] {
  const { [VERSION]: version, ...keys }: GeoKeys = { ...given, [RASTER_TYPE]: PIXEL_IS_AREA };
  const list = [...(Array.isArray(version) ? version : [1, 1, 0]), Object.keys(keys).length];
  const doubles: number[] = [];
  let text = "";
  const sizeOf = (words: string) => new TextEncoder().encode(words).length;
  for (const [key, value] of Object.entries(keys as GeoKeys)) {
    if (typeof value === "number") list.push(Number(key), 0, 1, value);
    else if (typeof value === "string") {
      list.push(Number(key), TAG.geoText, sizeOf(value) + 1, sizeOf(text));
      text += `${value}|`;
    } else {
      list.push(Number(key), TAG.geoDoubles, value.length, doubles.length);
      doubles.push(...value);
    }
  }
  const fields: Field[] = [[TAG.geoKeys, TYPE.uint16, list]];
  if (doubles.length > 0) fields.push([TAG.geoDoubles, TYPE.float64, doubles]);
  if (text) fields.push(textField(TAG.geoText, text));
  return fields;
}
