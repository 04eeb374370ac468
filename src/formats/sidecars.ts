import { LeastcostError } from "../errors.js";
import type { Geotransform } from "../geo/georeference.js";
import { type ByteSource, readAll } from "./bytes.js";
import { unpackedName } from "./names.js";
import { parseNumber, type Stored } from "./stored.js";
import { decodeText } from "./text.js";

export type FindFile = (name: string) => ByteSource | undefined;

/** Adds what the files beside a raster say. As in GDAL, `.aux.xml` overrules the raster, and the rest only fill gaps. */
export async function withSidecars(
  stored: Stored,
  name: string,
  band: number,
  find: FindFile,
): Promise<Stored & { crsFrom: string }> {
  const [, stem, extension = ""] = /^(.*?)(?:\.(\w+))?$/s.exec(unpackedName(name)) as string[];
  const beside = (...endings: string[]) => {
    for (const ending of endings.flatMap((one) => [one.toLowerCase(), one.toUpperCase()])) {
      const file = find(`${stem}.${ending}`);
      if (file) return file;
    }
  };
  const all = { ...stored, crsFrom: name };
  const worldFile = !all.transform && beside(`${extension[0]}${extension.at(-1)}w`, `${extension}w`, "wld");
  if (worldFile) all.transform = readWorldFile(worldFile);
  // A list of GeoKeys that holds only its version and the raster type names no CRS.
  const prj = Object.keys(all.crs ?? {}).length <= 2 && beside("prj");
  if (prj && prj.size > 0) Object.assign(all, { crs: textOf(prj), crsFrom: prj.name });
  const mask = !all.mask && find(`${unpackedName(name)}.msk`);
  if (mask) all.mask = await (await import("./tiff/read.js")).readMaskFile(mask, band, all.bands);
  const notes = find(`${unpackedName(name)}.aux.xml`);
  if (notes && notes.size > 0) {
    const { readAuxXml } = await import("./aux-xml.js");
    const stated = Object.entries(readAuxXml(notes, band)).filter(([, value]) => value !== undefined);
    Object.assign(all, Object.fromEntries(stated));
    if (stated.some(([key]) => key === "crs")) all.crsFrom = notes.name;
    if (stated.some(([key]) => key === "hasControlPoints")) all.transform = undefined;
  }
  return all;
}

const textOf = (file: ByteSource) => decodeText(readAll(file));

/** Six numbers, which place the centre of the top left cell. */
function readWorldFile(file: ByteSource): Geotransform {
  const numbers = textOf(file).trim().split(/\s+/, 6).map(parseNumber);
  if (numbers.length < 6 || numbers.includes(undefined)) {
    throw new LeastcostError(`${file.name} is not a world file of six numbers: mend it or remove it.`);
  }
  const [xByCol, yByCol, xByRow, yByRow, x, y] = numbers as number[];
  return [x - (xByCol + xByRow) / 2, xByCol, xByRow, y - (yByCol + yByRow) / 2, yByCol, yByRow];
}
