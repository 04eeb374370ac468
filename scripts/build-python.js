// Gives each client in python/ the runner, with the built command line and its schema, and zips the QGIS plugin.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const PLUGIN = "leastcost_qgis";
const RUNS_OR_CREDITS = /\.([cm]?js|json|wasm)$|licen[cs]e[^/]*$/i;

/** The files of a folder that `keep` accepts, as [name under `to`, bytes]. */
const filesOf = (folder, to, keep) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => keep(name) && statSync(join(folder, name)).isFile())
    .map((name) => [to + name, readFileSync(join(folder, name))]);

function write(folder, files) {
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

const { version, bin } = JSON.parse(readFileSync("package.json"));
const dependencies = Object.entries(JSON.parse(readFileSync("package-lock.json")).packages)
  .filter(([folder, { dev, optional, devOptional }]) => folder && !dev && !optional && !devOptional)
  .map(([folder]) => folder);
const schema = ["schema.json", execFileSync(process.execPath, [bin.leastcost, "schema"])];
const runner = [
  schema,
  ...filesOf("python/runner", "", (name) => name.endsWith(".py")),
  ...["package.json", "LICENSE", "docs/notices.txt"].map((name) => [`cli/${name}`, readFileSync(name)]),
  ...filesOf("dist", "cli/dist/", (name) => !name.endsWith(".d.ts")),
  ...dependencies.flatMap((folder) => filesOf(folder, `cli/${folder}/`, (name) => RUNS_OR_CREDITS.test(name))),
];

write("python/runner", [schema]);
for (const client of ["leastcost", PLUGIN]) {
  rmSync(join("python", client, "runner"), { recursive: true, force: true });
  write(join("python", client, "runner"), runner);
}

const plugin = Object.fromEntries([
  ...filesOf(join("python", PLUGIN), `${PLUGIN}/`, (name) => !name.includes("__pycache__")),
  [`${PLUGIN}/LICENSE`, readFileSync("LICENSE")],
]);
const metadata = `${PLUGIN}/metadata.txt`;
plugin[metadata] = Buffer.from(`${plugin[metadata]}version=${version}\n`);
write("python/dist", [["leastcost-qgis.zip", zipSync(plugin, { level: 3 })]]);
