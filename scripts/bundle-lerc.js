// Makes a module of the lerc package, for the library, the command line and the page alike. Its last version in plain
// JavaScript misspells the method of DataView that reads UInt32 cells. Later ones are WebAssembly, and larger.
import { build } from "rolldown";

await build({
  input: "lerc",
  // Users' bundlers would take it for an AMD module.
  transform: { define: { define: "undefined" } },
  plugins: [{ name: "spelling", transform: (code) => code.replace("view.getUInt32(", "view.getUint32(") }],
  output: {
    file: "src/formats/tiff/lerc-decoder.ts",
    comments: { legal: true, jsdoc: false },
    postBanner: "// @ts-nocheck\n/*! lerc, changed by leastcost: getUInt32 is spelt getUint32. */",
  },
});
