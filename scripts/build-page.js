// Builds dist/page, the static files of the page, and dist/report, the script and style inside each -o map.html.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";

const shared = { configFile: false, root: "web", logLevel: "warn", base: "./" };
const flat = { emptyOutDir: true, assetsDir: "", reportCompressedSize: false };

await Promise.all([
  build({
    ...shared,
    // The command line loads some modules late to start sooner; in one bundle that has no effect, and does no harm.
    // sql.js asks for these two only in Node.
    worker: {
      format: "es",
      rolldownOptions: { checks: { ineffectiveDynamicImport: false }, external: ["node:fs", "node:crypto"] },
    },
    // The table of EPSG codes is large, and is fetched only for a file that needs it.
    build: { ...flat, outDir: "../dist/page", chunkSizeWarningLimit: 4000, modulePreload: false },
  }),
  build({
    ...shared,
    build: {
      ...flat,
      outDir: "../dist/report",
      lib: {
        entry: "report.ts",
        formats: ["iife"],
        name: "report",
        fileName: () => "report.js",
        cssFileName: "report",
      },
    },
  }),
]);

// What the page opens on. `leastcost view RASTER` serves its own in place of this.
const EXAMPLES = "jacksboro.tif landcover.tif speeds.csv river.geojson roads.geojson clinics.csv people.tif".split(" ");
for (const name of EXAMPLES) copyFileSync(`examples/${name}`, `dist/page/${name}`);
const opening = {
  job: { command: "route", elevation: "examples/jacksboro.tif", from: "cell:208,262", to: "cell:118,52" },
  // With their folder, so that a link to someone's own clinics.csv is never answered from these.
  addresses: Object.fromEntries(EXAMPLES.map((name) => [`examples/${name}`, name])),
  first: { row: 90, col: 0, width: 403, height: 160 },
  example:
    "#v=1&mode=nearest&elevation=examples/jacksboro.tif&cost=examples/landcover.tif&classes=examples/speeds.csv" +
    "&barrier=examples/river.geojson&burn=examples/roads.geojson%3D@kind&places=examples/clinics.csv" +
    "&population=examples/people.tif&nearest.levels=30min,1h,2h,4h",
};
writeFileSync("dist/page/opening.json", JSON.stringify(opening));

// The page holds copies of other people's code, so their licences go wherever it is hosted.
function licencesOf(folder) {
  const { name, license, dependencies = {} } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const own = `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  return [own, ...Object.keys(dependencies).flatMap((each) => licencesOf(`node_modules/${each}`))];
}
writeFileSync(
  "dist/page/licences.txt",
  [...new Set([".", "node_modules/sql.js"].flatMap(licencesOf)), readFileSync("docs/notices.txt", "utf8")].join(
    "\n----\n\n",
  ),
);
