// Joins the command line's modules into a few files. Node takes about a millisecond to load each module, and a
// search needs over a hundred. What a command imports only on demand stays in a file of its own.
import { rmSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { build } from "rolldown";

/** What nearly every run needs. These modules and all that they import share one file. */
const COMMON =
  /\/dist\/(cli\/(program|commands\/search)|study\/questions\/(route|surface)|formats\/tiff\/(read|write))\.js$/;

/** Keeps `import.meta.url` at each module's own place in dist/, from where it finds workers and other files. */
const keepPlaces = {
  name: "keep-places",
  transform(code, id) {
    const place = JSON.stringify(`../${relative("dist", id).replaceAll(sep, "/")}`);
    return code.replaceAll("import.meta.url", `new URL(${place}, import.meta.url).href`);
  },
};

/** Before it imports a CommonJS package, Node scans all of its source for exports. Requiring it skips that. */
const requirePapaparse = {
  name: "require-papaparse",
  transform: (code) =>
    code.replace(
      'import Papa from "papaparse";',
      'import { createRequire } from "node:module"; const Papa = createRequire(import.meta.url)("papaparse");',
    ),
};

rmSync("dist/bundle", { recursive: true, force: true });
await build({
  input: "dist/cli/main.js",
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id),
  plugins: [requirePapaparse, keepPlaces],
  output: {
    dir: "dist",
    entryFileNames: "cli/main.js",
    chunkFileNames: "bundle/[name].js",
    comments: false,
    codeSplitting: { groups: [{ name: "common", test: (id) => COMMON.test(id.replaceAll(sep, "/")) }] },
  },
});

// A thread of the pool starts while its job waits, so it is one file too.
const THREAD = "dist/pool/thread.js";
await build({ input: THREAD, platform: "node", output: { file: THREAD, comments: false } });
