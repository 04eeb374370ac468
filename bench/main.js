// npm run bench -- [SUITE...] [COST-RASTER...] [options]. docs/benchmarks.md has the method and the options.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chart } from "./lib/chart.js";
import { ROOT } from "./lib/measure.js";

const SUITES = [
  "search",
  "start",
  "files",
  "sources",
  "routes",
  "accuracy",
  "games",
  "contest",
  "questions",
  "roads",
  "budgets",
  "lines",
  "building",
  "crossings",
  "sites",
  "studies",
  "many",
  "page",
  "python",
  "scale",
];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    dem: { type: "string" },
    walk: { type: "string", multiple: true, default: [] },
    maps: { type: "string" },
    huge: { type: "boolean" },
    chart: { type: "string" },
  },
});

const given = (path) => resolve(process.env.INIT_CWD ?? ".", path);
const mapsIn = (folder) => readdirSync(folder).flatMap((name) => (name.endsWith(".map") ? [join(folder, name)] : []));
const chosen = SUITES.filter((suite) => positionals.includes(suite));
const bars = [];
const context = {
  seed: Number(options.seed),
  rasters: positionals.filter((word) => !SUITES.includes(word)).map(given),
  dem: options.dem ? given(options.dem) : join(ROOT, "examples/jacksboro.tif"),
  walk: options.walk.map(given),
  maps: options.maps ? mapsIn(given(options.maps)) : [],
  huge: options.huge,
  folder: mkdtempSync(join(tmpdir(), "leastcost-bench-")),
  table(title, headers, rows) {
    const line = (cells) => `| ${cells.join(" | ")} |`;
    console.log(`\n${title}:\n\n${[headers, headers.map(() => "---"), ...rows].map(line).join("\n")}`);
  },
  highlight: (job, peer, times) => bars.push({ job, peer, times }),
};

console.log(`${cpus().length} cores, ${cpus()[0].model}, Node ${process.version}, seed ${context.seed}`);
for (const suite of chosen.length ? chosen : SUITES) {
  try {
    await (await import(`./suites/${suite}.js`)).default(context);
  } catch (error) {
    console.error(`\nThe suite ${suite} failed: ${error.message}`);
    process.exitCode = 1;
  }
}
if (options.chart) writeFileSync(given(options.chart), chart(bars));
rmSync(context.folder, { recursive: true });
