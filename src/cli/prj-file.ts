// An .asc file's CRS lies beside it in a .prj file, whose name it may share with other files.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type Crs, sameCrs } from "../crs/crs.js";
import { parseCrs } from "../crs/parse.js";
import { toWkt } from "../crs/to-wkt.js";
import { LeastcostError } from "../errors.js";
import { decodeText } from "../formats/text.js";
import { type Staging, withExtension } from "../node/staging.js";

/** The formats that have no CRS but that of a .prj file. */
const SHARERS = [".shp", ".bil", ".bip", ".bsq", ".flt", ".sdat"].flatMap((end) => [end, end.toUpperCase()]);

const sharerOf = (asc: string) => SHARERS.map((end) => withExtension(asc, end)).find((path) => existsSync(path));

/** Refuses an .asc file that needs another .prj than the one of the same name has. */
export async function checkPrj(asc: string, crs: Crs | undefined): Promise<void> {
  const [sharer, prj] = [sharerOf(asc), withExtension(asc, ".prj")];
  if (!sharer || !(crs || existsSync(prj))) return;
  const theirs = existsSync(prj) && (await parseCrs(decodeText(readFileSync(prj))).catch(() => undefined));
  if (crs && theirs && sameCrs(crs, theirs)) return;
  throw new LeastcostError(`Writing ${asc} would change ${prj}, the CRS of ${sharer}: choose another name.`);
}

/** With no CRS, an earlier file's .prj goes. One that is shared says the right thing already, and stays. */
export async function writePrj(asc: string, crs: Crs | undefined, staging: Staging): Promise<void> {
  const prj = withExtension(asc, ".prj");
  if (sharerOf(asc)) return;
  if (crs) await staging.write(prj, (descriptor) => writeFileSync(descriptor, toWkt(crs)));
  else staging.remove(prj);
}
