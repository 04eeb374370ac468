import { LeastcostError } from "../errors.js";
import { MemoryLayer } from "../grid/layer.js";
import { type ByteSource, damaged, readAll } from "./bytes.js";
import type { Stored } from "./stored.js";
import { decodeText } from "./text.js";

/** Ground and swamp can be walked; walls, trees and water cannot. */
const [OPEN, CLOSED] = [".GS", "@OTW"];

/** A map from the Moving AI benchmarks: 1 on open cells, and no data on the rest. */
export function readMovingAi(source: ByteSource): Stored {
  const { name } = source;
  const lines = decodeText(readAll(source))
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const first = lines.indexOf("map") + 1;
  const header = lines.slice(0, first).join(" ");
  const [width, height] = [/width\s+(\d+)/, /height\s+(\d+)/].map((pattern) => Number(pattern.exec(header)?.[1]));
  if (!(width > 0 && height > 0)) throw damaged(name, 'it needs the lines "height", "width" and "map"');
  const rows = lines.slice(first);
  if (rows.length !== height) throw damaged(name, `its header says ${height} rows, but it has ${rows.length}`);
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) throw damaged(name, `line ${first + odd + 1} has ${rows[odd].length} cells, not ${width}`);
  const values = new Uint8Array(width * height);
  rows.forEach((row, r) => {
    for (let c = 0; c < width; c++) {
      if (OPEN.includes(row[c])) values[r * width + c] = 1;
      else if (!CLOSED.includes(row[c])) {
        throw new LeastcostError(
          `${name}, line ${first + r + 1}: ${JSON.stringify(row[c])} is not one of the tiles ${OPEN}${CLOSED}.`,
        );
      }
    }
  });
  return {
    format: "Moving AI map",
    dataType: "Byte",
    bands: 1,
    nodata: 0,
    cells: new MemoryLayer({ values, width, height, name }),
  };
}
