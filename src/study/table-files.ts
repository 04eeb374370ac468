import { LeastcostError } from "../errors.js";
import { WORKBOOK } from "../formats/names.js";
import type { ClassTable } from "../formats/tables/classes.js";
import { checkSelectors } from "../job/selection.js";
import { type Files, readFile, select } from "./files.js";

/** The bytes of a table as text, and its name. A workbook's sheet is chosen as a layer is. */
export async function readTableFile(spec: string, files: Files): Promise<[bytes: Uint8Array, name: string]> {
  const selection = select(spec, files);
  checkSelectors(selection, ["layername"], "a table");
  const [, name = selection.name, sheet = selection.layername] = /^(.+\.xls[xm]):(.+)$/i.exec(selection.name) ?? [];
  const bytes = readFile(files, name);
  if (WORKBOOK.test(name))
    return [await (await import("../formats/tables/workbook.js")).sheetAsCsv(bytes, name, sheet), name];
  if (sheet) throw new LeastcostError(`${name} has no sheets to choose from: leave layername= out.`);
  return [bytes, name];
}

export const classesIn = async (spec: string, files: Files): Promise<ClassTable> =>
  (await import("../formats/tables/classes.js")).readClassTable(...(await readTableFile(spec, files)));
