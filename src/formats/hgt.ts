import { LeastcostError } from "../errors.js";
import { MemoryLayer } from "../grid/layer.js";
import { type ByteSource, damaged, readAll, runtimeOf, viewOf } from "./bytes.js";
import { lazyCells, type Stored } from "./stored.js";

/** Columns and rows of a tile at 3 and at 1 second of arc, and at 1 second far from the equator. */
const SHAPES = [
  [1201, 1201],
  [3601, 3601],
  [1801, 3601],
];

/** An SRTM tile: one degree of big-endian heights, whose south-west sample lies where its name says. */
export function readHgt(source: ByteSource): Stored {
  const { name, size } = source;
  const corner = /([NS])(\d\d)([EW])(\d{3})[^/\\]*$/i.exec(name);
  if (!corner)
    throw new LeastcostError(`${name} does not say where it lies: give it back its name, such as N45E006.hgt.`);
  const [width, height] = SHAPES.find(([cols, rows]) => 2 * cols * rows === size) ?? [];
  if (!width) throw damaged(name, `it has ${size} bytes, and a tile has 2884802 or 25934402`);
  const cells = lazyCells(runtimeOf(source), { width, height }, 2, () => {
    const view = viewOf(readAll(source));
    const values = new Int16Array(width * height);
    for (let i = 0; i < values.length; i++) values[i] = view.getInt16(2 * i);
    return new MemoryLayer({ values, width, height, name });
  });
  const south = Number(corner[2]) * (/S/i.test(corner[1]) ? -1 : 1);
  const west = Number(corner[4]) * (/W/i.test(corner[3]) ? -1 : 1);
  const [dx, dy] = [1 / (width - 1), 1 / (height - 1)];
  return {
    ...{ format: "SRTM tile", dataType: "Int16", bands: 1, nodata: -32768, unit: "m", crs: "EPSG:4326" },
    cells,
    transform: [west - dx / 2, dx, 0, south + 1 + dy / 2, 0, -dy],
  };
}
