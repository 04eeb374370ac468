// Joins the command line's modules into a few files. Node takes about a millisecond to load each module, and a
// search needs over a hundred. What a command imports only on demand stays in a file of its own.
import { rmSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { build } from "rolldown";

/**
 * What the help needs, what opens a study, and what nearly every run needs besides.
 * Each group is one file, with those of its imports that no group before it has.
 */
const GROUPS = {
  job: /\/dist\/(job\/(job|parse|writes)|formats\/text|study\/words)\.js$/,
  program: /\/dist\/cli\/(program|commands\/search)\.js$/,
  study: /\/dist\/(study\/study|node\/disk|formats\/tiff\/read)\.js$/,
  common: /\/dist\/(cli\/run-job|study\/questions\/(route|surface)|formats\/tiff\/write)\.js$/,
};

/** Packages of many modules, or that every run needs, are joined too. */
const JOINED = /^(@exodus\/bytes|crc-32|fastest-levenshtein|iconv-lite|jschardet|p-limit|picomatch|yocto-queue)/;

/** Keeps `import.meta.url` at each module's own place in dist/, from where it finds workers and other files. */
const keepPlaces = {
  name: "keep-places",
  transform(code, id) {
    if (id.includes("node_modules")) return undefined;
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

/** One character past ASCII has Node decode a whole file the slow way, and hold it at two bytes a character. */
const onlyAscii = {
  name: "only-ascii",
  generateBundle(_, files) {
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(files)) file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

rmSync("dist/bundle", { recursive: true, force: true });
await build({
  input: { "cli/main": "dist/cli/main.js" },
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id) && !JOINED.test(id),
  // The TIFF reader is in the common file, so importing it late saves nothing here. It does in the library.
  checks: { ineffectiveDynamicImport: false },
  plugins: [requirePapaparse, keepPlaces, onlyAscii],
  output: {
    dir: "dist",
    entryFileNames: "[name].js",
    chunkFileNames: "bundle/[name].js",
    minify: !process.env.LEASTCOST_PROFILE,
    codeSplitting: {
      groups: Object.entries(GROUPS).map(([name, files], rank) => ({
        name,
        priority: 5 - rank,
        test: (id) => files.test(id.replaceAll(sep, "/")),
      })),
    },
  },
});

// A helper starts while its job waits, so it is one file too, of the kind that Node starts sooner.
await build({
  input: "dist/node/helper.js",
  platform: "node",
  output: { file: "dist/node/helper.cjs", format: "cjs", comments: false },
});
