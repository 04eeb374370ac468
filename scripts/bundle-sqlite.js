// Puts the one build of sql.js that is used into dist/, so that the package need not depend on all of them.
import { readFileSync } from "node:fs";
import { build } from "rolldown";

const FILE = "dist/formats/sqlite.js";

await build({
  input: FILE,
  transform: { define: { "globalThis.process": "undefined" } },
  // Told that there is no Node, it needs none of its modules, over which users' bundlers would trip.
  plugins: [{ name: "no-node", transform: (code) => code.replace(/require\("node:\w+"\)/g, "undefined") }],
  output: {
    file: FILE,
    minify: true,
    postBanner: `/*! sql.js\n${readFileSync("node_modules/sql.js/LICENSE", "utf8")}*/`,
  },
});
