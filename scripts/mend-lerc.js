// The last version of lerc in plain JavaScript misspells the method of DataView that reads UInt32 cells. Later ones
// fetch a file, which a page on its own cannot. The package bundles this dependency, so users get the mended copy.
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const FILE = "node_modules/lerc/LercDecode.js";
const code = readFileSync(FILE, "utf8");
if (code.includes("view.getUInt32(")) {
  // It may be a link into a package store.
  rmSync(FILE);
  writeFileSync(FILE, code.replace("view.getUInt32(", "/* Spelling changed by leastcost. */ view.getUint32("));
}
